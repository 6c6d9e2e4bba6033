# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: building a second index, on the letters of short words. planes.py has its layout."""

from typing import Annotated

from ...base.limits import MAX_TILES
from ...base.native import (
    Ptr,
    bit,
    c_class,
    c_only,
    i32,
    i64,
    i64s,
    inline,
    isize,
    nogil,
    u8,
    u32,
    u32s,
    u64,
    u64s,
    zeros,
)
from ..graph.tiles import BLANK, TILE_NUMBERS
from .found import FoundWords
from .planes import (
    COPY_KEYS,
    EMPTY_PLANE,
    MAX_INDEXED,
    SLACK_BITS,
    SLACK_PLANES,
    TILE_PLANES,
    WORDS_PLANE,
    bit_of,
    block_of,
    blocks_for,
    copy_key,
)
from .results import Results
from .scoring import Scoring

_U32_BYTES = 4
_U64_BYTES = 8
_EVERY_BLOCK = BLANK  # no word has this tile, so its place in `_shared` is free for that set


@c_class
class LetterIndex:
    """Words, seated so that those of a block share their rarest letters."""

    words: FoundWords  # in the alphabet's order, which numbers them
    ranked: Results  # the same by score. Without blanks, a rack's words score just as they do here.
    scoring: Scoring
    tiles: u64  # those that any word has
    blocks: isize
    groups: isize
    planes: Ptr[u64]
    numbers: Ptr[u32]  # by seat: the word's number
    ranks: Ptr[u32]  # by seat: the word's place in `ranked`
    extras: Ptr[i64]  # by number: what the word scores beyond its tiles
    top_extras: i64
    _plane_of: Annotated[list[i32], COPY_KEYS]
    _shared: Ptr[u64]  # by group and tile: the blocks all of whose words have the tile
    _buffers: list[bytearray]

    def __init__(self, words: FoundWords, scoring: Scoring) -> None:
        """The words are of up to MAX_INDEXED tiles, and scored as if made without blanks."""
        count = words.results.count
        self.words = words
        self.scoring = scoring
        self.blocks = blocks_for(count)
        self.groups = blocks_for(self.blocks)
        uses = zeros(isize, TILE_NUMBERS)
        planes = self._number_planes(uses)
        self._buffers = []
        self.planes = u64s(self._keep(_U64_BYTES * self.blocks * planes))
        self.numbers = u32s(self._keep(_U32_BYTES * count))
        self.ranks = u32s(self._keep(_U32_BYTES * count))
        self.extras = i64s(self._keep(_U64_BYTES * count))
        self._shared = u64s(self._keep(_U64_BYTES * TILE_NUMBERS * self.groups))
        self._seat_words(uses)
        for seat in range(count):
            self._mark(seat)
        for block in range(self.blocks):
            self._note_shared_tiles(block)
        self._rank_words()

    @inline
    def plane_start(self, plane: i32) -> isize:
        """Plus a block, where `planes` has that block of the plane."""
        return plane * self.blocks

    @inline
    def tile_start(self, tile: i32, earlier: i32) -> isize:
        """`plane_start` for the words that have more than `earlier` of a tile."""
        return self.plane_start(self._plane_of[copy_key(tile, earlier)])

    @inline
    def blocks_sharing(self, group: isize, tile: i32) -> u64:
        return self._shared[TILE_NUMBERS * group + tile]

    @inline
    def blocks_in(self, group: isize) -> u64:
        return self.blocks_sharing(group, _EVERY_BLOCK)

    @c_only
    def _keep(self, size: isize) -> bytearray:
        buffer = bytearray(size)
        self._buffers.append(buffer)
        return buffer

    @c_only
    def _number_planes(self, uses: Ptr[isize]) -> i32:
        """Give a plane to each copy of a tile in any word, and count the planes and tiles' uses."""
        planes = TILE_PLANES
        tiles = zeros(u8, MAX_INDEXED)
        for number in range(self.words.results.count):
            copies = zeros(u8, TILE_NUMBERS)
            for place in range(self.words.spell(number, tiles)):
                tile = tiles[place]
                key = copy_key(tile, copies[tile])
                copies[tile] += 1
                uses[tile] += 1
                if self._plane_of[key] == EMPTY_PLANE:
                    self._plane_of[key] = planes
                    planes += 1
        return planes

    @c_only
    def _seat_words(self, uses: Ptr[isize]) -> None:
        """Sort the words by their sets of tiles, in which the rarest tile counts most."""
        rarity = zeros(u8, MAX_TILES)
        for tile in range(MAX_TILES):
            for other in range(MAX_TILES):
                if uses[other] > uses[tile]:
                    rarity[tile] += 1
        count = self.words.results.count
        tiles = zeros(u8, MAX_INDEXED)
        order = Results(count)
        for number in range(count):
            rarities: u64 = 0
            for place in range(self.words.spell(number, tiles)):
                rarities |= bit(rarity[tiles[place]])
            order.add(number, rarities)
        order.rank()
        for seat in range(count):
            self.numbers[seat] = order.codes[seat]

    @c_only
    def _mark(self, seat: isize) -> None:
        """Set a word's bit in each plane that is true of it, and note its extras."""
        tiles = zeros(u8, MAX_INDEXED)
        copies = zeros(u8, TILE_NUMBERS)
        number, block, mark = self.numbers[seat], block_of(seat), bit_of(seat)
        length = self.words.spell(number, tiles)
        extras = self.words.results.scores[number]
        for place in range(length):
            tile = tiles[place]
            self.planes[self.tile_start(tile, copies[tile]) + block] |= mark
            copies[tile] += 1
            self.tiles |= bit(tile)
            extras -= self.scoring.values[tile]
        for place in range(SLACK_BITS):
            if (MAX_INDEXED - length) & bit(place):
                self.planes[self.plane_start(SLACK_PLANES + place) + block] |= mark
        self.planes[self.plane_start(WORDS_PLANE) + block] |= mark
        self.extras[number] = extras
        self.top_extras = max(self.top_extras, extras) if seat else extras

    @nogil
    def _note_shared_tiles(self, block: isize) -> None:
        words = self.planes[self.plane_start(WORDS_PLANE) + block]
        for tile in range(TILE_NUMBERS):
            if tile == _EVERY_BLOCK or self.planes[self.tile_start(tile, 0) + block] == words:
                self._shared[TILE_NUMBERS * block_of(block) + tile] |= bit_of(block)

    @c_only
    def _rank_words(self) -> None:
        words = self.words.results
        seats = Results(words.count)  # in the words' order, so that ties stay alphabetical
        seats.count = words.count
        for seat in range(words.count):
            seats.codes[self.numbers[seat]] = seat
            seats.scores[self.numbers[seat]] = words.scores[self.numbers[seat]]
        seats.rank()
        self.ranked = Results(words.count)
        for rank in range(words.count):
            self.ranks[seats.codes[rank]] = rank
            self.ranked.add(words.codes[self.numbers[seats.codes[rank]]], seats.scores[rank])
