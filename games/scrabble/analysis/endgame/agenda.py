# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the moves that each ply has yet to try, likeliest first."""

from .....base.native import c_class, i64, inline, isize, nogil, raises
from .....lexicon.search.results import Results


@c_class
class Agenda:
    """A stack of heaps. Each call names where the top one starts.

    A heap beats sorting, since the first move is often the only one that is tried.
    """

    _items: Results  # the moves' numbers and priorities

    def __init__(self) -> None:
        self._items = Results(0)

    @inline
    def size(self) -> isize:
        return self._items.count

    @inline
    @raises
    def add(self, move: isize, priority: i64) -> None:
        self._items.add(move, priority)

    @nogil
    def arrange(self, start: isize) -> None:
        """Make a heap of the moves that were added."""
        for n in range(((self.size() - start) >> 1) - 1, -1, -1):
            self._sink(start, start + n)

    @inline
    def first(self, start: isize) -> isize:
        return self._items.codes[start]

    @inline
    def first_priority(self, start: isize) -> i64:
        return self._items.scores[start]

    @inline
    def demote_first(self, start: isize, priority: i64) -> None:
        self._items.scores[start] = priority
        self._sink(start, start)

    @inline
    def drop_first(self, start: isize) -> None:
        self._items.count -= 1
        self._items.codes[start] = self._items.codes[self.size()]
        self.demote_first(start, self._items.scores[self.size()])

    @inline
    def drop_all(self, start: isize) -> None:
        self._items.count = start

    @nogil
    def _sink(self, start: isize, hole: isize) -> None:
        moves, priorities = self._items.codes, self._items.scores
        move, priority = moves[hole], priorities[hole]
        while True:
            child: isize = 2 * hole - start + 1
            if child + 1 < self.size():
                child += priorities[child + 1] > priorities[child]
            if child >= self.size() or priorities[child] <= priority:
                break
            moves[hole], priorities[hole] = moves[child], priorities[child]
            hole = child
        moves[hole], priorities[hole] = move, priority
