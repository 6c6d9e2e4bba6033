"""The weights of one game, and a stand-in for those of a game that was never fitted."""

from statistics import median_high

import attrs

from ....base.points import ONE
from ....lexicon.graph.tiles import BLANK
from ....lexicon.language import Language
from ...board import STANDARD, Board
from ...kernel.leave_model import LeaveModel
from ...kernel.leave_numbers import BALANCES, CONSONANT, VOWEL, LeaveNumbers
from ...kernel.unseen import counted_tiles
from ...tiles import TileSet
from .winning import Curve

_STUCK = 10 * ONE  # the cost of not going out, beyond the tiles' values
_USUAL_TILE = 1.87 * ONE  # the mean value in an English Scrabble bag
_BONUS_SHARE = 0.25  # of the points of a game of Scrabble, those that come from the bonus


@attrs.frozen(eq=False)
class Weights:
    """In points, and by the numbers of `LeaveNumbers`. `LeaveModel` says how they add up."""

    leaves: list[int]
    corrections: bytes
    step: int
    curve: Curve
    games: int = 0  # that they were learnt from, or 0 for a stand-in
    key: str = ""  # of the game and the words that those were played with

    def leave_model(self, tiles: TileSet) -> LeaveModel:
        numbers = numbers_for(tiles.language, tiles.board.rack)
        bag, stuck = counted_tiles(tiles.coded_bag()), round(_STUCK * _scale_of(tiles))
        return LeaveModel(
            numbers, self.leaves, self.corrections, self.step, bag, tiles.points, stuck
        )


def numbers_for(language: Language, rack: int) -> LeaveNumbers:
    return LeaveNumbers(len(language.tiles), language.alphabet.vowels, rack)


def stand_in(scrabble: Weights, tiles: TileSet) -> Weights:
    """Scrabble's weights in proportion to the values, or what of them suits any language."""
    scale, language, english = _scale_of(tiles), tiles.language, Language.load("en")
    is_english = language.is_english and language.tiles == english.tiles
    leaves = list(scrabble.leaves) if is_english else _translated(scrabble, english, language)
    _balance_longer_leaves(leaves, tiles)
    return Weights(
        [round(scale * weight) for weight in leaves],
        scrabble.corrections if is_english else b"",
        round(scale * scrabble.step),
        scrabble.curve.scaled(scale),
    )


def _scale_of(tiles: TileSet) -> float:
    """About how many times as much a turn scores with these tiles as in Scrabble."""
    values = [abs(tiles.points.get(tile, 0)) for tile in tiles.coded_bag()]
    by_tiles = sum(values) / len(values) / _USUAL_TILE if values else 1
    by_bonus = _top_bonus(tiles.board) / _top_bonus(STANDARD)
    return (1 - _BONUS_SHARE) * by_tiles + _BONUS_SHARE * by_bonus


def _top_bonus(board: Board) -> float:
    return max((abs(float(bonus)) for bonus in board.bonuses.values()), default=0)


def _translated(scrabble: Weights, english: Language, language: Language) -> list[int]:
    """What does not depend on English: blanks, repeats and balance."""
    old, new = numbers_for(english, STANDARD.rack), numbers_for(language, STANDARD.rack)
    doubles = (old.of_leave(bytes([tile, tile])) for tile in range(len(english.tiles)))
    repeat = median_high(scrabble.leaves[double] for double in doubles)
    leaves = [0] * (new.weight_count - BALANCES) + scrabble.leaves[-BALANCES:]
    for tile in range(len(language.tiles)):
        leaves[new.of_leave(bytes([tile, tile]))] = repeat
    for blanks in (bytes([BLANK]), bytes([BLANK, BLANK])):
        leaves[new.of_leave(blanks)] = scrabble.leaves[old.of_leave(blanks)]
    return leaves


def _balance_longer_leaves(leaves: list[int], tiles: TileSet) -> None:
    """A larger rack keeps more tiles than were fitted, whose balance is taken in proportion."""
    first, longest = len(leaves) - BALANCES, STANDARD.rack - 1
    for size in range(longest + 1, tiles.board.rack):
        for vowels in range(size + 1):
            fewer = round(vowels * longest / size)
            like = leaves[first + fewer * VOWEL + (longest - fewer) * CONSONANT]
            leaves[first + vowels * VOWEL + (size - vowels) * CONSONANT] = like
