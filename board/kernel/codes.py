"""The layouts of a square and of a move's code.

A square is a byte: EMPTY, or a played tile, which is its letter's number and the PLAYED_BLANK bit.

A move's code has these fields, from the highest bit down. Of equal moves the lowest code is best.

    is_down | the first new tile's square | how many new tiles | those tiles, the last one lowest
"""

from wordrack.base.limits import MAX_BOARD, RACK_SIZE
from wordrack.base.native import bit, i32, inline, u64
from wordrack.lexicon.graph.tiles import BLANK, TILE_BITS, TILE_MASK

MAX_SQUARES = MAX_BOARD * MAX_BOARD  # numbered row by row
EMPTY = 0xFF
PLAYED_BLANK = bit(TILE_BITS)

_PLAYED_BITS = TILE_BITS + 1
PLAYED_TILES = bit(_PLAYED_BITS)  # the size of an array with an entry for each played tile
_COUNT_BITS = RACK_SIZE.bit_length()
_SQUARE_BITS = MAX_SQUARES.bit_length()

_COUNT_SHIFT = RACK_SIZE * _PLAYED_BITS
_SQUARE_SHIFT = _COUNT_SHIFT + _COUNT_BITS
_DOWN_SHIFT = _SQUARE_SHIFT + _SQUARE_BITS

NO_TILES = 0


@inline
def letter_of(tile: i32) -> i32:
    """The letter that a played tile shows, whether or not it is a blank."""
    return tile & TILE_MASK


@inline
def is_square(byte: i32) -> bool:
    return (byte == EMPTY) | ((byte < PLAYED_TILES) & (letter_of(byte) != BLANK))


@inline
def with_tile(tiles: u64, tile: u64) -> u64:
    """A run of played tiles, with one more at its end."""
    return tiles << _PLAYED_BITS | tile


@inline
def last_tile(tiles: u64) -> i32:
    return tiles & (PLAYED_TILES - 1)


@inline
def tile_at(code: u64, n: i32, count: i32) -> i32:
    """The nth of the `count` tiles in a run or in a move's code."""
    return last_tile(code >> _shift_of(n, count))


@inline
def with_blank_at(code: u64, n: i32, count: i32) -> u64:
    return code | bit(_shift_of(n, count) + TILE_BITS)


@inline
def _shift_of(n: i32, count: i32) -> i32:
    return _PLAYED_BITS * (count - 1 - n)


@inline
def move_code(down: u64, square: u64, count: u64, tiles: u64) -> u64:
    return down << _DOWN_SHIFT | square << _SQUARE_SHIFT | count << _COUNT_SHIFT | tiles


@inline
def is_down(code: u64) -> bool:
    return code >> _DOWN_SHIFT != 0


@inline
def first_square(code: u64) -> i32:
    return (code >> _SQUARE_SHIFT) & (bit(_SQUARE_BITS) - 1)


@inline
def tile_count(code: u64) -> i32:
    return (code >> _COUNT_SHIFT) & (bit(_COUNT_BITS) - 1)
