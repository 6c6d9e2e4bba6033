"""Find the words that a rack can make. docs/api.md describes every public name."""

from importlib import import_module
from typing import TYPE_CHECKING

from .base.pickles import forward_moved_modules
from .base.version import VERSION

if TYPE_CHECKING:
    from . import rules
    from .base.errors import InputError
    from .base.hooks import hookimpl
    from .board.board import Board
    from .games.game import Game, Puzzle, Rounds
    from .games.host import Host
    from .games.turns import Outcome, Row, TurnGame, View, marks
    from .lexicon.graph.cursor import Cursor
    from .lexicon.language import Language
    from .lexicon.lexicon import Lexicon
    from .lexicon.match import Match
    from .plugins import Registry
    from .rules.finder import Finder
    from .rules.rule import Rule
    from .rules.shortcut import find

forward_moved_modules()

__version__ = VERSION
__all__ = [
    "Board",
    "Cursor",
    "Finder",
    "Game",
    "Host",
    "InputError",
    "Language",
    "Lexicon",
    "Match",
    "Outcome",
    "Puzzle",
    "Registry",
    "Rounds",
    "Row",
    "Rule",
    "TurnGame",
    "View",
    "find",
    "hookimpl",
    "marks",
    "rules",
]

# Each is imported when it is first used, so that a command loads only what it needs.
_HOMES = {
    "Board": "board.board",
    "Cursor": "lexicon.graph.cursor",
    "Finder": "rules.finder",
    "Game": "games.game",
    "Host": "games.host",
    "Outcome": "games.turns",
    "Row": "games.turns",
    "TurnGame": "games.turns",
    "View": "games.turns",
    "InputError": "base.errors",
    "Language": "lexicon.language",
    "Lexicon": "lexicon.lexicon",
    "Match": "lexicon.match",
    "Puzzle": "games.game",
    "Registry": "plugins",
    "Rounds": "games.game",
    "Rule": "rules.rule",
    "find": "rules.shortcut",
    "hookimpl": "base.hooks",
    "marks": "games.turns",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name in ("rules", "classroom"):
            return import_module(f".{name}", __name__)
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f".{_HOMES[name]}", __name__), name)
        return value

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
