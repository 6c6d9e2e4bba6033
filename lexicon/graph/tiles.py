"""Tiles as numbers, and a set of tiles as one bit a tile."""

from wordrack.base.limits import MAX_TILES
from wordrack.base.native import bit, i32, inline, u64

BLANK = MAX_TILES  # an alphabet's tiles are numbered from 0, and the blank comes after them all
TILE_NUMBERS = BLANK + 1  # the size of an array with an entry for each tile and the blank
TILE_BITS = BLANK.bit_length()
TILE_MASK = bit(TILE_BITS) - 1
ALL_TILES = bit(MAX_TILES) - 1  # as a set. The top bit is no tile's, and is free to be a flag.


@inline
def has_tile(tiles: u64, tile: i32) -> bool:
    return tiles & bit(tile) != 0


@inline
def without_lowest(mask: u64) -> u64:
    return mask & (mask - 1)
