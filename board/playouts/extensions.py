# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: how a word on the board can grow into a longer one."""

from typing import Annotated

from wordrack.base.limits import MAX_BOARD
from wordrack.base.native import Ptr, bit, c_class, i32, inline, isize, lowest, nogil, u8, u64, u64s
from wordrack.board.kernel.hashes import ALL_BITS
from wordrack.board.playouts.word_map import WordMap
from wordrack.lexicon.graph.dawg import Dawg
from wordrack.lexicon.graph.slots import NO_SLOT, ROOT, ends_word, next_tiles
from wordrack.lexicon.graph.tiles import without_lowest

ANY_SHAPE = ALL_BITS
_MANY = 7  # letters on one side of a run, or more
_MAX_ENTRIES = bit(20)
_ENTRY_BYTES = 24

# The fields of an entry, which are sets of letters and of shapes.
_BEFORE = 0
_AFTER = 1
_SHAPES = 2
_FIELDS = 3


@c_class
class Extensions:
    """For each word, by its key, what surrounds it within longer words.

    Words may share an entry, which then allows what either does.
    """

    words: WordMap  # which gives the keys
    _entries: Ptr[u64]
    _mask: u64
    _buffer: bytearray

    # While it is built:
    _dawg: Dawg
    _longest: i32
    _word: Annotated[list[u8], MAX_BOARD]

    def __init__(self, dawg: Dawg, words: WordMap, word_count: int, longest: i32) -> None:
        entries = min(1 << word_count.bit_length(), _MAX_ENTRIES)
        self._mask = entries - 1
        self._buffer = bytearray(entries * _ENTRY_BYTES)
        self._entries = u64s(self._buffer)
        self._dawg = dawg
        self.words = words
        self._longest = min(longest, MAX_BOARD)
        with nogil:
            self._walk(ROOT, 0)

    @inline
    def letters_before(self, key: u64) -> u64:
        return self._entries[self._entry_of(key) + _BEFORE]

    @inline
    def letters_after(self, key: u64) -> u64:
        return self._entries[self._entry_of(key) + _AFTER]

    @inline
    def shapes(self, key: u64) -> u64:
        return self._entries[self._entry_of(key) + _SHAPES]

    @inline
    def _entry_of(self, key: u64) -> isize:
        return (key & self._mask) * _FIELDS

    @nogil
    def _walk(self, slot: i32, length: i32) -> None:
        if ends_word(self._dawg.masks[slot]):
            for start in range(length - 1):
                self._note_words_within(start, length)
        todo: u64 = next_tiles(self._dawg.masks[slot]) if length < self._longest else 0
        while todo:
            letter = lowest(todo)
            todo = without_lowest(todo)
            self._word[length] = letter
            self._walk(self._dawg.bases[slot] + letter, length + 1)

    @inline
    def _note_words_within(self, start: i32, length: i32) -> None:
        """Note the words that begin at `start` in the word of this length."""
        slot: i32 = ROOT
        key: u64 = 0
        for end in range(start + 1, length + 1):
            slot = self._dawg.child(slot, self._word[end - 1])
            if slot == NO_SLOT:
                return
            key += self.words.letter_keys[self._word[end - 1]]
            if ends_word(self._dawg.masks[slot]):
                entry = self._entry_of(key)
                self._entries[entry + _SHAPES] |= shape(start, length - end)
                if start:
                    self._entries[entry + _BEFORE] |= bit(self._word[start - 1])
                if end < length:
                    self._entries[entry + _AFTER] |= bit(self._word[end])


@inline
def shape(before: i32, after: i32) -> u64:
    """As a set of one, the shape of a word with so many letters on each side of a run."""
    return bit(min(before, _MANY) * (_MANY + 1) + min(after, _MANY))
