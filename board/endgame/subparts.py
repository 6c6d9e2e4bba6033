# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: which parts of a rack lie within which."""

from typing import Annotated

from wordrack.base.native import Ptr, c_class, c_only, i32, inline, isize, u8, u8s, u16, u16s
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

    def __init__(self, rack: RackParts) -> None:
        self.rack = rack
        self._row = rack.whole + 1
        self._buffers = [bytearray(2 * self._row * self._row), bytearray(self._row * self._row)]
        self._inner, self._holds = u16s(self._buffers[0]), u8s(self._buffers[1])
        self._add(0, 0)
        for n in range(rack.size):
            for part in range(rack.starts[n], rack.starts[n + 1]):
                self._describe(part, rack.one[rack.tiles[n]])

    @c_only
    def _describe(self, part: i32, last: i32) -> None:
        """Fill in a part from the one that lacks its last tile."""
        rest = part - last
        for inner in range(part + 1):
            if self.holds(rest, inner) or (inner >= last and self.holds(rest, inner - last)):
                self._add(part, inner)

    @inline
    def _add(self, part: i32, inner: i32) -> None:
        self._holds[part * self._row + inner] = True
        self._inner[part * self._row + self.counts[part]] = inner
        self.counts[part] += 1

    @inline
    def holds(self, part: i32, inner: i32) -> bool:
        return self._holds[part * self._row + inner] != 0

    @inline
    def nth(self, part: i32, n: i32) -> i32:
        """The nth of a part's own parts, which rise from the empty one to itself."""
        return self._inner[part * self._row + n]
