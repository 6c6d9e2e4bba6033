# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the words that a search has found."""

from wordrack.base.native import (
    Ptr,
    bytes_of,
    c_class,
    c_only,
    i32,
    inline,
    isize,
    nogil,
    raises,
    release,
    resized,
    u8,
    u64,
)
from wordrack.lexicon.codes import (
    is_long,
    last_tile,
    long_code,
    long_length,
    long_start,
    without_last_tile,
)
from wordrack.lexicon.search.results import Results, new_results

USUAL_COUNT = 128  # room for the words of most racks


@c_class
class FoundWords:
    """Results whose codes are words, as codes.py lays them out."""

    results: Results
    long_tiles: Ptr[u8]  # of each long word, after its length
    _long_size: isize
    _long_room: isize

    def __dealloc__(self) -> None:
        release(self.long_tiles)

    @inline
    def clear(self) -> None:
        self.results.clear()
        self._long_size = 0

    @nogil
    @raises
    def keep_long(self, tiles: Ptr[u8], start: isize, length: i32) -> u64:
        """The code of a word of more than MAX_SHORT tiles."""
        place = self._long_size
        end = place + 1 + length
        if end > self._long_room:
            self.long_tiles = resized(u8, self.long_tiles, 2 * end)
            self._long_room = 2 * end
        self.long_tiles[place] = length
        for n in range(length):
            self.long_tiles[place + 1 + n] = tiles[start + n]
        self._long_size = end
        return long_code(place)

    @inline
    @raises
    def adopt(self, other: "FoundWords", code: u64) -> u64:
        """The code here of the word that has this code in the other list."""
        if not is_long(code):
            return code
        theirs = other.long_tiles
        return self.keep_long(theirs, long_start(code), long_length(code, theirs))

    @c_only
    def long_words(self) -> bytes:
        """The bytes that go with the codes of long words."""
        return bytes_of(self.long_tiles, 0, self._long_size) if self._long_size else b""

    @c_only
    def long_word(self, code: u64) -> bytes:
        """The same for a list of just this word."""
        if not is_long(code):
            return b""
        start = long_start(code)
        return bytes_of(self.long_tiles, start - 1, start + long_length(code, self.long_tiles))

    @nogil
    def spell(self, n: isize, tiles: Ptr[u8]) -> i32:
        """Put the tiles of word n into `tiles`, last first, and return how many they are."""
        code = self.results.codes[n]
        length: i32 = 0
        if is_long(code):
            length = long_length(code, self.long_tiles)
            for place in range(length):
                tiles[length - 1 - place] = self.long_tiles[long_start(code) + place]
            return length
        while code:
            tiles[length] = last_tile(code)
            code = without_last_tile(code)
            length += 1
        return length


@c_only
def no_words(room: isize) -> FoundWords:
    found: FoundWords = FoundWords.__new__(FoundWords)
    found.results = new_results(room)
    return found
