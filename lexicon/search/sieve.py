"""Kernel: the constraints on a word that the walk can test without Python."""

from array import array
from collections.abc import Mapping, Sequence
from typing import Annotated

from ...base.limits import MAX_TILES, MAX_WORD
from ...base.native import Ptr, bit, c_class, i32, isize, lowest, nogil, u8, u8s, u64, u64s
from ..graph.tiles import ALL_TILES, TILE_MASK, TILE_NUMBERS, has_tile, without_lowest

STAR = bit(MAX_TILES)  # in a pattern, any run of tiles; every other element is a set of tiles
NO_RACK = -1  # as the size of a rack

_TOO_MANY = MAX_WORD + 1  # stands for every length or count that no word reaches
_END_OF_PATTERNS = 0
_NO_STAR = -1


@c_class
class Sieve:
    """Lengths, tiles, counts of tiles and patterns, and what follows from them for a prefix."""

    shortest: i32
    longest: i32
    exact: bool  # whether a word must be as long as the rack
    allowed: Annotated[list[u64], MAX_WORD + 1]  # by place; none past the end, which stops a walk
    last: u64  # the tiles that a word may end with
    needed: u64  # the tiles that have a `least`
    least: Annotated[list[i32], TILE_NUMBERS]
    capped: u64  # the tiles that have a `most`
    most: Annotated[list[i32], TILE_NUMBERS]
    needs_whole_word: bool  # whether `shortest` and `allowed` leave something to check
    _patterns: Ptr[u64]  # each that has a star, as its length and then its elements
    _buffer: "array[int]"

    def __init__(
        self,
        shortest: int = 1,
        longest: int = MAX_WORD,
        tiles: int = ALL_TILES,
        least: Mapping[int, int] | None = None,
        most: Mapping[int, int] | None = None,
        patterns: Sequence[Sequence[int]] = (),
        exact: bool = False,
    ) -> None:
        self.shortest = min(max(shortest, 1), _TOO_MANY)
        self.longest = max(min(longest, MAX_WORD), 0)
        self.exact = exact
        self.last = ALL_TILES
        for place in range(MAX_WORD):
            self.allowed[place] = tiles & ALL_TILES
        for tile, count in (least or {}).items():
            self._need(tile & TILE_MASK, count)
        for tile, count in (most or {}).items():
            self.most[tile & TILE_MASK] = min(count, MAX_WORD)
            self.capped |= bit(tile & TILE_MASK)
        for pattern in patterns:
            self._learn_from(pattern)
        for place in range(self.longest, MAX_WORD):
            self.allowed[place] = 0
        starred = [n for pattern in patterns if STAR in pattern for n in (len(pattern), *pattern)]
        self._buffer = array("Q", [*starred, _END_OF_PATTERNS])
        self._patterns = u64s(self._buffer)
        self.needs_whole_word = bool(self.needed or self.capped or starred or exact)

    def _need(self, tile: i32, count: int) -> None:
        if count > self.least[tile]:
            self.least[tile] = min(count, _TOO_MANY)
            self.needed |= bit(tile)

    def _learn_from(self, pattern: Sequence[int]) -> None:
        fixed = [tiles for tiles in pattern if tiles != STAR]
        self.shortest = max(self.shortest, min(len(fixed), _TOO_MANY))
        for place, tiles in enumerate(pattern[:MAX_WORD]):
            if tiles == STAR:
                break
            self.allowed[place] &= tiles
        if STAR not in pattern:
            self.longest = min(self.longest, len(fixed))
            return
        for tiles in set(fixed):
            if tiles.bit_count() == 1:
                self._need(lowest(tiles), fixed.count(tiles))
        ending = pattern[len(pattern) - 1]
        if ending != STAR:
            self.last &= ending

    def admits(self, word: bytes, rack_size: i32) -> bool:
        """Whether a whole word passes. `rack_size` may be NO_RACK."""
        return len(word) <= MAX_WORD and self.accepts(u8s(word), len(word), rack_size)

    @nogil
    def accepts(self, word: Ptr[u8], length: i32, rack_size: i32) -> bool:
        """`admits`, for kernels."""
        if length < self.shortest or (self.exact and length != rack_size):
            return False
        for place in range(length):
            if not has_tile(self.allowed[place], word[place] & TILE_MASK):
                return False
        return self._has_right_counts(word, length) and self._fits_patterns(word, length)

    @nogil
    def _has_right_counts(self, word: Ptr[u8], length: i32) -> bool:
        todo = self.needed | self.capped
        while todo:
            tile = lowest(todo)
            todo = without_lowest(todo)
            count = 0
            for place in range(length):
                if word[place] == tile:
                    count += 1
            if count < self.least[tile] or (
                has_tile(self.capped, tile) and count > self.most[tile]
            ):
                return False
        return True

    @nogil
    def _fits_patterns(self, word: Ptr[u8], length: i32) -> bool:
        start: isize = 0
        while self._patterns[start] != _END_OF_PATTERNS:
            end: isize = start + 1 + self._patterns[start]
            if not self._fits(start + 1, end, word, length):
                return False
            start = end
        return True

    @nogil
    def _fits(self, at: isize, end: isize, word: Ptr[u8], length: i32) -> bool:
        """Match one pattern. Only the latest star is ever retried, so many stars stay quick."""
        star: isize = _NO_STAR
        place = retry = 0
        while place < length:
            if at < end and self._patterns[at] == STAR:
                star, retry = at, place
                at += 1
            elif at < end and has_tile(self._patterns[at], word[place] & TILE_MASK):
                at += 1
                place += 1
            elif star == _NO_STAR:
                return False
            else:
                retry += 1
                at, place = star + 1, retry
        while at < end and self._patterns[at] == STAR:
            at += 1
        return at == end
