# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the bag and the two racks."""

from typing import Annotated

from wordrack.base.limits import MAX_BOARD_RACK
from wordrack.base.native import Ptr, after, bytes_of, c_class, i32, inline, nogil, u8, u8s, u64
from wordrack.board.kernel.codes import NO_TILES, CodedMove, is_play, on_rack, tile_at, with_tile
from wordrack.board.kernel.hashes import below, scrambled
from wordrack.board.kernel.ruleset import Ruleset
from wordrack.lexicon.graph.tiles import BLANK

PLAYERS = 2
_BAG_START = PLAYERS * MAX_BOARD_RACK


@c_class
class Deal:
    """Each player has an end of the bag, and so draws the same whatever the other does."""

    tiles: Ptr[u8]  # room for two racks, which are sorted, and then the bag
    sizes: Annotated[list[i32], PLAYERS]  # of the racks
    drawn: Annotated[list[u64], PLAYERS]  # each one's last draw, as a run
    drawn_counts: Annotated[list[i32], PLAYERS]
    front: i32  # of the bag, where player 0 draws
    back: i32  # one beyond its last tile
    random: u64
    _ruleset: Ruleset
    _buffer: bytearray

    def __init__(self, ruleset: Ruleset, rack: bytes, other_rack: bytes, bag: bytes) -> None:
        """The other rack may be short, with the rest of it in the bag until the shuffle."""
        first = ruleset.sorted_rack(rack).ljust(MAX_BOARD_RACK, b"\0")
        second = ruleset.sorted_rack(other_rack).ljust(MAX_BOARD_RACK, b"\0")
        self._buffer = bytearray(first + second + bag)
        if max(self._buffer) > BLANK:
            raise ValueError("not a bag")
        self.tiles = u8s(self._buffer)
        self.sizes[0], self.sizes[1] = len(rack), len(other_rack)
        self.front, self.back = _BAG_START, len(self._buffer)
        self._ruleset = ruleset

    def twin(self) -> "Deal":
        racks = [bytes_of(self.rack(player), 0, self.sizes[player]) for player in range(PLAYERS)]
        return Deal(self._ruleset, racks[0], racks[1], bytes_of(self.tiles, self.front, self.back))

    @inline
    def rack(self, player: i32) -> Ptr[u8]:
        return after(self.tiles, player * MAX_BOARD_RACK)

    @inline
    def in_bag(self) -> i32:
        return self.back - self.front

    @inline
    def can_exchange(self, count: i32) -> bool:
        return 0 < count <= self._ruleset.most_thrown(self.in_bag())

    @nogil
    def copy(self, other: "Deal") -> None:
        """The other must have been made with as large a bag as this one."""
        self.front, self.back, self.random = other.front, other.back, other.random
        for player in range(PLAYERS):
            self.sizes[player] = other.sizes[player]
        mine = self.tiles
        theirs = other.tiles
        for place in range(other.back):
            mine[place] = theirs[place]

    @nogil
    def shuffle(self, seed: u64) -> None:
        """Shuffle the bag and fill player 1's rack, and player 0's if it is empty."""
        self.random = seed
        for place in range(self.front, self.back):
            self._swap_at_random(place, place + 1)
        self._refill(1)
        if not self.sizes[0]:
            self._refill(0)

    @nogil
    def spend(self, player: i32, move: CodedMove) -> None:
        """Take a move's tiles from a rack and draw. Those of an exchange go back into the bag."""
        if not is_play(move) and not self.can_exchange(move.count):
            self.drawn_counts[player] = 0
            return
        for n in range(move.count):
            self._remove(player, on_rack(tile_at(move.tiles, n, move.count)))
        self._refill(player)
        if not is_play(move):
            for n in range(move.count - 1, -1, -1):
                self._put_back(player, on_rack(tile_at(move.tiles, n, move.count)))

    @inline
    def _remove(self, player: i32, tile: i32) -> None:
        rack = self.rack(player)
        self.sizes[player] -= 1
        for n in range(self.sizes[player]):
            rack[n] = rack[n + (rack[n] >= tile)]

    @inline
    def _refill(self, player: i32) -> None:
        self.drawn[player], self.drawn_counts[player] = NO_TILES, 0
        while self.sizes[player] < self._ruleset.rack_size and self.in_bag():
            tile = self._draw(player)
            _insert(tile, self.rack(player), self.sizes[player])
            self.sizes[player] += 1
            self.drawn[player] = with_tile(self.drawn[player], tile)
            self.drawn_counts[player] += 1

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
