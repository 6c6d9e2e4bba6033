# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: which parts of a rack lie within which."""

from typing import Annotated

from wordrack.base.native import (
    Ptr,
    after,
    bit,
    c_class,
    i32,
    inline,
    isize,
    nogil,
    u8,
    u8s,
    u16,
    u16s,
)
from wordrack.board.kernel.rack_parts import MAX_PARTS, RackParts


@c_class
class Subparts:
    rack: RackParts
    counts: Annotated[list[i32], MAX_PARTS]  # by part, how many parts it has itself

    # By part, and then in a row with room for every part:
    _row: isize
    _inner: Ptr[u16]
    _holds: Ptr[u8]
    _buffers: list[bytearray]

    def __init__(self, rack: RackParts, largest: i32) -> None:
        """`largest` is the most tiles that the rack will hold."""
        self.rack = rack
        self._row = bit(largest)
        self._buffers = [bytearray(2 * self._row * self._row), bytearray(self._row * self._row)]
        self._inner, self._holds = u16s(self._buffers[0]), u8s(self._buffers[1])
        self._holds[0] = self.counts[0] = 1

    @nogil
    def read(self) -> None:
        """Follow the tiles that are now on the rack."""
        for n in range(self.rack.size):
            for part in range(self.rack.starts[n], self.rack.starts[n + 1]):
                self._describe(part, self.rack.one[self.rack.tiles[n]])

    @inline
    def _describe(self, part: i32, last: i32) -> None:
        """Fill in a part from the one that lacks its last tile."""
        holds = after(self._holds, part * self._row)
        inner_parts = after(self._inner, part * self._row)
        rest = part - last
        for inner in range(self.rack.whole + 1):
            holds[inner] = self.holds(rest, inner)
        for n in range(self.counts[rest]):
            holds[self.nth(rest, n) + last] = True
        count: i32 = 0
        for inner in range(part + 1):
            inner_parts[count] = inner
            count += holds[inner]
        self.counts[part] = count

    @inline
    def holds(self, part: i32, inner: i32) -> bool:
        return self._holds[part * self._row + inner] != 0

    @inline
    def nth(self, part: i32, n: i32) -> i32:
        """The nth of a part's own parts, which rise from the empty one to itself."""
        return self._inner[part * self._row + n]
