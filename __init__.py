"""Find the words that a rack can make. docs/api.md describes every public name."""

from importlib import import_module
from typing import TYPE_CHECKING

from .lexicon.version import VERSION

if TYPE_CHECKING:
    from . import rules
    from .games.board import Board
    from .games.game import Game, Puzzle, Rounds
    from .lexicon.dawg import Cursor
    from .lexicon.errors import InputError
    from .lexicon.language import Language
    from .lexicon.lexicon import Lexicon
    from .lexicon.match import Match
    from .plugins import Registry
    from .rules.finder import Finder
    from .rules.hooks import hookimpl
    from .rules.rule import Rule
    from .rules.shortcut import find

__version__ = VERSION
__all__ = [
    "Board",
    "Cursor",
    "Finder",
    "Game",
    "InputError",
    "Language",
    "Lexicon",
    "Match",
    "Puzzle",
    "Registry",
    "Rounds",
    "Rule",
    "find",
    "hookimpl",
    "rules",
]

# Each is imported when it is first used, so that a command loads only what it needs.
_HOMES = {
    "Board": "games.board",
    "Cursor": "lexicon.dawg",
    "Finder": "rules.finder",
    "Game": "games.game",
    "InputError": "lexicon.errors",
    "Language": "lexicon.language",
    "Lexicon": "lexicon.lexicon",
    "Match": "lexicon.match",
    "Puzzle": "games.game",
    "Registry": "plugins",
    "Rounds": "games.game",
    "Rule": "rules.rule",
    "find": "rules.shortcut",
    "hookimpl": "rules.hooks",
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
