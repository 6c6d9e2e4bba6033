"""Kernel: a growing list of scored codes, which is ranked without making objects."""

from ...base.native import (
    Ptr,
    bit,
    c_class,
    c_only,
    gil,
    i32,
    i64,
    i64s,
    inline,
    isize,
    nogil,
    raises,
    scratch,
    u32,
    u64,
    u64s,
    zeros,
)

_MAX_ROOM = bit(31)
_CELL_BYTES = 8
_SCORE_BITS = 64
_DIGIT_BITS = 8  # of a score, sorted in one pass
_DIGITS = bit(_DIGIT_BITS)


@c_class
class Results:
    """Two columns. What a code stands for, a word or a move, is up to whoever adds it."""

    count: isize
    codes: Ptr[u64]  # both columns move when the list grows or is ranked
    scores: Ptr[i64]
    _room: isize
    _code_buffer: bytearray
    _score_buffer: bytearray

    def __init__(self, room: isize) -> None:
        self._allocate(max(room, 1))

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

    def entry(self, n: isize) -> tuple[int, int]:
        """A code and its score, for Python, which cannot see the columns."""
        if not 0 <= n < self.count:
            raise IndexError("there are not that many")
        return self.codes[n], self.scores[n]

    @nogil
    @raises
    def rank(self) -> None:
        """Sort by score, highest first and ties as they came: a radix sort, mostly of one pass."""
        if self.count <= 1:
            return
        top = bottom = self.scores[0]
        for n in range(self.count):
            top = max(top, self.scores[n])
            bottom = min(bottom, self.scores[n])
        spread: u64 = top - bottom
        shift: i32 = 0
        while shift < _SCORE_BITS and spread >> shift:
            with gil:
                self._rank_by_digit(top, shift, min(spread >> shift, _DIGITS - 1))
            shift += _DIGIT_BITS

    @c_only
    def _rank_by_digit(self, top: i64, shift: i32, last_digit: i32) -> None:
        count, codes, scores = self.count, self.codes, self.scores
        starts = zeros(u32, _DIGITS + 1)
        for n in range(count):
            starts[_digit(top - scores[n], shift) + 1] += 1
        for digit in range(last_digit):
            starts[digit + 1] += starts[digit]
        _keep_alive = self._code_buffer, self._score_buffer
        self._allocate(count)
        for n in range(count):
            digit = _digit(top - scores[n], shift)
            place = starts[digit]
            starts[digit] += 1
            self.codes[place] = codes[n]
            self.scores[place] = scores[n]

    @nogil
    @raises
    def _grow(self, room: isize) -> None:
        codes, scores = self.codes, self.scores
        with gil:
            _keep_alive = self._code_buffer, self._score_buffer
            self._allocate(room)
            for n in range(self.count):
                self.codes[n] = codes[n]
                self.scores[n] = scores[n]

    @c_only
    def _allocate(self, room: isize) -> None:
        if room > _MAX_ROOM:
            raise MemoryError
        self._code_buffer = scratch(_CELL_BYTES * room)
        self._score_buffer = scratch(_CELL_BYTES * room)
        self.codes = u64s(self._code_buffer)
        self.scores = i64s(self._score_buffer)
        self._room = room


@inline
def _digit(gap: u64, shift: i32) -> i32:
    return (gap >> shift) & (_DIGITS - 1)
