# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: ridge regression, for an outcome that is the sum of a few weights among many."""

from array import array
from collections.abc import Sequence

from wordrack.base.native import Ptr, c_class, floats, i32, inline, isize, nogil


@c_class
class Regression:
    """It keeps only the normal equations: a row for each weight, whose last cell is its total."""

    _size: isize
    _cells: Ptr[float]
    _buffer: "array[float]"

    def __init__(self, size: isize) -> None:
        self._size = size
        self._buffer = array("d", [0]) * (size * (size + 1))
        self._cells = floats(self._buffer)

    @inline
    def add(self, numbers: Ptr[i32], count: i32, outcome: float) -> None:
        """Take an outcome, and the numbers of the weights that it is the sum of."""
        for n in range(count):
            row: isize = numbers[n] * (self._size + 1)
            self._cells[row + self._size] += outcome
            for other in range(count):
                self._cells[row + numbers[other]] += 1

    def fade(self, share: float) -> None:
        """Let all the outcomes so far count for only a share of what they did."""
        for cell in range(self._size * (self._size + 1)):
            self._cells[cell] *= share

    def solve(self, guesses: Sequence[float], trusts: Sequence[float]) -> list[float]:
        """The weights that fit best, if each one's guess counts as so many outcomes, above 0."""
        size, width = self._size, self._size + 1
        buffer = self._buffer[:]
        cells = floats(buffer)
        for row in range(size):
            cells[row * width + row] += trusts[row]
            cells[row * width + size] += trusts[row] * guesses[row]
        with nogil:
            _eliminate(cells, size)
        return [cells[row * width + size] for row in range(size)]


@nogil
def _eliminate(cells: Ptr[float], size: isize) -> None:
    """Gauss's method, which leaves the answers in the last column.

    The rows are symmetric and positive definite, so it needs no pivots and only their upper half.
    """
    width = size + 1
    for top in range(size):
        for row in range(top + 1, size):
            factor = cells[top * width + row] / cells[top * width + top]
            for column in range(row, width if factor else 0):
                cells[row * width + column] -= factor * cells[top * width + column]
    for row in range(size - 1, -1, -1):
        for column in range(row + 1, size):
            cells[row * width + size] -= cells[row * width + column] * cells[column * width + size]
        cells[row * width + size] /= cells[row * width + row]
