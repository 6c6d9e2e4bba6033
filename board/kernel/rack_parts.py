# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the parts of a rack, as small numbers."""

from typing import Annotated

from wordrack.base.limits import RACK_SIZE
from wordrack.base.native import bit, c_class, c_only, i32, i64, inline, u8, u64
from wordrack.board.endgame.codes import PARTS
from wordrack.board.kernel.ruleset import Scoring
from wordrack.lexicon.graph.tiles import ALL_TILES, BLANK, TILE_NUMBERS


@c_class
class RackParts:
    """A part is a number with a digit for each kind of tile, which says how many it has.

    So equal tiles are not told apart, and what a move leaves is found by subtracting.
    """

    whole: i32
    one: Annotated[list[i32], TILE_NUMBERS]  # by tile, the part that is just that tile

    # By part:
    sizes: Annotated[list[i32], PARTS]
    worths: Annotated[list[i64], PARTS]
    reals: Annotated[list[u64], PARTS]  # the letters of its tiles that are not blanks
    playable: Annotated[list[u64], PARTS]  # the same, or every letter if it has a blank
    part_counts: Annotated[list[i32], PARTS]  # how many parts it has itself

    _parts: Annotated[list[u8], PARTS * PARTS]
    _holds: Annotated[list[u8], PARTS * PARTS]

    def __init__(self, tiles: bytes, scoring: Scoring) -> None:
        if not 0 < len(tiles) <= RACK_SIZE or max(tiles) > BLANK:
            raise ValueError("not a rack")
        self.part_counts[0] = 1
        self._holds[0] = True
        for tile in sorted(set(tiles)):
            self.one[tile] = self.whole + 1
            for _ in range(tiles.count(tile) * self.one[tile]):
                self.whole += 1
                self._describe(self.whole, tile, scoring.values[tile])

    @c_only
    def _describe(self, part: i32, tile: i32, value: i64) -> None:
        """Fill in a part from the one that lacks its last tile."""
        rest = part - self.one[tile]
        self.sizes[part] = self.sizes[rest] + 1
        self.worths[part] = self.worths[rest] + value
        self.reals[part] = (self.reals[rest] | bit(tile)) & ALL_TILES
        self.playable[part] = ALL_TILES if tile == BLANK else self.reals[part]
        for inner in range(part + 1):
            if self.holds(rest, inner) or (
                inner >= self.one[tile] and self.holds(rest, inner - self.one[tile])
            ):
                self._holds[part * PARTS + inner] = True
                self._parts[part * PARTS + self.part_counts[part]] = inner
                self.part_counts[part] += 1

    @inline
    def holds(self, part: i32, inner: i32) -> bool:
        return self._holds[part * PARTS + inner] != 0

    @inline
    def part_of(self, part: i32, n: i32) -> i32:
        """The nth of a part's own parts, which rise from the empty one to itself."""
        return self._parts[part * PARTS + n]

    @inline
    def has_blank(self, part: i32) -> bool:
        return self.one[BLANK] != 0 and part >= self.one[BLANK]  # its digit is the highest
