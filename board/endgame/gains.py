"""Gains, in which an endgame is counted, and the hashes of its moves and tiles.

A move's gain is its score plus twice the worth of the tiles spent, which the other player can no
longer win by going out. Counted in gains, a game needs no adjustment when someone goes out. The
moves of an endgame carry their gain in place of their score.
"""

from wordrack.base.limits import MAX_BOARD_RACK
from wordrack.base.native import bit, i64, inline, u64
from wordrack.board.kernel.codes import PLAYED_TILES, CodedMove
from wordrack.board.kernel.hashes import GOLDEN_RATIO, mixed
from wordrack.board.kernel.places import PLACES

MAX_GAIN = bit(54)
INFINITY = bit(60)

assert 2 * MAX_BOARD_RACK * MAX_GAIN < INFINITY, "it is beyond all the gains of a game together"

_COUNT_BITS = MAX_BOARD_RACK.bit_length()
_WHERE_SHIFT = 64 - PLACES.bit_length() - _COUNT_BITS


@inline
def gain_of(move: CodedMove) -> i64:
    return move.score


@inline
def move_key(move: CodedMove) -> u64:
    """A number that tells moves apart, as a rule: the longest runs overlap the place."""
    where: u64 = move.start << _COUNT_BITS | move.count
    return where << _WHERE_SHIFT ^ move.tiles


@inline
def tile_key(place: u64, tile: u64) -> u64:
    """A hash of a tile in its place. Those of several are combined by exclusive or."""
    return mixed(mixed(GOLDEN_RATIO, place * PLAYED_TILES + tile), place)
