# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the constraints on a word that the walk can test without Python."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from wordrack.base.limits import MAX_TILES, MAX_WORD
from wordrack.base.native import (
    Ptr,
    bit,
    c_class,
    i32,
    inline,
    item,
    lowest,
    nogil,
    size_of,
    u8,
    u8s,
    u64,
)
from wordrack.lexicon.graph.tiles import (
    ALL_TILES,
    TILE_MASK,
    TILE_NUMBERS,
    has_tile,
    without_lowest,
)
from wordrack.lexicon.search.pattern import NO_NUMBER, STAR, Pattern

NO_RACK = -1  # as the size of a rack

_TOO_MANY = MAX_WORD + 1  # stands for every length or count that no word reaches
_PLACES_IN_A_SET = 64


@c_class
class Sieve:
    """Lengths, tiles, counts of tiles and patterns, and what follows from them for a prefix.

    A word must also pass one sieve of each of the `choices`, and fail the sieve `unless`.
    """

    shortest: i32
    longest: i32
    exact: bool  # whether a word must be as long as the rack
    needs_rack_size: bool  # whether it, or a sieve within it, is exact
    allowed: Annotated[list[u64], MAX_WORD + 1]  # by place; none past the end, which stops a walk
    last: u64  # the tiles that a word may end with
    needed: u64  # the tiles that have a `least`
    least: Annotated[list[i32], TILE_NUMBERS]
    capped: u64  # the tiles that have a `most`
    most: Annotated[list[i32], TILE_NUMBERS]
    needs_whole_word: bool  # whether `shortest` and `allowed` leave something to check
    # By place, the sets of earlier places that codewords give the same tile, and another tile:
    _twins: Annotated[list[u64], MAX_WORD]
    _rivals: Annotated[list[u64], MAX_WORD]
    _patterns: tuple[Pattern, ...]  # those that `allowed` does not settle
    _choices: tuple["AnySieve", ...]
    _unless: "Sieve | None"

    def __init__(
        self,
        shortest: int = 1,
        longest: int = MAX_WORD,
        tiles: int = ALL_TILES,
        least: Mapping[int, int] | None = None,
        most: Mapping[int, int] | None = None,
        patterns: Sequence[Pattern] = (),
        exact: bool = False,
        choices: Sequence[Sequence["Sieve"]] = (),
        unless: "Sieve | None" = None,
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
            self._cap(tile & TILE_MASK, count)
        for pattern in patterns:
            self._learn_from(pattern.places)
            self._learn_codeword(pattern.places, pattern.numbers)
        self._patterns = tuple([it for it in patterns if it.is_codeword or STAR in it.places])
        self._choices = tuple([AnySieve(sieves) for sieves in choices])
        self._unless = unless
        self.needs_rack_size = exact or (unless is not None and unless.needs_rack_size)
        for choice in map(list, choices):
            self._narrow_places_to(choice)
            self._narrow_counts_to(choice)
            self.needs_rack_size |= any(each.needs_rack_size for each in choice)
        for place in range(self.longest, MAX_WORD):
            self.allowed[place] = 0
        has_parts = bool(self._patterns or self._choices or unless)
        self.needs_whole_word = bool(self.needed or self.capped or exact or has_parts)

    def _need(self, tile: i32, count: int) -> None:
        if count > self.least[tile]:
            self.least[tile] = min(count, _TOO_MANY)
            self.needed |= bit(tile)

    def _cap(self, tile: i32, count: int) -> None:
        if not has_tile(self.capped, tile) or count < self.most[tile]:
            self.most[tile] = min(count, MAX_WORD)
            self.capped |= bit(tile)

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

    def _learn_codeword(self, pattern: Sequence[int], numbers: Sequence[int]) -> None:
        firsts: dict[int, int] = {}  # the place where each number first stands
        for place, number in enumerate(numbers[:_PLACES_IN_A_SET]):
            if pattern[place] == STAR:
                break
            if number in firsts:
                self._twins[place] |= bit(firsts[number])
            elif number != NO_NUMBER:
                for earlier in firsts.values():
                    self._rivals[place] |= bit(earlier)
                firsts[number] = place

    def _narrow_places_to(self, choice: list["Sieve"]) -> None:
        """Keep only the lengths, and the tiles at each place, that one of these sieves allows."""
        sieve: Sieve
        self.shortest = max(self.shortest, min([_TOO_MANY] + [each.shortest for each in choice]))
        self.longest = min(self.longest, max([0] + [each.longest for each in choice]))
        last: u64 = 0
        for sieve in choice:
            last |= sieve.last
        self.last &= last
        for place in range(MAX_WORD):
            tiles: u64 = 0
            for sieve in choice:
                tiles |= sieve.allowed[place]
            self.allowed[place] &= tiles

    def _narrow_counts_to(self, choice: list["Sieve"]) -> None:
        """Need and cap each tile as far as all of these sieves do."""
        sieve: Sieve
        for tile in range(MAX_TILES):
            least: i32 = _TOO_MANY
            most: i32 = 0
            for sieve in choice:
                least = min(least, sieve.least[tile])
                most = max(most, sieve.most[tile] if has_tile(sieve.capped, tile) else MAX_WORD)
            self._need(tile, least)
            if most < MAX_WORD:
                self._cap(tile, most)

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
        return (
            self._has_right_counts(word, length)
            and self._fits_patterns(word, length)
            and self._passes_choices(word, length, rack_size)
        )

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
        for n in range(size_of(self._patterns)):
            if not item(Pattern, self._patterns, n).fits(word, length):
                return False
        return True

    @nogil
    def _passes_choices(self, word: Ptr[u8], length: i32, rack_size: i32) -> bool:
        for n in range(size_of(self._choices)):
            if not item(AnySieve, self._choices, n).accepts(word, length, rack_size):
                return False
        return self._unless is None or not self._unless.accepts(word, length, rack_size)

    @inline
    def fits_codewords(self, prefix: Ptr[u8], place: i32) -> bool:
        """Whether the tile at this place agrees with those before it."""
        twins = self._twins[place]
        todo = twins | self._rivals[place]
        while todo:
            earlier = lowest(todo)
            todo = without_lowest(todo)
            if (prefix[earlier] == prefix[place]) != (twins & bit(earlier) != 0):
                return False
        return True


@c_class
class AnySieve:
    """Sieves of which a word must pass one."""

    _sieves: tuple[Sieve, ...]

    def __init__(self, sieves: Sequence[Sieve]) -> None:
        self._sieves = tuple(sieves)

    @nogil
    def accepts(self, word: Ptr[u8], length: i32, rack_size: i32) -> bool:
        for n in range(size_of(self._sieves)):
            if item(Sieve, self._sieves, n).accepts(word, length, rack_size):
                return True
        return False
