# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: a growing list of scored codes, which is ranked without making objects."""

from ...base.native import (
    Ptr,
    after,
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
_ENTRY_BYTES = 16
_KEY_BITS = 64
_DIGIT_BITS = 8  # of a key, sorted in one pass
_DIGITS = bit(_DIGIT_BITS)


@c_class
class Results:
    """Two columns. What a code stands for, a word or a move, is up to whoever adds it."""

    count: isize
    codes: Ptr[u64]  # both columns move when the list grows or is ranked
    scores: Ptr[i64]
    _room: isize
    _buffer: bytearray

    def __init__(self, room: isize) -> None:
        self.allocate(room)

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
        """Sort by score, highest first and ties as they came."""
        self._sort(False)

    @nogil
    @raises
    def sort_by_code(self) -> None:
        """Lowest first and ties as they came. The codes must leave their top bit clear."""
        self._sort(True)

    @inline
    @raises
    def _sort(self, by_code: bool) -> None:
        """A radix sort, which for scores is mostly of one pass."""
        if self.count <= 1:
            return
        first = last = _key(self.codes[0], self.scores[0], by_code)
        for n in range(self.count):
            key = _key(self.codes[n], self.scores[n], by_code)
            first, last = min(first, key), max(last, key)
        spread: u64 = last - first
        shift: i32 = 0
        while shift < _KEY_BITS and spread >> shift:
            last_digit: i32 = _DIGITS - 1 if spread >> shift >= _DIGITS else spread >> shift
            with gil:
                self._sort_by_digit(by_code, first, shift, last_digit)
            shift += _DIGIT_BITS

    @c_only
    def _sort_by_digit(self, by_code: bool, first: i64, shift: i32, last_digit: i32) -> None:
        count, codes, scores = self.count, self.codes, self.scores
        starts = zeros(u32, _DIGITS + 1)
        for n in range(count):
            starts[_digit(_key(codes[n], scores[n], by_code) - first, shift) + 1] += 1
        for digit in range(last_digit):
            starts[digit + 1] += starts[digit]
        _keep_alive = self._buffer
        self.allocate(count)
        for n in range(count):
            code, score = codes[n], scores[n]
            digit = _digit(_key(code, score, by_code) - first, shift)
            place = starts[digit]
            starts[digit] = place + 1
            self.codes[place] = code
            self.scores[place] = score

    @nogil
    @raises
    def _grow(self, room: isize) -> None:
        codes, scores = self.codes, self.scores
        with gil:
            _keep_alive = self._buffer
            self.allocate(room)
            for n in range(self.count):
                self.codes[n] = codes[n]
                self.scores[n] = scores[n]

    @c_only
    def allocate(self, room: isize) -> None:
        """Give the list new columns, with nothing written in them."""
        if room > _MAX_ROOM:
            raise MemoryError
        self._room = max(room, 1)
        self._buffer = scratch(_ENTRY_BYTES * self._room)
        self.codes = u64s(self._buffer)
        self.scores = after(i64s(self._buffer), self._room)


@c_only
def new_results(room: isize) -> Results:
    """`Results(room)`, without the cost of a Python call."""
    results: Results = Results.__new__(Results)
    results.allocate(room)
    return results


@inline
def _key(code: u64, score: i64, by_code: bool) -> i64:
    """What to sort by, lowest first."""
    if by_code:
        return code
    return -score


@inline
def _digit(key: u64, shift: i32) -> i32:
    return (key >> shift) & (_DIGITS - 1)
