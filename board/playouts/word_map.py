# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the words by their letters, in any order."""

from typing import Annotated

from wordrack.base.limits import MAX_BOARD, MAX_BOARD_RACK
from wordrack.base.native import (
    Ptr,
    after,
    bit,
    c_class,
    c_only,
    i32,
    inline,
    isize,
    lowest,
    nogil,
    u8,
    u8s,
    u32,
    u32s,
    u64,
    u64s,
)
from wordrack.board.kernel.hashes import ALL_BITS, scrambled
from wordrack.lexicon.graph.dawg import Dawg
from wordrack.lexicon.graph.slots import ROOT, ends_word, next_tiles
from wordrack.lexicon.graph.tiles import BLANK, TILE_NUMBERS, without_lowest

_HEADROOM = MAX_BOARD.bit_length()  # bits, so that the keys of a word's letters add up in 64

# A key's low bits choose three marks in a filter's cell. The rest choose the cell, or a bucket.
_MARK_BITS = 6
_MARK_MASK = bit(_MARK_BITS) - 1
_INDEX_SHIFT = 3 * _MARK_BITS
_CELL_BYTES = 8
_WORDS_A_CELL = 6
_WORDS_A_BLANK_CELL = 1  # a word is there once for each of its letters

# A record has a word's key, its length and its letters.
_RECORD_BYTES = 32
_KEY_BYTES = 8
_LENGTH_AT = _KEY_BYTES
_LETTERS_AT = _LENGTH_AT + 1

assert _LETTERS_AT + MAX_BOARD <= _RECORD_BYTES, "the longest word fits a record"


@c_class
class WordMap:
    """The key of some letters is the sum of a random number for each, so anagrams share one.

    Bloom filters, which fit in the processor's cache, rule out most keys that have no word.
    """

    letter_keys: Annotated[list[u64], TILE_NUMBERS]  # 0 for a blank
    letter_count: i32
    _cells: Ptr[u64]  # the filters: for no blank, for one, and a full cell for more
    _first_cells: Annotated[list[isize], MAX_BOARD_RACK + 1]  # by the number of blanks
    _cell_masks: Annotated[list[u64], MAX_BOARD_RACK + 1]
    _starts: Ptr[u32]  # the first record of each bucket
    _bucket_mask: u64
    _records: Ptr[u8]
    _record_keys: Ptr[u64]  # the same memory
    _buffers: list[bytearray]

    # While it is built:
    _dawg: Dawg
    _longest: i32
    _word: Annotated[list[u8], MAX_BOARD]

    def __init__(self, dawg: Dawg, word_count: int, longest: i32) -> None:
        """Take the words of two to `longest` letters. `word_count` only sizes the tables."""
        self._dawg = dawg
        self._longest = min(longest, MAX_BOARD)
        self.letter_count = dawg.tile_count
        for letter in range(BLANK):
            self.letter_keys[letter] = scrambled(letter) >> _HEADROOM
        self._buffers = []
        self._make_filters(word_count)
        buckets: isize = _power_of_two(word_count)
        self._bucket_mask = buckets - 1
        self._starts = u32s(self._buffer(4 * (buckets + 1)))
        with nogil:
            self._walk(ROOT, 0, 0, is_counting=True)
            for bucket in range(buckets):
                self._starts[bucket + 1] += self._starts[bucket]
        records = self._buffer(_RECORD_BYTES * (int(self._starts[buckets]) + 1))
        self._records, self._record_keys = u8s(records), u64s(records)
        with nogil:
            self._walk(ROOT, 0, 0, is_counting=False)

    @inline
    def may_spell(self, key: u64, blanks: i32) -> bool:
        """False only if no word has just these letters and so many more."""
        marks = _marks(key)
        return self._cells[self._cell_of(key, blanks)] & marks == marks

    @inline
    def first_record(self, key: u64) -> isize:
        """The key's words lie from here to `end_record`, among those of other keys."""
        return self._starts[self._bucket_of(key)]

    @inline
    def end_record(self, key: u64) -> isize:
        return self._starts[self._bucket_of(key) + 1]

    @inline
    def has_key(self, record: isize, key: u64, length: i32) -> bool:
        its_key = self._record_keys[record * (_RECORD_BYTES // _KEY_BYTES)]
        return its_key == key and self._records[record * _RECORD_BYTES + _LENGTH_AT] == length

    @inline
    def letters_of(self, record: isize) -> Ptr[u8]:
        return after(self._records, record * _RECORD_BYTES + _LETTERS_AT)

    @inline
    def _cell_of(self, key: u64, blanks: i32) -> isize:
        cell: isize = key >> _INDEX_SHIFT & self._cell_masks[blanks]
        return self._first_cells[blanks] + cell

    @inline
    def _bucket_of(self, key: u64) -> isize:
        return key >> _INDEX_SHIFT & self._bucket_mask

    @c_only
    def _make_filters(self, word_count: int) -> None:
        exact: isize = _power_of_two(word_count // _WORDS_A_CELL)
        with_blank: isize = _power_of_two(word_count // _WORDS_A_BLANK_CELL)
        self._cells = u64s(self._buffer(_CELL_BYTES * (1 + exact + with_blank)))
        self._cells[0] = ALL_BITS
        self._first_cells[0], self._cell_masks[0] = 1, exact - 1
        self._first_cells[1], self._cell_masks[1] = 1 + exact, with_blank - 1

    @c_only
    def _buffer(self, size: isize) -> bytearray:
        buffer = bytearray(size)
        self._buffers.append(buffer)
        return buffer

    @nogil
    def _walk(self, slot: i32, length: i32, key: u64, is_counting: bool) -> None:
        """A counting sort in two walks. The second fills each bucket from its end to its start."""
        if length > 1 and ends_word(self._dawg.masks[slot]):
            if is_counting:
                self._count(key, length)
            else:
                self._store(key, length)
        todo: u64 = next_tiles(self._dawg.masks[slot]) if length < self._longest else 0
        while todo:
            letter = lowest(todo)
            todo = without_lowest(todo)
            self._word[length] = letter
            child = self._dawg.bases[slot] + letter
            self._walk(child, length + 1, key + self.letter_keys[letter], is_counting)

    @inline
    def _count(self, key: u64, length: i32) -> None:
        self._starts[self._bucket_of(key)] += 1
        self._cells[self._cell_of(key, 0)] |= _marks(key)
        for n in range(length):
            others = key - self.letter_keys[self._word[n]]
            self._cells[self._cell_of(others, 1)] |= _marks(others)

    @inline
    def _store(self, key: u64, length: i32) -> None:
        self._starts[self._bucket_of(key)] -= 1
        record = self.first_record(key)
        self._record_keys[record * (_RECORD_BYTES // _KEY_BYTES)] = key
        self._records[record * _RECORD_BYTES + _LENGTH_AT] = length
        letters = self.letters_of(record)
        for n in range(length):
            letters[n] = self._word[n]


@inline
def _marks(key: u64) -> u64:
    second = key >> _MARK_BITS
    third = second >> _MARK_BITS
    return bit(key & _MARK_MASK) | bit(second & _MARK_MASK) | bit(third & _MARK_MASK)


def _power_of_two(least: int) -> int:
    return 1 << least.bit_length()
