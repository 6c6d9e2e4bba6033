"""A word as one 64-bit code.

A short word is in the code itself, as each tile's number plus one, with the last tile lowest.
A long word's code has the top bit set. Its other bits say where, in some bytes that go with the
code, to find the word's length and then its tiles.
"""

from wordrack.base.native import Ptr, bit, i32, inline, isize, u8, u64
from wordrack.lexicon.graph.tiles import TILE_BITS, TILE_MASK

NO_TILES = 0  # the code of the empty word
_CODE_BITS = 64
_LONG = bit(_CODE_BITS - 1)
MAX_SHORT = (_CODE_BITS - 1) // TILE_BITS  # tiles in a short word


@inline
def with_tile(code: u64, tile: i32) -> u64:
    return code << TILE_BITS | (tile + 1)


@inline
def last_tile(code: u64) -> i32:
    return (code & TILE_MASK) - 1


@inline
def without_last_tile(code: u64) -> u64:
    return code >> TILE_BITS


@inline
def is_long(code: u64) -> bool:
    return code & _LONG != 0


@inline
def long_code(place: u64) -> u64:
    """The code of the word whose length is at this place among the long words."""
    return _LONG | place


@inline
def long_start(code: u64) -> isize:
    """Where the word's tiles start among the long words."""
    return (code & (_LONG - 1)) + 1


@inline
def long_length(code: u64, long_words: Ptr[u8]) -> i32:
    return long_words[long_start(code) - 1]
