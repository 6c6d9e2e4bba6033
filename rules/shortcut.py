"""The answer in one call, for those who need no rules of their own."""

from functools import cache

from ..lexicon.lexicon import Lexicon
from ..lexicon.match import Match
from .finder import Finder
from .rule import letter_values


def find(rack: str) -> list[Match]:
    """The words of the default dictionary that the rack can make, by their Scrabble values."""
    return _finder().find(rack)


@cache
def default_lexicon() -> Lexicon:
    return Lexicon.load()


@cache
def _finder() -> Finder:
    return Finder(default_lexicon(), letter_values())
