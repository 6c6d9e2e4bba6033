# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the beginnings of words that the rack can make, found once for all anchors."""

from typing import Annotated, NamedTuple

from wordrack.base.limits import MAX_BOARD_RACK
from wordrack.base.native import (
    Ptr,
    c_class,
    c_struct,
    i16,
    i32,
    inline,
    lowest,
    nogil,
    raises,
    release,
    resized,
    u64,
)
from wordrack.board.kernel.codes import NO_TILES, last_tile, with_tile
from wordrack.board.kernel.rack_parts import RackParts
from wordrack.lexicon.graph.dawg import Dawg
from wordrack.lexicon.graph.slots import ROOT
from wordrack.lexicon.graph.tiles import TILE_NUMBERS, has_tile, without_lowest

BATCH = 256  # prefixes that are picked from at a time
_GROUPS = (MAX_BOARD_RACK + 1) * TILE_NUMBERS  # one for each length and last tile


@c_struct
class Prefix(NamedTuple):
    tiles: u64  # as a run, with no blank marked yet
    slot: i32  # where it leads in the DAWG
    left: i16  # the part of the rack that it leaves
    length: i16


@c_class
class Prefixes:
    """The rack's prefixes, shortest first, and within a length by their last tile."""

    grouped: Ptr[Prefix]
    picks: Annotated[list[i32], BATCH]  # what `pick` found, as entries of `grouped`
    _found: Ptr[Prefix]  # in the order of the walk
    _count: i32
    _room: i32  # in both lists
    _starts: Annotated[list[i32], _GROUPS + 1]  # of each group; while walking, its size
    _dawg: Dawg
    _rack: RackParts

    def __init__(self, dawg: Dawg, rack: RackParts) -> None:
        self._dawg = dawg
        self._rack = rack

    def __dealloc__(self) -> None:
        release(self.grouped)
        release(self._found)

    @nogil
    @raises
    def find(self) -> None:
        """List the prefixes of the tiles that are now on the rack."""
        last_group = _group(self._rack.size + 1, 0)
        for group in range(last_group + 1):
            self._starts[group] = 0
        self._count = 0
        self._walk(ROOT, self._rack.whole, 1, NO_TILES)
        self._sort_into_groups(last_group)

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
        prefixes, masks = self.grouped, self._dawg.masks
        count: i32 = 0
        for n in range(start, end):
            self.picks[count] = n
            fits = has_tile(last_letters, last_tile(prefixes[n].tiles))
            count += fits & (masks[prefixes[n].slot] & wanted != 0)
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
            if self._count == self._room:
                self._grow()
            self._found[self._count] = Prefix(with_tile(tiles, letter), child, left, length)
            self._count += 1
            self._starts[_group(length, letter)] += 1
            if self._dawg.masks[child] & self._rack.playable[left]:
                self._walk(child, left, length + 1, with_tile(tiles, letter))

    @nogil
    @raises
    def _grow(self) -> None:
        room = 2 * self._room + BATCH
        self._found = resized(Prefix, self._found, room)
        self.grouped = resized(Prefix, self.grouped, room)
        self._room = room

    @nogil
    def _sort_into_groups(self, last_group: i32) -> None:
        """A counting sort, which fills each group from its end back to its start."""
        total: i32 = 0
        for group in range(last_group + 1):
            total += self._starts[group]
            self._starts[group] = total
        for n in range(total):
            group = _group(self._found[n].length, last_tile(self._found[n].tiles))
            self._starts[group] -= 1
            self.grouped[self._starts[group]] = self._found[n]


@inline
def _group(length: i32, last_letter: i32) -> i32:
    return length * TILE_NUMBERS + last_letter
