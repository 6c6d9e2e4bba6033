from contextlib import ExitStack

import pytest
from helpers import write

from serving import KEY, served


@pytest.fixture(autouse=True)
def usual_priority(monkeypatch):
    """Or other tests, which keep every core busy, could make a request run out of time."""
    monkeypatch.setattr("wordrack.web.priorities._NICENESS", 0)


@pytest.fixture
def serve():
    """Start a server, with a plugin if its code is given."""
    with ExitStack() as stack:

        def serve(code=None, *, guests=False, plugins=(), **options):
            plugins = [*plugins, *([write("mine.py", code)] if code else [])]
            if guests:
                options["access"] = {"key": KEY, "admits_guests": True}
            return stack.enter_context(served(*plugins, **options))

        yield serve


@pytest.fixture
def silence(monkeypatch):
    """For a table, only the seconds that are given to this function pass."""
    waits = []
    for module in ("web.tables.table", "web.tables.room", "board.game.clocks"):
        monkeypatch.setattr(f"wordrack.{module}.monotonic", lambda: sum(waits))
    return waits.append
