# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the rack as bits."""

from typing import Annotated

from wordrack.base.limits import RACK_SIZE
from wordrack.base.native import Ptr, bit, c_class, i32, i64, inline, nogil, u8, u64
from wordrack.board.kernel.ruleset import Scoring
from wordrack.lexicon.graph.tiles import ALL_TILES, BLANK, TILE_NUMBERS

RACK_PARTS = bit(RACK_SIZE)  # the size of an array with an entry for each part of a rack


@c_class
class Rack:
    """A part of the rack, such as what is still `held`, has one bit for each of its tiles.

    The tiles are sorted, so blanks have the highest bits and are spent last.
    """

    size: i32
    whole: i32  # the part that has every tile
    blanks: i32  # the part that has the blanks
    value: i64  # of all the tiles together
    top_value: i64  # of any one
    playable: Annotated[list[u64], RACK_PARTS]  # the set of letters that each part can play
    _reals: Annotated[list[i32], TILE_NUMBERS]  # for each tile, the part that has its copies

    @nogil
    def hold(self, tiles: Ptr[u8], size: i32, scoring: Scoring) -> None:
        """Take these sorted tiles in place of the last ones."""
        self.size = size
        self.whole = bit(size) - 1
        self.value = self.top_value = 0
        for tile in range(TILE_NUMBERS):
            self._reals[tile] = 0
        for n in range(size):
            self._add(tiles[n], bit(n), scoring.values[tiles[n]])
        self.blanks = self._reals[BLANK]

    @inline
    def _add(self, tile: i32, own_bit: i32, value: i64) -> None:
        self._reals[tile] |= own_bit
        self.value += value
        self.top_value = max(self.top_value, value)
        letters: u64 = ALL_TILES if tile == BLANK else bit(tile)
        for part in range(own_bit):
            self.playable[part | own_bit] = self.playable[part] | letters

    @inline
    def has_real(self, held: i32, letter: i32) -> bool:
        return held & self._reals[letter] != 0

    @inline
    def real_letters(self, held: i32) -> u64:
        return self.playable[held & ~self.blanks]

    @inline
    def without(self, held: i32, letter: i32) -> i32:
        """What is left after playing a letter: as a real tile if one is held, else as a blank."""
        return _without_first(held, self._reals[letter] | self.blanks)

    @inline
    def without_blank(self, held: i32) -> i32:
        return _without_first(held, self.blanks)


@inline
def _without_first(held: i32, wanted: i32) -> i32:
    choices = held & wanted
    return held ^ (choices & -choices)
