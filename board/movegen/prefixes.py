# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the beginnings of words that the rack can make, found once for all anchors."""

from struct import calcsize
from typing import Annotated

from wordrack.base.limits import RACK_SIZE
from wordrack.base.native import (
    Ptr,
    c_class,
    c_only,
    gil,
    i32,
    i32s,
    inline,
    lowest,
    nogil,
    raises,
    scratch,
    u8,
    u8s,
    u64,
    u64s,
)
from wordrack.board.kernel.codes import NO_TILES, last_tile, with_tile
from wordrack.board.movegen.rack import Rack
from wordrack.lexicon.graph.dawg import Dawg
from wordrack.lexicon.graph.slots import ROOT
from wordrack.lexicon.graph.tiles import TILE_NUMBERS, has_tile, without_lowest

BATCH = 256  # prefixes that are picked from at a time
_FIRST_ROOM = 1024
_GROUPS = (RACK_SIZE + 1) * TILE_NUMBERS  # one for each length and last tile


@c_class
class PrefixList:
    """Columns with an entry for each prefix. They move when the list grows."""

    count: i32
    tiles: Ptr[u64]  # as a run, with no blank marked yet
    slots: Ptr[i32]  # where they lead in the DAWG
    lefts: Ptr[u8]  # the part of the rack that they leave
    lengths: Ptr[u8]
    _room: i32
    _buffers: list[bytearray]

    def __init__(self) -> None:
        self._use([scratch(_FIRST_ROOM * calcsize(kind)) for kind in "QiBB"])

    @inline
    @raises
    def add(self, tiles: u64, slot: i32, left: i32, length: i32) -> None:
        self.resize(self.count + 1)
        self.put(self.count - 1, tiles, slot, left, length)

    @inline
    def put(self, n: i32, tiles: u64, slot: i32, left: i32, length: i32) -> None:
        self.tiles[n] = tiles
        self.slots[n] = slot
        self.lefts[n] = left
        self.lengths[n] = length

    @inline
    @raises
    def resize(self, count: i32) -> None:
        while count > self._room:
            self._grow()
        self.count = count

    @nogil
    @raises
    def _grow(self) -> None:
        with gil:
            self._double()

    @c_only
    def _double(self) -> None:
        self._use([buffer + buffer for buffer in self._buffers])

    @c_only
    def _use(self, buffers: list[bytearray]) -> None:
        tiles, slots, lefts, lengths = buffers
        self._room = len(lengths)
        self._buffers = buffers
        self.tiles = u64s(tiles)
        self.slots = i32s(slots)
        self.lefts = u8s(lefts)
        self.lengths = u8s(lengths)


@c_class
class Prefixes:
    """The rack's prefixes, shortest first, and within a length by their last tile."""

    grouped: PrefixList
    picks: Annotated[list[i32], BATCH]  # what `pick` found, as entries of `grouped`
    _found: PrefixList  # in the order of the walk
    _starts: Annotated[list[i32], _GROUPS + 1]  # of each group; while walking, its size
    _dawg: Dawg
    _rack: Rack

    def __init__(self, dawg: Dawg, rack: Rack) -> None:
        self._dawg = dawg
        self._rack = rack
        self._found = PrefixList()
        self.grouped = PrefixList()

    @nogil
    @raises
    def find(self) -> None:
        """List the prefixes of the tiles that are now on the rack."""
        for group in range(_GROUPS + 1):
            self._starts[group] = 0
        self._found.resize(0)
        self._walk(ROOT, self._rack.whole, 1, NO_TILES)
        self._sort_into_groups()

    @inline
    def start_of(self, length: i32) -> i32:
        """Where the prefixes of this length start, which is where the shorter ones end."""
        return self._starts[_group(length, 0)]

    @inline
    def pick(self, start: i32, end: i32, last_letters: u64, wanted: u64) -> i32:
        """Put in `picks` those of a batch that end in one of the letters and go on as `wanted`.

        Return how many. Picking without a branch, and playing afterwards, saves a tenth of the
        best move's time.
        """
        tiles, slots, masks = self.grouped.tiles, self.grouped.slots, self._dawg.masks
        count: i32 = 0
        for n in range(start, end):
            self.picks[count] = n
            count += has_tile(last_letters, last_tile(tiles[n])) & (masks[slots[n]] & wanted != 0)
        return count

    @nogil
    @raises
    def _walk(self, slot: i32, held: i32, length: i32, tiles: u64) -> None:
        """Add the prefixes of `length` tiles and more that go on from a slot."""
        todo = self._dawg.masks[slot] & self._rack.playable[held]
        while todo:
            letter = lowest(todo)
            todo = without_lowest(todo)
            child = self._dawg.bases[slot] + letter
            left = self._rack.without(held, letter)
            self._found.add(with_tile(tiles, letter), child, left, length)
            self._starts[_group(length, letter)] += 1
            if self._dawg.masks[child] & self._rack.playable[left]:
                self._walk(child, left, length + 1, with_tile(tiles, letter))

    @nogil
    @raises
    def _sort_into_groups(self) -> None:
        """A counting sort, which fills each group from its end back to its start."""
        total: i32 = 0
        for group in range(_GROUPS + 1):
            total += self._starts[group]
            self._starts[group] = total
        self.grouped.resize(total)
        for n in range(total):
            tiles, length = self._found.tiles[n], self._found.lengths[n]
            group = _group(length, last_tile(tiles))
            self._starts[group] -= 1
            slot, left = self._found.slots[n], self._found.lefts[n]
            self.grouped.put(self._starts[group], tiles, slot, left, length)


@inline
def _group(length: i32, last_letter: i32) -> i32:
    return length * TILE_NUMBERS + last_letter
