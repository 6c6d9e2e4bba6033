# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the parts of a rack, as small numbers."""

from typing import Annotated

from wordrack.base.limits import MAX_BOARD_RACK
from wordrack.base.native import (
    Ptr,
    bit,
    c_class,
    c_only,
    i32,
    i64,
    inline,
    isize,
    nogil,
    u8,
    u8s,
    u64,
)
from wordrack.board.kernel.codes import NO_TILES, CodedMove, on_rack, tile_at, with_tile
from wordrack.board.kernel.places import NOWHERE
from wordrack.board.kernel.ruleset import Ruleset
from wordrack.lexicon.graph.tiles import ALL_TILES, BLANK, TILE_NUMBERS, has_tile

MAX_PARTS = bit(MAX_BOARD_RACK)  # with the empty one and the whole
# The size of an array by part. Neighbours that were just 4 KB apart would compete for the cache.
PART_ROOM = MAX_PARTS + 136
NO_PART = -1


@c_class
class RackParts:
    """A part is a number with a digit for each kind of tile, which says how many it has.

    So equal tiles are not told apart, and what a move leaves is found by subtracting. The tiles
    are sorted, so the blanks' digit is the highest.
    """

    size: i32
    whole: i32
    tiles: Annotated[list[u8], MAX_BOARD_RACK]
    one: Annotated[list[i32], TILE_NUMBERS]  # by a tile on the rack, the part that is just that
    # From the nth of these to the next lie the parts that end with the nth tile. Without it, each
    # is an earlier part, so a table by part can be filled in this order.
    starts: Annotated[list[i32], MAX_BOARD_RACK + 1]

    # By part:
    sizes: Annotated[list[i32], PART_ROOM]
    values: Annotated[list[i64], PART_ROOM]
    reals: Annotated[list[u64], PART_ROOM]  # the letters of its tiles that are not blanks
    playable: Annotated[list[u64], PART_ROOM]  # the same, or every letter if it has a blank

    _ruleset: Ruleset

    def __init__(self, ruleset: Ruleset, tiles: bytes = b"") -> None:
        self._ruleset = ruleset
        rack = ruleset.sorted_rack(tiles)
        self.hold(u8s(rack), len(rack))

    def part_with(self, tiles: bytes) -> int:
        """The part that these tiles spend, played or not, or NO_PART if the rack lacks one."""
        held = self.whole
        tile: u8
        for tile in tiles:
            tile = on_rack(tile)
            if not (self.has_blank(held) if tile == BLANK else self.has_real(held, tile)):
                return NO_PART
            held -= self.one[tile]
        return self.whole - held

    def tiles_in(self, part: i32) -> bytes:
        run, size = self.run_of(self._checked(part)), self.sizes[part]
        return bytes([tile_at(run, size - 1 - n, size) for n in range(size)])

    def value_of(self, part: i32) -> int:
        return self.values[self._checked(part)]

    @c_only
    def _checked(self, part: i32) -> i32:
        if not 0 <= part <= self.whole:
            raise ValueError("not a part of this rack")
        return part

    @nogil
    def hold(self, sorted_rack: Ptr[u8], size: i32) -> None:
        """Take these tiles in place of the last ones."""
        self.size = size
        self.starts[0] = 1
        self.one[BLANK] = MAX_PARTS
        for n in range(size):
            tile = self.tiles[n] = sorted_rack[n]
            if n == 0 or tile != sorted_rack[n - 1]:
                self.one[tile] = self.starts[n]
            self.starts[n + 1] = self.starts[n] + self.one[tile]
            self._describe(self.starts[n], tile)
        self.whole = self.starts[size] - 1

    @inline
    def _describe(self, start: isize, tile: i32) -> None:
        one: isize = self.one[tile]
        value = self._ruleset.values[tile]
        real: u64 = bit(tile) & ALL_TILES
        letters: u64 = ALL_TILES if tile == BLANK else real
        for part in range(start, start + one):
            self.sizes[part] = self.sizes[part - one] + 1
            self.values[part] = self.values[part - one] + value
            self.reals[part] = self.reals[part - one] | real
            self.playable[part] = self.playable[part - one] | letters

    @inline
    def has_real(self, part: i32, letter: i32) -> bool:
        return has_tile(self.reals[part], letter)

    @inline
    def has_blank(self, part: i32) -> bool:
        return part >= self.one[BLANK]

    @inline
    def without(self, part: i32, letter: i32) -> i32:
        """What is left after playing a letter: as a real tile if there is one, else as a blank."""
        return part - self.one[letter if self.has_real(part, letter) else BLANK]

    @inline
    def exchange_of(self, part: i32) -> CodedMove:
        return CodedMove(NOWHERE, self.sizes[part], part, self.run_of(part), 0)

    @nogil
    def run_of(self, part: i32) -> u64:
        """Its tiles as a run, from the highest to the lowest."""
        run: u64 = NO_TILES
        for n in range(self.size - 1, -1, -1):
            if part >= self.starts[n]:
                run = with_tile(run, self.tiles[n])
                part -= self.one[self.tiles[n]]
        return run
