"""The functions of two well-known programming exercises, Scrabble scoring and Text Twist.

They keep the exercises' own names. A rack or clue is a string or a list of letters, and `words`
is a list of words or a Lexicon, by default the shipped `en`.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from . import rules
from .base.chance import SeededRandom
from .games.game import Puzzle
from .games.guessing.round import Round
from .games.text_twist import text_twist
from .lexicon.language import Language
from .lexicon.lexicon import Lexicon
from .rules.finder import Finder
from .rules.scores.tables import Table
from .rules.shortcut import default_lexicon
from .terminal.line.guessing import play_round, print_slots

__all__ = [
    "bestWord",
    "getallwords",
    "getwords",
    "letterScore",
    "printboard",
    "scoreList",
    "scrabbleScores",
    "twist",
    "wordScore",
]

Letters = str | Sequence[str]
Words = Iterable[str] | None

scrabbleScores: list[list[Any]] = [list(pair) for pair in Language.load("en").values.items()]


def letterScore(letter: str, scorelist: Table) -> int | float:
    """The value of a letter in a list of [letter, value] pairs."""
    return wordScore(letter, scorelist)


def wordScore(word: Letters, scorelist: Table) -> int | float:
    """The sum of the values of a word's letters."""
    return Finder(_lexicon([]), rules.letter_values(scorelist)).score("".join(word)) if word else 0


def scoreList(rack: Letters, words: Words = None) -> list[list[Any]]:
    """Every [word, score] that the rack can make, in alphabetical order."""
    return [[m.word, m.score] for m in _scrabble(words).find("".join(rack), order="alpha")]


def bestWord(rack: Letters, words: Words = None) -> list[Any]:
    """The [word, score] with the highest score, or ["", 0]."""
    best = _scrabble(words).best("".join(rack))
    return [best.word, best.score] if best else ["", 0]


def getwords(clue: Letters, n: int, words: Words = None) -> list[str]:
    """The words of n letters that the clue can make, in alphabetical order."""
    if n < 1:
        return []
    return [match.word for match in Finder(_lexicon(words), rules.length(n, n)).find("".join(clue))]


def getallwords(clue: Letters, words: Words = None) -> list[str]:
    """The words of three to seven letters, by length and then alphabet."""
    return [match.word for match in text_twist("".join(clue)).solve(_lexicon(words))]


def printboard(clue: Letters, guesses: Iterable[str], answers: Iterable[str]) -> None:
    """Print each answer if it was guessed and its slot if not, and then the clue."""
    print_slots(((word.lower(), len(word)) for word in answers), map(str.lower, guesses))
    print("".join(clue))


def twist(clue: Letters, answers: Iterable[str]) -> None:
    """Play Text Twist on standard input and output, with these answers."""
    lexicon = Lexicon(answers)
    slots = Finder(lexicon).find()
    round = Round(Puzzle("".join(clue)), lexicon, slots, slots, SeededRandom())
    if "".join(clue).lower() not in lexicon:  # a clue that is shuffled already stays as it is
        round.tiles = list("".join(clue).lower())
    play_round(round, round)


def _scrabble(words: Words) -> Finder:
    return Finder(_lexicon(words), rules.letter_values(scrabbleScores))


def _lexicon(words: Words) -> Lexicon:
    if words is None:
        return default_lexicon()
    if isinstance(words, Lexicon | str):
        return words if isinstance(words, Lexicon) else Lexicon(words)  # which refuses a string
    return _packed(tuple(words))


@lru_cache(maxsize=4)
def _packed(words: tuple[str, ...]) -> Lexicon:
    """The exercises pass the same long list to every call."""
    return Lexicon(words)
