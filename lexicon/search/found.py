# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the words that a search has found."""

from ...base.native import Ptr, c_class, c_only, i32, isize, u8, u8s, u64
from .codes import is_long, last_tile, long_code, long_length, long_start, without_last_tile
from .results import Results, new_results

USUAL_COUNT = 128  # room for the words of most racks


@c_class
class FoundWords:
    """Results whose codes are words, as codes.py lays them out."""

    results: Results
    long_words: bytearray | None

    @c_only
    def keep_long(self, tiles: Ptr[u8], start: isize, length: i32) -> u64:
        """The code of a word of more than MAX_SHORT tiles."""
        if self.long_words is None:
            self.long_words = bytearray()
        code = long_code(len(self.long_words))
        self.long_words.append(length)
        for place in range(start, start + length):
            self.long_words.append(tiles[place])
        return code

    @c_only
    def copy_long(self, other: "FoundWords", code: u64) -> u64:
        """The code here of a long word that has this code in the other list."""
        theirs = u8s(other.long_words)
        return self.keep_long(theirs, long_start(code), long_length(code, theirs))

    @c_only
    def spell(self, n: isize, tiles: Ptr[u8]) -> i32:
        """Put the tiles of word n, in any order, into `tiles`, and return how many they are."""
        code = self.results.codes[n]
        length: i32 = 0
        if is_long(code):
            long_words = u8s(self.long_words)
            length = long_length(code, long_words)
            for place in range(length):
                tiles[place] = long_words[long_start(code) + place]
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
    found.long_words = None
    return found
