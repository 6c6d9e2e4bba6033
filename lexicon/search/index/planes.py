"""The layout of the letter index, whose planes have one bit a word, in the alphabet's order.

A lane is one integer of a plane, for 64 words, and a block is a few lanes, which the processor
works on together. Most planes say "has at least n of this tile"; the first few are named here.
"""

from wordrack.base.native import bit, i32, inline, isize, lowest, u64
from wordrack.lexicon.graph.tiles import TILE_NUMBERS

LANE_WORDS = 64
LANES = 4  # in a block
BLOCK_WORDS = LANES * LANE_WORDS

SLACK_BITS = 4
MAX_INDEXED = bit(SLACK_BITS) - 1  # tiles in a word or a rack

EMPTY_PLANE = 0
SLACK_PLANES = EMPTY_PLANE + 1  # from here, the bits of MAX_INDEXED less the word's length
WORDS_PLANE = SLACK_PLANES + SLACK_BITS  # the bits that stand for a word
TILE_PLANES = WORDS_PLANE + 1

_COPIES = MAX_INDEXED + 1
COPY_KEYS = TILE_NUMBERS * _COPIES


@inline
def copy_key(tile: i32, earlier: i32) -> i32:
    """A number below COPY_KEYS for the copy of a tile that comes after `earlier` others."""
    return _COPIES * tile + earlier


@inline
def blocks_for(words: isize) -> isize:
    return (words + BLOCK_WORDS - 1) // BLOCK_WORDS


@inline
def lane_of(number: u64) -> isize:
    return number // LANE_WORDS


@inline
def bit_of(number: u64) -> u64:
    return bit(number % LANE_WORDS)


@inline
def first_number(lane: isize, words: u64) -> isize:
    """The number of the first of some words in a lane."""
    return LANE_WORDS * lane + lowest(words)
