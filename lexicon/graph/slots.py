"""The layout of a packed DAWG: five arrays, one after another, with an entry for each slot."""

from wordrack.base.limits import MAX_TILES
from wordrack.base.native import bit, inline, u64
from wordrack.lexicon.graph.tiles import ALL_TILES, TILE_NUMBERS

# The arrays' types, as `array` and `struct` write them. `Dawg` says what each holds.
COLUMNS = {"masks": "Q", "reach": "Q", "bases": "I", "shortest": "B", "longest": "B"}

ROOT = 0
NO_SLOT = -1
MIN_SLOTS = TILE_NUMBERS  # so that the root's base plus any tile is a slot
MAX_SLOTS = bit(31) - 1
NO_WORD_BELOW = 255  # in `shortest`
WORD_END = bit(MAX_TILES)  # in `masks`, above the set of tiles


@inline
def ends_word(mask: u64) -> bool:
    return mask & WORD_END != 0


@inline
def next_tiles(mask: u64) -> u64:
    return mask & ALL_TILES
