"""The layouts of a place and of a move, and the hash of both.

A line is a row or a column, and a place is a square as a part of one, so each square has two.
Lines and the spots along them count from 1, which leaves an empty border all round.

    place:  is_down | the row or column | the spot

A move is a code, which says what it puts where, and an effect, which says what that does.

    code:   the first new tile's place | how many new tiles | those tiles, the last one lowest
    effect: the gain | whether the turn counts as scoreless | the part of the rack that it spends

The gain is the score plus twice the worth of the tiles spent, which the other player can no longer
win by going out. Counted in gains, a game needs no adjustment when someone goes out.
"""

from wordrack.base.limits import MAX_BOARD, RACK_SIZE
from wordrack.base.native import bit, i32, i64, inline, u64
from wordrack.board.kernel.codes import PLAYED_TILES

_SPOT_BITS = (MAX_BOARD + 1).bit_length()
SPOTS = bit(_SPOT_BITS)
DOWN = SPOTS  # added to a column's number, it gives its line
LINES = 2 * SPOTS
PLACES = LINES * SPOTS

_COUNT_BITS = RACK_SIZE.bit_length()
_COUNT_SHIFT = RACK_SIZE * (PLAYED_TILES - 1).bit_length()
_PLACE_SHIFT = _COUNT_SHIFT + _COUNT_BITS
PASS = 0  # as a code

PARTS = bit(RACK_SIZE)  # the most that a rack has, with the empty one and the whole
SCORELESS = PARTS  # a flag, and the whole effect of a pass
_GAIN_UNIT = 2 * SCORELESS
_GAIN_SHIFT = RACK_SIZE + 1
MAX_GAIN = bit(62 - _GAIN_SHIFT)
INFINITY = bit(60)  # beyond all the gains of a game together

_ALL_BITS = bit(64) - 1
_GOLDEN_RATIO = 0x9E3779B97F4A7C15


@inline
def place_at(line: i32, spot: i32) -> i32:
    return line << _SPOT_BITS | spot


@inline
def line_of(place: i32) -> i32:
    return place >> _SPOT_BITS


@inline
def spot_of(place: i32) -> i32:
    return place & (SPOTS - 1)


@inline
def crossing(place: i32) -> i32:
    """The same square's place in its other line."""
    line = line_of(place)
    return place_at(spot_of(place) | (~line & DOWN), line & ~DOWN)


@inline
def move_code(place: u64, count: u64, tiles: u64) -> u64:
    return place << _PLACE_SHIFT | count << _COUNT_SHIFT | tiles


@inline
def first_place(code: u64) -> i32:
    return code >> _PLACE_SHIFT


@inline
def tile_count(code: u64) -> i32:
    return (code >> _COUNT_SHIFT) & (bit(_COUNT_BITS) - 1)


@inline
def move_effect(gain: i64, is_scoreless: bool, spent: i32) -> i64:
    return gain * _GAIN_UNIT + is_scoreless * SCORELESS + spent


@inline
def gain_of(effect: i64) -> i64:
    return effect >> _GAIN_SHIFT


@inline
def is_scoreless(effect: i64) -> bool:
    return effect & SCORELESS != 0


@inline
def spent_by(effect: i64) -> i32:
    return effect & (PARTS - 1)


@inline
def mixed(key: u64, more: u64) -> u64:
    """A hash of a key and one more number."""
    key = ((key ^ more) * _GOLDEN_RATIO) & _ALL_BITS
    return key ^ key >> 32


@inline
def tile_key(place: u64, tile: u64) -> u64:
    """A hash of a tile in its place. Those of several are combined by exclusive or."""
    return mixed(mixed(_GOLDEN_RATIO, place * PLAYED_TILES + tile), place)
