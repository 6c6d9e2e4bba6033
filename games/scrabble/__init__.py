"""Scrabble and games like it: positions, their moves, and the best of those."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...board.finder import MoveFinder
    from ...board.move import Move
    from ...board.position import Position
    from ...board.strategy.analyse import analyse
    from ...board.strategy.equity import Choice, choices
    from ...board.strategy.turns import PlayedGame, check_move, play_game, position_after
    from ...board.strategy.verdict import Verdict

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
    "Choice": "strategy.equity",
    "Move": "move",
    "MoveFinder": "finder",
    "PlayedGame": "strategy.turns",
    "Position": "position",
    "Verdict": "strategy.verdict",
    "analyse": "strategy.analyse",
    "check_move": "strategy.turns",
    "choices": "strategy.equity",
    "play_game": "strategy.turns",
    "position_after": "strategy.turns",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"wordrack.board.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return [*__all__]
