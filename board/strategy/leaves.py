"""What the tiles that stay on the rack are worth, by weights fitted in self-play."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from statistics import median_high
from typing import TypeAlias

from ...base.points import ONE
from ...lexicon.graph.tiles import BLANK
from ...rules.scores.tables import load_table
from ..board import STANDARD, Board
from ..kernel.leave_model import LeaveModel
from ..tiles import TileSet

Weights: TypeAlias = Mapping[str, float]  # by the names that `features` gives

WEIGHTS_FILE = Path(__file__).with_name("leaves.toml")

_STUCK = 10 * ONE  # the cost of not going out, beyond the tiles' values
_USUAL_TILE = 1.87 * ONE  # the mean value in an English Scrabble bag
_BONUS_SHARE = 0.25  # of the points of a game of Scrabble, those that come from the bonus


def features(leave: Sequence[str], tiles: TileSet) -> list[str]:
    """The names of the weights that add up to a sorted leave's worth."""
    pairs = [a + b for n, b in enumerate(leave) for a in leave[:n]]
    vowels = sum(tiles.alphabet.vowels >> tiles.code_on_rack(tile) & 1 for tile in leave)
    return [*leave, *pairs, _balance(vowels, len(leave) - vowels - leave.count("?"))]


def leave_model(tiles: TileSet, weights: Weights) -> LeaveModel:
    """The weights by tile number and in points, for the kernels."""
    names = {**dict(enumerate(tiles.alphabet.capitals)), BLANK: "?"}
    points = {name: round(weight * ONE) for name, weight in weights.items()}
    return LeaveModel(
        {tile: points.get(name, 0) for tile, name in names.items()},
        {(a, b): points.get(names[a] + names[b], 0) for b in names for a in names if a <= b},
        lambda vowels, consonants: points.get(_balance(vowels, consonants), 0),
        tiles.alphabet.vowels,
        tiles.points,
        round(_STUCK * scale_of(tiles)),
    )


def weights_for(tiles: TileSet) -> Weights:
    weights = _weights_of_table(tiles)
    return {**_for_longer_leaves(weights, tiles.board.rack), **weights}


def _for_longer_leaves(weights: Weights, rack: int) -> Weights:
    """A larger rack keeps more tiles than were fitted, whose balance is taken in proportion."""
    longest = STANDARD.rack - 1
    sizes = range(longest + 1, rack + 1) if rack > STANDARD.rack else ()
    return {
        _balance(vowels, size - vowels): weights.get(_balance(fewer, longest - fewer), 0)
        for size in sizes
        for vowels in range(size + 1)
        for fewer in [round(vowels * longest / size)]
    }


def _weights_of_table(tiles: TileSet) -> Weights:
    """Its own, or else Scrabble's in proportion to its values."""
    if table := fitted_table(tiles):
        return _fitted()[table]
    weights = _fitted()["scrabble"]
    if not tiles.language.is_english:
        weights = _for_any_language(weights, tiles)
    scale = scale_of(tiles)
    return {name: weight * scale for name, weight in weights.items()}


def fitted_table(tiles: TileSet) -> str | None:
    """The name of the table with these tiles' language and values, if it has weights."""
    tables = _fitted() if tiles.language.is_english else {}
    return next((name for name in tables if load_table(name, tiles.language) == tiles.points), None)


def scale_of(tiles: TileSet) -> float:
    """About how many times as much a turn scores with these tiles as with the weights' own."""
    if fitted_table(tiles):
        return 1
    values = [abs(tiles.points.get(tiles.code_on_rack(tile), 0)) for tile in tiles.full_bag()]
    by_tiles = sum(values) / len(values) / _USUAL_TILE if values else 1
    by_bonus = _top_bonus(tiles.board) / _top_bonus(STANDARD)
    return (1 - _BONUS_SHARE) * by_tiles + _BONUS_SHARE * by_bonus


def _top_bonus(board: Board) -> float:
    return max((abs(float(bonus)) for bonus in board.bonuses.values()), default=0)


def _for_any_language(weights: Weights, tiles: TileSet) -> Weights:
    """What does not depend on English: blanks, balance and repeats."""
    repeats = [weight for name, weight in weights.items() if name.isalpha() and name == name[0] * 2]
    general = {name: weight for name, weight in weights.items() if _has_no_letter(name)}
    return general | {2 * tile: median_high(repeats) for tile in tiles.alphabet.capitals}


def _has_no_letter(name: str) -> bool:
    return not any(map(str.isupper, name))


@cache
def _fitted() -> dict[str, Weights]:
    return tomllib.loads(WEIGHTS_FILE.read_text("utf-8"))


def _balance(vowels: int, consonants: int) -> str:
    return f"{vowels}v{consonants}c"
