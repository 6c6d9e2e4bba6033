# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: a growing list of moves."""

from wordrack.base.native import Ptr, c_class, inline, isize, nogil, raises, release, resized
from wordrack.board.kernel.codes import CodedMove


@c_class
class MoveList:
    """It grows without the GIL."""

    count: isize
    items: Ptr[CodedMove]  # which move when it grows
    _room: isize

    def __dealloc__(self) -> None:
        release(self.items)

    @inline
    @raises
    def add(self, move: CodedMove) -> None:
        self.reserve(1)
        self.items[self.count] = move
        self.count += 1

    @inline
    @raises
    def reserve(self, more: isize) -> None:
        """Make room for `more` moves, which can then be written straight into the items."""
        if self.count + more > self._room:
            self._grow(2 * self._room + more)

    @nogil
    @raises
    def _grow(self, room: isize) -> None:
        self.items = resized(CodedMove, self.items, room)
        self._room = room
