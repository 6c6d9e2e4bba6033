# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: building a second index, on the letters of short words. planes.py has its layout."""

from typing import Annotated

from wordrack.base.native import (
    Ptr,
    bit,
    c_class,
    i32,
    i64,
    inline,
    isize,
    nogil,
    raises,
    release,
    resized,
    u8,
    u64,
    zeros,
)
from wordrack.lexicon.graph.tiles import ALL_TILES, TILE_NUMBERS
from wordrack.lexicon.search.found import FoundWords
from wordrack.lexicon.search.index.planes import (
    BLOCK_WORDS,
    COPY_KEYS,
    EMPTY_PLANE,
    LANES,
    MAX_INDEXED,
    SLACK_BITS,
    SLACK_PLANES,
    TILE_PLANES,
    WORDS_PLANE,
    bit_of,
    blocks_for,
    copy_key,
    lane_of,
)
from wordrack.lexicon.search.scoring import Scoring


@c_class
class LetterIndex:
    """Which words have which letters. It never changes once it is built."""

    words: FoundWords  # in the alphabet's order, which numbers them
    scoring: Scoring
    blocks: isize
    planes: Ptr[u64]
    shared: Ptr[u64]  # by block: the tiles that all its words have, as neighbours start alike
    extras: Ptr[i64]  # by number: what the word scores beyond its tiles
    has_extras: bool
    top_extras: i64
    _plane_of: Annotated[list[i32], COPY_KEYS]

    def __init__(self, words: FoundWords, scoring: Scoring) -> None:
        """The words are of up to MAX_INDEXED tiles, and scored as if made without blanks."""
        self.words = words
        self.scoring = scoring
        self.blocks = blocks_for(words.results.count)
        with nogil:
            self._allocate(self._number_planes())
            for number in range(words.results.count):
                self._mark(number)

    def __dealloc__(self) -> None:
        release(self.planes)
        release(self.shared)
        release(self.extras)

    @inline
    def plane_start(self, plane: i32) -> isize:
        """Plus a lane, where `planes` has that lane of the plane."""
        return plane * self.blocks * LANES

    @inline
    def tile_start(self, tile: i32, earlier: i32) -> isize:
        """`plane_start` for the words that have more than `earlier` of a tile."""
        return self.plane_start(self._plane_of[copy_key(tile, earlier)])

    @nogil
    def _number_planes(self) -> i32:
        """Give a plane to each copy of a tile in any word, and count the planes."""
        planes = TILE_PLANES
        tiles = zeros(u8, MAX_INDEXED)
        for number in range(self.words.results.count):
            copies = zeros(u8, TILE_NUMBERS)
            for place in range(self.words.spell(number, tiles)):
                key = copy_key(tiles[place], copies[tiles[place]])
                copies[tiles[place]] += 1
                if self._plane_of[key] == EMPTY_PLANE:
                    self._plane_of[key] = planes
                    planes += 1
        return planes

    @nogil
    @raises
    def _allocate(self, planes: i32) -> None:
        self.planes = resized(u64, self.planes, self.plane_start(planes))
        self.shared = resized(u64, self.shared, self.blocks)
        self.extras = resized(i64, self.extras, self.words.results.count)
        for lane in range(self.plane_start(planes)):
            self.planes[lane] = 0
        for block in range(self.blocks):
            self.shared[block] = ALL_TILES

    @nogil
    def _mark(self, number: isize) -> None:
        """Set a word's bit in each plane that is true of it, and note its tiles and extras."""
        tiles = zeros(u8, MAX_INDEXED)
        copies = zeros(u8, TILE_NUMBERS)
        lane, mark = lane_of(number), bit_of(number)
        length = self.words.spell(number, tiles)
        extras = self.words.results.scores[number]
        used: u64 = 0
        for place in range(length):
            tile = tiles[place]
            self.planes[self.tile_start(tile, copies[tile]) + lane] |= mark
            copies[tile] += 1
            used |= bit(tile)
            extras -= self.scoring.values[tile]
        for place in range(SLACK_BITS):
            if (MAX_INDEXED - length) & bit(place):
                self.planes[self.plane_start(SLACK_PLANES + place) + lane] |= mark
        self.planes[self.plane_start(WORDS_PLANE) + lane] |= mark
        self.shared[number // BLOCK_WORDS] &= used
        self.extras[number] = extras
        self.has_extras |= extras != 0
        self.top_extras = max(self.top_extras, extras) if number else extras
