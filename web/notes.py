"""Notes, which go to the page that is being answered, and otherwise to whoever runs the server."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from threading import current_thread, main_thread

from ..app.workspace import Reporter
from ..lexicon.loading import Progress

_collected: ContextVar[dict[str, None] | None] = ContextVar("collected", default=None)


class Notes:
    """A `Reporter`."""

    def __init__(self, console: Reporter) -> None:
        self._console = console

    def note(self, message: object) -> None:
        if (notes := _collected.get()) is None:
            self._console.note(message)
        else:
            notes[str(message)] = None

    def progress(self, title: str) -> AbstractContextManager[Progress]:
        is_watched = current_thread() is main_thread()  # at the start, and not for a page
        return self._console.progress(title) if is_watched else nullcontext(lambda *_: None)


@contextmanager
def collecting() -> Iterator[dict[str, None]]:
    """Each note of the block, once."""
    token = _collected.set(notes := dict[str, None]())
    try:
        yield notes
    finally:
        _collected.reset(token)
