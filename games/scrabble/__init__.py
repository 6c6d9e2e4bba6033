"""Scrabble and games like it: positions, their moves, and the best of those."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .analysis.analyse import analyse
    from .analysis.equity import Choice, choices
    from .analysis.verdict import Verdict
    from .bots import PlayedGame, check_move, play_game, position_after
    from .finder import MoveFinder
    from .move import Move
    from .position import Position

__all__ = [
    "Choice",
    "Move",
    "MoveFinder",
    "PlayedGame",
    "Position",
    "Verdict",
    "analyse",
    "check_move",
    "choices",
    "play_game",
    "position_after",
]

# Each is imported when it is first used, since listing the games imports this package.
_HOMES = {
    "Choice": "analysis.equity",
    "Move": "move",
    "MoveFinder": "finder",
    "PlayedGame": "bots",
    "Position": "position",
    "Verdict": "analysis.verdict",
    "analyse": "analysis.analyse",
    "check_move": "bots",
    "choices": "analysis.equity",
    "play_game": "bots",
    "position_after": "bots",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f".{_HOMES[name]}", __name__), name)
        return value

    def __dir__() -> list[str]:
        return [*__all__]
