"""What keeps the pickles of earlier releases loading: modules that moved, and fields that came."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

_MOVED = {
    "wordrack.discovery": "wordrack.plugins.discovery",
    "wordrack.games.board": "wordrack.board.board",
    "wordrack.games.chance": "wordrack.base.chance",
    "wordrack.games.scrabble.analysis.equity": "wordrack.board.strategy.equity",
    "wordrack.games.scrabble.analysis.verdict": "wordrack.board.strategy.verdict",
    "wordrack.games.scrabble.bots": "wordrack.board.strategy.turns",
    "wordrack.games.scrabble.finder": "wordrack.board.finder",
    "wordrack.games.scrabble.move": "wordrack.board.move",
    "wordrack.games.scrabble.position": "wordrack.board.position",
    "wordrack.lexicon.errors": "wordrack.base.errors",
    "wordrack.rules.blame": "wordrack.plugins.guard",
}


class _Forwarder(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # tools that look through sys.modules must import nothing
            raise AttributeError(name)
        return getattr(import_module(_MOVED[self.__name__]), name)


def forward_moved_modules() -> None:
    sys.modules.update({name: _Forwarder(name) for name in _MOVED})


class Growing:
    """An attrs class that gains fields in later releases. An earlier pickle gets their defaults."""

    __slots__ = ()

    def __getstate__(self) -> dict[str, Any]:
        import attrs  # which `import wordrack` need not wait for

        return attrs.asdict(self, recurse=False)  # type: ignore[arg-type]

    def __setstate__(self, state: dict[str, Any]) -> None:
        type(self).__init__(self, **state)
