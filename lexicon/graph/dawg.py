# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the packed DAWG."""

from struct import calcsize
from typing import Any

from wordrack.base.limits import MAX_TILES, MAX_WORD
from wordrack.base.native import COMPILED as COMPILED
from wordrack.base.native import (
    Ptr,
    bytes_of,
    c_class,
    c_only,
    i32,
    inline,
    isize,
    lowest,
    nogil,
    u8,
    u8s,
    u32,
    u32s,
    u64,
    u64s,
)
from wordrack.lexicon.graph.slots import (
    COLUMNS,
    MAX_SLOTS,
    MIN_SLOTS,
    NO_SLOT,
    ROOT,
    ends_word,
    next_tiles,
)
from wordrack.lexicon.graph.tiles import has_tile, without_lowest


@c_class
class Dawg:
    """A graph of words, in which each arc has a slot that describes the node it leads to."""

    arrays: memoryview
    tile_count: i32
    masks: Ptr[u64]  # the tiles that may come next, and whether a word ends here
    reach: Ptr[u64]  # the tiles anywhere below
    bases: Ptr[u32]  # plus a tile, the slot that the tile leads to
    shortest: Ptr[u8]  # how many tiles it is to the nearest word below
    longest: Ptr[u8]  # and to the farthest

    def __init__(self, arrays: Any, tile_count: int) -> None:
        self.arrays = memoryview(arrays)
        size, spare = divmod(len(self.arrays), sum(map(calcsize, COLUMNS.values())))
        if spare or not MIN_SLOTS <= size <= MAX_SLOTS or not 0 < tile_count <= MAX_TILES:
            raise ValueError("not a DAWG")
        self.tile_count = tile_count
        columns = _columns(self.arrays, size)
        self.masks = u64s(columns["masks"])
        self.reach = u64s(columns["reach"])
        self.bases = u32s(columns["bases"])
        self.shortest = u8s(columns["shortest"])
        self.longest = u8s(columns["longest"])
        if not self._stays_inside(size):
            raise ValueError("a DAWG whose arcs lead outside it")

    @nogil
    def _stays_inside(self, size: isize) -> bool:
        """Whether every arc leads to a slot. The kernels rely on this instead of bounds checks."""
        for slot in range(size):
            if next_tiles(self.masks[slot]) >> self.tile_count:
                return False
            if self.bases[slot] > size - self.tile_count:
                return False
        return True

    @inline
    def child(self, slot: i32, tile: i32) -> i32:
        """The slot that one of the alphabet's tiles leads to, or NO_SLOT."""
        if not has_tile(self.masks[slot], tile):
            return NO_SLOT
        return self.bases[slot] + tile

    @inline
    def is_word(self, slot: i32) -> bool:
        """Whether a word ends at the slot, which may be NO_SLOT."""
        return slot != NO_SLOT and ends_word(self.masks[slot])

    @c_only
    def follow(self, slot: i32, tiles: bytes) -> i32:
        """The slot that the tiles lead to, or NO_SLOT."""
        tile: u8
        for tile in tiles:
            if slot == NO_SLOT or tile >= self.tile_count:
                return NO_SLOT
            slot = self.child(slot, tile)
        return slot

    def has(self, tiles: bytes) -> bool:
        return self.is_word(self.follow(ROOT, tiles))

    def fillers(self, before: bytes, after: bytes) -> bytes:
        """The tiles that make a word when put between `before` and `after`."""
        gap = self.follow(ROOT, before)
        if gap == NO_SLOT:
            return b""
        found = bytearray()
        todo = next_tiles(self.masks[gap])
        while todo:
            tile = lowest(todo)
            todo = without_lowest(todo)
            if self.is_word(self.follow(self.child(gap, tile), after)):
                found.append(tile)
        return bytes(found)

    def words(self, prefix: bytes) -> list[bytes]:
        """The words that start with these tiles, in order."""
        found: list[bytes] = []
        slot = self.follow(ROOT, prefix)
        if slot != NO_SLOT:
            word = bytearray(prefix + bytes(MAX_WORD))
            self._collect(slot, u8s(word), len(prefix), found)
        return found

    @c_only
    def _collect(self, slot: i32, word: Ptr[u8], length: isize, found: list[bytes]) -> None:
        if ends_word(self.masks[slot]):
            found.append(bytes_of(word, 0, length))
        todo = next_tiles(self.masks[slot])
        while todo and length < MAX_WORD:
            word[length] = lowest(todo)
            todo = without_lowest(todo)
            self._collect(self.child(slot, word[length]), word, length + 1, found)


def _columns(arrays: memoryview, size: int) -> dict[str, memoryview]:
    columns = {}
    for name, kind in COLUMNS.items():
        end = size * calcsize(kind)
        columns[name], arrays = arrays[:end], arrays[end:]
    return columns
