"""Text Twist, as a plugin."""

from random import Random

from .. import rules
from ..base.errors import InputError
from ..base.hooks import hookimpl
from ..base.limits import MAX_WORD
from ..lexicon.lexicon import Lexicon
from ..rules.finder import Finder
from .game import Game, Puzzle, Rounds

SHORTEST, LONGEST = 3, 7


def text_twist(letters: str, *, in_play: bool = False) -> Puzzle:
    """Words of three to seven letters, each scoring ten times its length squared.

    If you play with more than seven letters of your own, a word may use them all.

    Example: wordrack solve text-twist wonder
    """
    longest = min(max(LONGEST, len(letters)), MAX_WORD) if in_play else LONGEST
    return Puzzle(
        rack=letters,
        filters=[rules.length(SHORTEST, longest)],
        scoring=[rules.length_scores({n: 10 * n * n for n in range(SHORTEST, longest + 1)})],
        order="length",
    )


def deal(lexicon: Lexicon, random: Random) -> list[str]:
    """The tiles of a seven-letter word."""
    words = Finder(lexicon, rules.length(LONGEST, LONGEST)).find()
    if not words:
        raise InputError("the word list has no seven-letter word; give the letters or another list")
    tiles = lexicon.language.spell(random.choice(words).word)
    return ["".join(tile if len(tile) == 1 else f"[{tile}]" for tile in tiles)]


@hookimpl
def wordrack_games() -> dict[str, Game]:
    rounds = Rounds(seconds=120, slots=range(10, 41), longest_bonus=1000, slot_bonus=100)
    return {"text-twist": Game(text_twist, deal=deal, rounds=rounds)}
