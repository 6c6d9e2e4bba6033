# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: what is known of the positions so far, shared by all the threads of a search."""

import mmap
from contextlib import suppress
from typing import Annotated

from wordrack.base.native import Ptr, bit, c_class, i32, i64, i64s, inline, isize, nogil, u64
from wordrack.board.endgame.gains import INFINITY, move_key
from wordrack.board.kernel.codes import CodedMove
from wordrack.board.kernel.hashes import mixed

# An entry's words. The seal is the exclusive or of the key and the other three, so an entry that
# two threads wrote at once fits no key, and no lock is needed.
_SEAL = 0
_FLOOR = 1
_CEILING = 2
_NOTES = 3
_ENTRY_WORDS = 4
_BUCKET_WORDS = 2 * _ENTRY_WORDS  # a cache line
_WORD_BYTES = 8

# The notes:  the best move's tag | the work | the ceiling's depth | the floor's depth
_DEPTH_BITS = 8
_DEPTH_MASK = bit(_DEPTH_BITS) - 1
_WORK_SHIFT = 2 * _DEPTH_BITS
_MAX_WORK = bit(24) - 1
_TAG_SHIFT = _WORK_SHIFT + _MAX_WORK.bit_length()
_TAG_MASK = bit(63 - _TAG_SHIFT) - 1

PROVED = _DEPTH_MASK  # as a depth: the bound holds to the end of the game
NO_TAG = 0
MAX_BUCKETS = bit(22)  # 256 MB
_FIRST_BUCKETS = bit(8)
_BUSY_KEYS = bit(12)
_KEY_MASK = bit(63) - 1


@inline
def tag_of(move: CodedMove) -> i32:
    """Enough of a move to pick it out again, as a rule."""
    return (mixed(move_key(move), 1) & _TAG_MASK) | 1


@c_class
class Transpositions:
    """A transposition table. Fresh memory is slow, so it starts small and doubles."""

    is_stopped: bool  # which every search looks at now and then
    words: Ptr[i64]
    buckets: isize
    _max_buckets: isize
    _memory: object
    _busy: Annotated[list[u64], _BUSY_KEYS]

    def __init__(self, max_buckets: isize = MAX_BUCKETS) -> None:
        if max_buckets < 1 or max_buckets & (max_buckets - 1):
            raise ValueError("not a power of two")
        self._memory = memory = mmap.mmap(
            -1, max_buckets * _BUCKET_WORDS * _WORD_BYTES, access=mmap.ACCESS_COPY
        )
        with suppress(AttributeError, OSError):  # where there are large pages, look-ups are faster
            memory.madvise(mmap.MADV_HUGEPAGE)
        self.words = i64s(memory)
        self._max_buckets = max_buckets
        self.buckets = min(_FIRST_BUCKETS, max_buckets)

    def stop(self) -> None:
        self.is_stopped = True

    @inline
    def bucket_of(self, key: u64) -> isize:
        return (key & (self.buckets - 1)) * _BUCKET_WORDS

    @nogil
    def grow(self) -> None:
        """Double, if there is room. What other threads write meanwhile may be lost, but no more."""
        buckets = self.buckets
        if buckets == self._max_buckets:
            return
        words, half = self.words, buckets * _BUCKET_WORDS
        self.buckets = 2 * buckets
        for entry in range(0, half, _ENTRY_WORDS):
            key = words[entry + _SEAL] ^ words[entry + _FLOOR]
            if (key ^ words[entry + _CEILING] ^ words[entry + _NOTES]) & buckets:
                for word in range(entry, entry + _ENTRY_WORDS):
                    words[half + word] = words[word]
                    words[word] = 0

    @inline
    def is_busy(self, key: u64) -> bool:
        """Whether some thread seems to be searching the position."""
        return self._busy[key & (_BUSY_KEYS - 1)] == key

    @inline
    def set_busy(self, key: u64, is_busy: bool) -> None:
        self._busy[key & (_BUSY_KEYS - 1)] = key if is_busy else 0


@c_class
class Bounds:
    """One thread's copy of what the table has on a position: bounds on its value, and a move."""

    floor: i64
    ceiling: i64
    floor_depth: i32  # how far ahead the search that found it looked
    ceiling_depth: i32
    tag: i32
    _work: i64  # how many positions that took. Of two entries, the cheaper makes way.
    _table: Transpositions
    _place: isize  # where it was, or would go
    _added: isize  # since this thread last made the table grow

    def __init__(self, table: Transpositions) -> None:
        self._table = table

    @inline
    def load(self, key: u64) -> bool:
        """Say whether the position is known."""
        first = self._table.bucket_of(key)
        second = first + _ENTRY_WORDS
        if self._load_from(first, key & _KEY_MASK) or self._load_from(second, key & _KEY_MASK):
            return True
        words = self._table.words
        is_cheaper: bool = _work_of(words[second + _NOTES]) < _work_of(words[first + _NOTES])
        self._place = second if is_cheaper else first
        self.floor, self.ceiling = -INFINITY, INFINITY
        self.floor_depth = self.ceiling_depth = self._work = 0
        self.tag = NO_TAG
        return False

    @inline
    def _load_from(self, place: isize, key: i64) -> bool:
        words = self._table.words
        floor, ceiling = words[place + _FLOOR], words[place + _CEILING]
        notes = words[place + _NOTES]
        if words[place + _SEAL] ^ floor ^ ceiling ^ notes != key:
            return False
        self._place = place
        self.floor, self.ceiling = floor, ceiling
        self.floor_depth = notes & _DEPTH_MASK
        self.ceiling_depth = (notes >> _DEPTH_BITS) & _DEPTH_MASK
        self._work = _work_of(notes)
        self.tag = notes >> _TAG_SHIFT
        return True

    @nogil
    def store_floor(self, key: u64, floor: i64, depth: i32, tag: i32, work: i64) -> None:
        self._open(key)
        self.floor, self.floor_depth, self.tag = floor, depth, tag
        if self.ceiling < floor:
            self.ceiling, self.ceiling_depth = INFINITY, 0
        self._save(key & _KEY_MASK, work)

    @nogil
    def store_ceiling(self, key: u64, ceiling: i64, depth: i32, work: i64) -> None:
        self._open(key)
        self.ceiling, self.ceiling_depth = ceiling, depth
        if self.floor > ceiling:
            self.floor, self.floor_depth = -INFINITY, 0
        self._save(key & _KEY_MASK, work)

    @inline
    def _open(self, key: u64) -> None:
        if self._added > self._table.buckets >> 1:
            self._table.grow()
            self._added = 0
        self._added += not self.load(key)

    @inline
    def _save(self, key: i64, work: i64) -> None:
        notes: i64 = self.tag
        notes = notes << _TAG_SHIFT | min(self._work + work, _MAX_WORK) << _WORK_SHIFT
        notes |= self.ceiling_depth << _DEPTH_BITS | self.floor_depth
        words = self._table.words
        words[self._place + _FLOOR] = self.floor
        words[self._place + _CEILING] = self.ceiling
        words[self._place + _NOTES] = notes
        words[self._place + _SEAL] = key ^ self.floor ^ self.ceiling ^ notes


@inline
def _work_of(notes: i64) -> i64:
    return (notes >> _WORK_SHIFT) & _MAX_WORK
