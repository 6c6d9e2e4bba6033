"""The computer at its four levels, as bots. Each imports the engine only once it is asked."""

from functools import cache, partial
from random import Random
from typing import TYPE_CHECKING

from ...lexicon.language import Language
from ...lexicon.lexicon import Lexicon
from ..offensive import offensive_words

if TYPE_CHECKING:
    from ...board.finder import MoveFinder
    from ...board.position import Position
    from ...board.strategy.turns import AnyMove

_EXPERT_SECONDS = 1
_SHORT_WORD = 5  # what stands in for "common" in a language with no list of common words


def easy(finder: "MoveFinder", position: "Position", random: Random | None = None) -> "AnyMove":
    """Plays common words for modest scores."""
    from ...board.strategy.bots import modestly

    return modestly(finder, position, partial(_is_common, finder.lexicon.language), random)


def medium(finder: "MoveFinder", position: "Position") -> "AnyMove":
    """Plays the highest score."""
    from ...board.strategy.bots import by_score

    return by_score(finder, position)


def hard(finder: "MoveFinder", position: "Position") -> "AnyMove":
    """Plays or exchanges for the most equity: the score, and the worth of the tiles kept."""
    from ...board.strategy.equity import best_choice

    return best_choice(finder, position)


def expert(
    finder: "MoveFinder",
    position: "Position",
    random: Random | None = None,
    threads: int | None = None,
    time_limit: float = _EXPERT_SECONDS,
) -> "AnyMove":
    """Simulates for a second, and solves the endgame."""
    from ...board.strategy.bots import by_analysis

    return by_analysis(finder, position, random, min(time_limit, _EXPERT_SECONDS), threads)


def _is_common(language: Language, tiles: bytes) -> bool:
    if not language.is_english:
        return len(tiles) <= _SHORT_WORD
    word = language.alphabet.text(tiles)
    return word in _common() and word not in offensive_words(language)


@cache
def _common() -> Lexicon:
    return Lexicon.load("common")
