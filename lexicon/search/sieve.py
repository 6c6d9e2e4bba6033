"""Kernel: the constraints on a word that the walk can test without Python."""

from array import array
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ...base.limits import MAX_WORD

if TYPE_CHECKING:
    from ..graph.bits import cython
else:
    try:
        import cython
    except ImportError:
        from ..graph.bits import cython

if not cython.compiled:
    from ..graph.bits import FLAG, TILES, bit, lowest, u8s, u64s

STAR = FLAG  # in a pattern, any run of tiles; every other element is a set of tiles


class Sieve:
    """Lengths, tiles, counts of tiles and patterns, and what follows from them for a prefix."""

    def __init__(
        self,
        shortest: int = 1,
        longest: int = MAX_WORD,
        tiles: int = TILES,
        least: Mapping[int, int] | None = None,
        most: Mapping[int, int] | None = None,
        patterns: Sequence[Sequence[int]] = (),
        exact: bool = False,
    ) -> None:
        self.shortest = min(max(shortest, 1), MAX_WORD + 1)
        self.longest = max(min(longest, MAX_WORD), 0)
        self.exact = exact
        self.allowed = [0] * 101  # by position; 0 past the end, which bounds the walk's depth
        self.least = [0] * 64
        self.most = [0] * 64
        self.needed = self.capped = 0
        self.last = TILES
        for place in range(MAX_WORD):
            self.allowed[place] = tiles & TILES
        for tile, count in (least or {}).items():
            self.need(tile, min(count, MAX_WORD + 1))
        for tile, count in (most or {}).items():
            self.most[tile & 63] = min(count, MAX_WORD)
            self.capped |= bit(tile & 63)
        for pattern in patterns:
            self.learn_from(pattern)
        for place in range(self.longest, MAX_WORD):
            self.allowed[place] = 0
        # Each pattern with a star, as its length and then its elements. `allowed` says the rest.
        starred = [n for pattern in patterns if STAR in pattern for n in (len(pattern), *pattern)]
        self.buffer = array("Q", [*starred, 0])
        self.patterns = u64s(self.buffer)
        self.picky = bool(self.needed or self.capped or starred)

    def need(self, tile: int, count: int) -> None:
        if count > self.least[tile & 63]:
            self.least[tile & 63] = count
            self.needed |= bit(tile & 63)

    def learn_from(self, pattern: Sequence[int]) -> None:
        fixed = [mask for mask in pattern if mask != STAR]
        self.shortest = max(self.shortest, min(len(fixed), MAX_WORD + 1))
        if STAR not in pattern:
            self.longest = min(self.longest, len(fixed))
        for place, mask in enumerate(pattern[:MAX_WORD]):
            if mask == STAR:
                break
            self.allowed[place] &= mask
        if STAR in pattern:
            for mask in set(fixed):
                if mask.bit_count() == 1:
                    self.need(lowest(mask), min(fixed.count(mask), MAX_WORD + 1))
            if pattern[len(pattern) - 1] != STAR:
                self.last &= pattern[len(pattern) - 1]

    def admits(self, word: bytes, rack_size: int) -> bool:
        """Whether a whole word passes. `rack_size` is -1 where there is no rack."""
        return len(word) <= MAX_WORD and self.accepts(u8s(word), len(word), rack_size)

    def accepts(self, word: Any, length: int, rack_size: int) -> bool:
        if length < self.shortest or (self.exact and length != rack_size):
            return False
        for place in range(length):
            if not self.allowed[place] & bit(word[place] & 63):
                return False
        todo = self.needed | self.capped
        while todo:
            tile = lowest(todo)
            todo &= todo - 1
            count = 0
            for place in range(length):
                count += word[place] == tile
            if count < self.least[tile] or (self.capped & bit(tile) and count > self.most[tile]):
                return False
        start = 0
        while self.patterns[start]:
            end = start + 1 + self.patterns[start]
            if not self.fits(start + 1, end, word, length):
                return False
            start = end
        return True

    def fits(self, at: int, end: int, word: Any, length: int) -> bool:
        """Match one pattern. Only the latest star is ever retried, so many stars stay quick."""
        star = -1
        place = retry = 0
        while place < length:
            if at < end and self.patterns[at] == FLAG:
                star, retry = at, place
                at += 1
            elif at < end and self.patterns[at] & bit(word[place] & 63):
                at += 1
                place += 1
            elif star < 0:
                return False
            else:
                retry += 1
                at, place = star + 1, retry
        while at < end and self.patterns[at] == FLAG:
            at += 1
        return at == end
