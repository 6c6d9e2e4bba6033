"""The codes of a square, of a run of tiles and of a move.

A square is a byte: EMPTY, or a played tile, which is its letter's number and the PLAYED_BLANK bit.
A run has such tiles side by side in one number, with the last one lowest.
"""

from typing import Any, NamedTuple

from wordrack.base.limits import MAX_BOARD, MAX_BOARD_RACK
from wordrack.base.native import bit, c_only, c_struct, i16, i32, i64, inline, u64
from wordrack.board.kernel.places import NOWHERE, PLACES, in_row, is_down
from wordrack.lexicon.graph.tiles import BLANK, TILE_BITS, TILE_MASK

MAX_SQUARES = MAX_BOARD * MAX_BOARD  # numbered row by row
EMPTY = 0xFF
PLAYED_BLANK = bit(TILE_BITS)

_PLAYED_BITS = TILE_BITS + 1
PLAYED_TILES = bit(_PLAYED_BITS)  # the size of an array with an entry for each played tile
NO_TILES = 0  # as a run

assert PLAYED_TILES <= EMPTY, "a square is a byte"
assert MAX_BOARD_RACK * _PLAYED_BITS <= 64, "a whole rack is a run, and a run is a u64"


@c_struct
class CodedMove(NamedTuple):
    """A play fills `count` gaps from `start` on. An exchange starts NOWHERE, as does a pass."""

    start: i16
    count: i16  # type: ignore[assignment]
    spent: i32  # the part of the rack
    tiles: u64  # as a run
    score: i64


@inline
def passing() -> CodedMove:
    return CodedMove(NOWHERE, 0, 0, NO_TILES, 0)


@inline
def is_play(move: CodedMove) -> bool:
    return move.start != NOWHERE


@inline
def is_same(move: CodedMove, other: CodedMove) -> bool:
    return move.start == other.start and move.count == other.count and move.tiles == other.tiles


@inline
def wins_tie(move: CodedMove, other: CodedMove) -> bool:
    """Plays across come first, then earlier squares, fewer tiles and earlier letters."""
    if move.start != other.start:
        return _tie_rank(move.start) < _tie_rank(other.start)
    return move.count < other.count if move.count != other.count else move.tiles < other.tiles


@inline
def _tie_rank(start: i32) -> i32:
    return 2 * PLACES if start == NOWHERE else is_down(start) * PLACES + in_row(start)


@c_only
@inline
def from_python(move: Any) -> CodedMove:
    return CodedMove(move.start, move.count, move.spent, move.tiles, move.score)


@c_only
@inline
def to_python(move: CodedMove) -> tuple[int, int, int, int, int]:
    """Its fields, of which Python makes a CodedMove again."""
    return move.start, move.count, move.spent, move.tiles, move.score


@inline
def letter_of(tile: i32) -> i32:
    """The letter that a played tile shows, whether or not it is a blank."""
    return tile & TILE_MASK


@inline
def on_rack(tile: i32) -> i32:
    return BLANK if tile & PLAYED_BLANK else tile


@inline
def is_square(byte: i32) -> bool:
    return (byte == EMPTY) | ((byte < PLAYED_TILES) & (letter_of(byte) != BLANK))


@inline
def with_tile(tiles: u64, tile: u64) -> u64:
    """A run, with one more tile at its end."""
    return tiles << _PLAYED_BITS | tile


@inline
def last_tile(tiles: u64) -> i32:
    return tiles & (PLAYED_TILES - 1)


@inline
def tile_at(tiles: u64, n: i32, count: i32) -> i32:
    """The nth of the `count` tiles in a run."""
    return last_tile(tiles >> _shift_of(n, count))


@inline
def with_blank_at(tiles: u64, n: i32, count: i32) -> u64:
    return tiles | bit(_shift_of(n, count) + TILE_BITS)


@inline
def _shift_of(n: i32, count: i32) -> i32:
    return _PLAYED_BITS * (count - 1 - n)
