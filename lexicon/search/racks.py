# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: racks as the searches take them: the usual rack read quickly, and many in one batch."""

from collections.abc import Callable

from wordrack.base.limits import MAX_RACK
from wordrack.base.native import (
    Ptr,
    after,
    bytes_of,
    c_class,
    c_only,
    i32,
    inline,
    isize,
    u8,
    u8s,
    u32,
    u64,
    u64s,
    zeros,
)
from wordrack.lexicon.graph.tiles import BLANK

_ASCII_SIZE = 128
_U64_BYTES = 8


@c_class
class Batch:
    """Many racks, whose tiles can be reached without the GIL."""

    racks: list[bytes]
    count: isize
    _tiles: Ptr[u8]
    _starts: Ptr[u64]  # of each rack in `_tiles`, and then the end of the last
    _buffers: tuple[bytes, bytearray]

    def __init__(
        self, texts: list[object], table: bytes, read_other: Callable[[int], bytes]
    ) -> None:
        """`read_other(place)` reads a rack that `read_ascii_rack` cannot."""
        self.count = len(texts)
        self.racks = []
        starts = bytearray(_U64_BYTES * (self.count + 1))
        self._starts = u64s(starts)
        for n in range(self.count):
            rack: bytes = _ascii_rack(texts[n], table) or read_other(n)
            self.racks.append(rack)
            self._starts[n + 1] = self._starts[n] + len(rack)
        tiles = b"".join(self.racks)
        self._tiles = u8s(tiles)
        self._buffers = tiles, starts

    @inline
    def tiles(self, n: isize) -> Ptr[u8]:
        return after(self._tiles, self._starts[n])

    @inline
    def size(self, n: isize) -> i32:
        return self._starts[n + 1] - self._starts[n]


def read_ascii_rack(text: object, table: bytes) -> bytes | None:
    """The tiles of a rack of ASCII letters and blanks, or None. It saves 0.3 µs a rack.

    The table has the tile of each ASCII character, and a number above BLANK for those with none.
    """
    return _ascii_rack(text, table)


@c_only
def _ascii_rack(text: object, table: bytes) -> bytes | None:
    if type(text) is not str or len(table) < _ASCII_SIZE:
        return None
    letters: str = text
    if len(letters) > MAX_RACK:
        return None
    tiles = zeros(u8, MAX_RACK)
    for place in range(len(letters)):
        character: u32 = ord(letters[place])
        if character >= _ASCII_SIZE or table[character] > BLANK:
            return None
        tiles[place] = table[character]
    return bytes_of(tiles, 0, len(letters))
