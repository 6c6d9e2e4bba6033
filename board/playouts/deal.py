# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the bag and the two racks."""

from typing import Annotated

from wordrack.base.limits import RACK_SIZE
from wordrack.base.native import Ptr, after, bit, c_class, i32, inline, nogil, u8, u8s, u64, zeros
from wordrack.board.kernel.hashes import below, scrambled
from wordrack.lexicon.graph.tiles import BLANK

PLAYERS = 2
_BAG_START = PLAYERS * RACK_SIZE


@c_class
class Tiles:
    """Each player has an end of the bag, and so draws the same whatever the other does."""

    tiles: Ptr[u8]  # room for two racks, which are sorted, and then the bag
    sizes: Annotated[list[i32], PLAYERS]  # of the racks
    front: i32  # of the bag, where player 0 draws
    back: i32  # one beyond its last tile
    random: u64
    _buffer: bytearray

    def __init__(self, rack: bytes, other_rack: bytes, bag: bytes) -> None:
        racks = [bytes(sorted(each)).ljust(RACK_SIZE, b"\0") for each in (rack, other_rack)]
        self._buffer = bytearray(b"".join(racks) + bag)
        if len(self._buffer) != _BAG_START + len(bag) or max(self._buffer) > BLANK:
            raise ValueError("not two racks and a bag")
        self.tiles = u8s(self._buffer)
        self.sizes[0], self.sizes[1] = len(rack), len(other_rack)
        self.front, self.back = _BAG_START, len(self._buffer)

    @inline
    def rack(self, player: i32) -> Ptr[u8]:
        return after(self.tiles, player * RACK_SIZE)

    @inline
    def in_bag(self) -> i32:
        return self.back - self.front

    @nogil
    def copy(self, other: "Tiles") -> None:
        """The other must have been made with as large a bag as this one."""
        self.front, self.back, self.random = other.front, other.back, other.random
        for player in range(PLAYERS):
            self.sizes[player] = other.sizes[player]
        mine = self.tiles
        theirs = other.tiles
        for place in range(other.back):
            mine[place] = theirs[place]

    @nogil
    def deal(self, seed: u64) -> None:
        """Shuffle the bag and fill player 1's rack, and player 0's if it is empty."""
        self.random = seed
        for place in range(self.front, self.back):
            self._swap_at_random(place, place + 1)
        self.replace(1, 0)
        if not self.sizes[0]:
            self.replace(0, 0)

    @nogil
    def replace(self, player: i32, spent: i32) -> None:
        """Take from a rack the tiles at these bits, and draw as many as there is room for."""
        rack = self.rack(player)
        size: i32 = 0
        for n in range(self.sizes[player]):
            rack[size] = rack[n]
            size += ~spent >> n & 1
        while size < RACK_SIZE and self.in_bag():
            _insert(self._draw(player), rack, size)
            size += 1
        self.sizes[player] = size

    @nogil
    def exchange(self, player: i32, spent: i32) -> None:
        if self.in_bag() < RACK_SIZE:
            return
        size = self.sizes[player]
        old = zeros(u8, RACK_SIZE)
        for n in range(size):
            old[n] = self.rack(player)[n]
        self.replace(player, spent)
        for n in range(size):
            if spent & bit(n):
                self._put_back(player, old[n])

    @inline
    def _draw(self, player: i32) -> i32:
        if player:
            self.back -= 1
            return self.tiles[self.back]
        self.front += 1
        return self.tiles[self.front - 1]

    @inline
    def _put_back(self, player: i32, tile: i32) -> None:
        """At the end that the player has drawn from, and from there to anywhere."""
        if player:
            place = self.back
            self.back += 1
        else:
            self.front -= 1
            place = self.front
        self.tiles[place] = tile
        self._swap_at_random(place, self.back)

    @inline
    def _swap_at_random(self, place: i32, end: i32) -> None:
        self.random = scrambled(self.random)
        other = self.front + below(end - self.front, self.random)
        self.tiles[place], self.tiles[other] = self.tiles[other], self.tiles[place]


@inline
def _insert(tile: i32, sorted_rack: Ptr[u8], size: i32) -> None:
    while size and sorted_rack[size - 1] > tile:
        sorted_rack[size] = sorted_rack[size - 1]
        size -= 1
    sorted_rack[size] = tile
