# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: matching a whole word with a pattern, which may be a codeword."""

from array import array
from collections.abc import Sequence

from wordrack.base.limits import MAX_TILES
from wordrack.base.native import Ptr, bit, c_class, i32, i32s, nogil, u8, u64, u64s, zeros
from wordrack.lexicon.graph.tiles import TILE_MASK, TILE_NUMBERS, has_tile

STAR = bit(MAX_TILES)  # any run of tiles; every other place of a pattern is a set of tiles
NO_NUMBER = -1

_NO_STAR = -1


@c_class
class Pattern:
    """In a codeword some places have numbers, counted from 0 in the order in which they appear.

    Places with one number hold one tile, and places with different numbers different tiles.
    """

    places: list[int]
    numbers: list[int]
    is_codeword: bool
    _size: i32
    _places: Ptr[u64]
    _numbers: Ptr[i32]
    _place_buffer: "array[int]"
    _number_buffer: "array[int]"

    def __init__(self, places: Sequence[int], numbers: Sequence[int] = ()) -> None:
        self.places = list(places)
        self.numbers = list(numbers) or [NO_NUMBER] * len(places)
        if not places or len(self.numbers) != len(places):
            raise ValueError("not a pattern")
        self.is_codeword = max(self.numbers) != NO_NUMBER
        self._size = len(places)
        self._place_buffer = array("Q", self.places)
        self._number_buffer = array("i", self.numbers)
        self._places, self._numbers = u64s(self._place_buffer), i32s(self._number_buffer)

    @nogil
    def fits(self, word: Ptr[u8], length: i32) -> bool:
        if not self._fits_places(word, length):
            return False
        if not self.is_codeword:
            return True
        key = zeros(u8, TILE_NUMBERS)
        return self._decodes(0, word, 0, length, key, 0, 0)

    @nogil
    def _fits_places(self, word: Ptr[u8], length: i32) -> bool:
        """Only the latest star is ever retried, so many stars stay quick."""
        star: i32 = _NO_STAR
        at, place, retry = 0, 0, 0
        while place < length:
            if at < self._size and self._places[at] == STAR:
                star, retry = at, place
                at += 1
            elif at < self._size and has_tile(self._places[at], word[place] & TILE_MASK):
                at += 1
                place += 1
            elif star == _NO_STAR:
                return False
            else:
                retry += 1
                at, place = star + 1, retry
        while at < self._size and self._places[at] == STAR:
            at += 1
        return at == self._size

    @nogil
    def _decodes(
        self, at: i32, word: Ptr[u8], place: i32, length: i32, key: Ptr[u8], known: i32, taken: u64
    ) -> bool:
        """Whether the pattern from `at` matches the word from `place`.

        `key` has the tiles of the first `known` numbers, and `taken` the same as a set.
        """
        while at < self._size and self._places[at] != STAR:
            if place == length or not has_tile(self._places[at], word[place] & TILE_MASK):
                return False
            tile: u8 = word[place] & TILE_MASK
            number = self._numbers[at]
            if number >= known:
                if has_tile(taken, tile):
                    return False
                key[known] = tile
                known += 1
                taken |= bit(tile)
            elif number > NO_NUMBER and key[number] != tile:
                return False
            at += 1
            place += 1
        if at == self._size:
            return place == length
        while place <= length:
            if self._decodes(at + 1, word, place, length, key, known, taken):
                return True
            place += 1
        return False
