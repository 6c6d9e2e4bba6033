"""The layout of the letter index, whose planes have one bit a word.

A word's bit is its seat. Seats come in blocks of 64, one integer of a plane, and blocks in groups
of 64. Most planes say "has at least n of this tile"; the first few are named here.
"""

from ...base.native import bit, i32, inline, isize, lowest, u64
from ..graph.tiles import TILE_NUMBERS

WIDTH = 64  # seats in a block, and blocks in a group
SLACK_BITS = 4
MAX_INDEXED = bit(SLACK_BITS) - 1  # tiles in a word or a rack

EMPTY_PLANE = 0
SLACK_PLANES = EMPTY_PLANE + 1  # from here, the bits of MAX_INDEXED less the word's length
WORDS_PLANE = SLACK_PLANES + SLACK_BITS  # the seats that have a word
TILE_PLANES = WORDS_PLANE + 1

_COPIES = MAX_INDEXED + 1
COPY_KEYS = TILE_NUMBERS * _COPIES


@inline
def copy_key(tile: i32, earlier: i32) -> i32:
    """A number below COPY_KEYS for the copy of a tile that comes after `earlier` others."""
    return _COPIES * tile + earlier


@inline
def blocks_for(seats: isize) -> isize:
    return (seats + WIDTH - 1) // WIDTH


@inline
def block_of(seat: u64) -> isize:
    return seat // WIDTH


@inline
def bit_of(seat: u64) -> u64:
    return bit(seat % WIDTH)


@inline
def first_seat(block: isize, seats: u64) -> isize:
    """The first of a set of seats in a block or, likewise, of a set of blocks in a group."""
    return WIDTH * block + lowest(seats)
