# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: a growing list of scored codes, which is ranked without making objects."""

from wordrack.base.native import (
    Ptr,
    bit,
    c_class,
    c_only,
    gil,
    i32,
    i64,
    inline,
    isize,
    nogil,
    raises,
    release,
    resized,
    u32,
    u64,
    zeros,
)

_MAX_ROOM = bit(31)
_KEY_BITS = 64
_DIGIT_BITS = 8  # of a key, sorted in one pass
_DIGITS = bit(_DIGIT_BITS)


@c_class
class Results:
    """Two columns. What a code stands for, a word or a move, is up to whoever adds it.

    It grows and is sorted without the GIL.
    """

    count: isize
    codes: Ptr[u64]  # both columns move when the list grows or is ranked
    scores: Ptr[i64]
    _room: isize
    _spare_codes: Ptr[u64]  # to sort into
    _spare_scores: Ptr[i64]
    _spare_room: isize

    def __init__(self, room: isize) -> None:
        self.reserve(room)

    def __dealloc__(self) -> None:
        release(self.codes)
        release(self.scores)
        release(self._spare_codes)
        release(self._spare_scores)

    @inline
    @raises
    def add(self, code: u64, score: i64) -> None:
        self.reserve(1)
        self.codes[self.count] = code
        self.scores[self.count] = score
        self.count += 1

    @inline
    @raises
    def reserve(self, more: isize) -> None:
        """Make room for `more` entries, which can then be written straight into the columns."""
        if self.count + more > self._room:
            self._grow(2 * self._room + more)

    @inline
    def clear(self) -> None:
        self.count = 0

    @nogil
    @raises
    def trim(self) -> None:
        """Give back the memory that sorting took."""
        self._resize_spares(0)

    @nogil
    @raises
    def rank(self) -> None:
        """Sort by score, highest first and ties as they came. Mostly one radix pass will do."""
        if self.count <= 1:
            return
        lowest = highest = self.scores[0]
        for n in range(self.count):
            lowest, highest = min(lowest, self.scores[n]), max(highest, self.scores[n])
        if self._spare_room < self._room:
            self._resize_spares(self._room)
        spread: u64 = highest - lowest
        shift: i32 = 0
        while shift < _KEY_BITS and spread >> shift:
            last_digit: i32 = _DIGITS - 1 if spread >> shift >= _DIGITS else spread >> shift
            self._sort_by_digit(highest, shift, last_digit)
            shift += _DIGIT_BITS

    @inline
    def _sort_by_digit(self, highest: i64, shift: i32, last_digit: i32) -> None:
        count, codes, scores = self.count, self.codes, self.scores
        new_codes, new_scores = self._spare_codes, self._spare_scores
        starts = zeros(u32, _DIGITS + 1)
        for n in range(count):
            starts[_digit(highest - scores[n], shift) + 1] += 1
        for digit in range(last_digit):
            starts[digit + 1] += starts[digit]
        for n in range(count):
            code, score = codes[n], scores[n]
            digit = _digit(highest - score, shift)
            place = starts[digit]
            starts[digit] = place + 1
            new_codes[place] = code
            new_scores[place] = score
        self.codes, self._spare_codes = new_codes, codes
        self.scores, self._spare_scores = new_scores, scores

    @nogil
    @raises
    def _grow(self, room: isize) -> None:
        if room > _MAX_ROOM:
            with gil:
                raise MemoryError
        self.codes = resized(u64, self.codes, room)
        self.scores = resized(i64, self.scores, room)
        self._room = room

    @nogil
    @raises
    def _resize_spares(self, room: isize) -> None:
        self._spare_room = 0
        self._spare_codes = resized(u64, self._spare_codes, room)
        self._spare_scores = resized(i64, self._spare_scores, room)
        self._spare_room = room


@c_only
def new_results(room: isize) -> Results:
    """`Results(room)`, without the cost of a Python call."""
    results: Results = Results.__new__(Results)
    results.reserve(room)
    return results


@inline
def _digit(key: u64, shift: i32) -> i32:
    return (key >> shift) & (_DIGITS - 1)
