# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the tiles that a player cannot see."""

from typing import Annotated

from wordrack.base.native import Ptr, c_class, i32, inline, isize, u8, u8s
from wordrack.board.kernel.codes import EMPTY, on_rack
from wordrack.lexicon.graph.tiles import TILE_MASK, TILE_NUMBERS


@c_class
class Unseen:
    """They are in the bag or on the other rack. A player who has not counted them has none here."""

    counts: Annotated[list[i32], TILE_NUMBERS]
    total: i32
    in_bag: i32

    def deduce(self, full_bag: "Unseen", shown: bytes, rack_size: i32) -> None:
        """Count all but the tiles of some squares and racks, which may have more than the bag."""
        self.forget(0)
        tile: u8
        for tile in shown:
            if tile != EMPTY:
                self.counts[on_rack(tile) & TILE_MASK] -= 1
        for kind in range(TILE_NUMBERS):
            self.counts[kind] = max(self.counts[kind] + full_bag.counts[kind], 0)
            self.total += self.counts[kind]
        self.in_bag = max(self.total - rack_size, 0)

    @inline
    def forget(self, in_bag: i32) -> None:
        for kind in range(TILE_NUMBERS):
            self.counts[kind] = 0
        self.total, self.in_bag = 0, in_bag

    @inline
    def count(self, tiles: Ptr[u8], size: isize) -> None:
        for n in range(size):
            self.counts[tiles[n] & TILE_MASK] += 1
        self.total += size


def counted_tiles(tiles: bytes) -> Unseen:
    unseen: Unseen = Unseen()
    unseen.count(u8s(tiles), len(tiles))
    return unseen
