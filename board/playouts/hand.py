# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: every way to spend a part of a rack, with what it would score and leave."""

from typing import Annotated

from wordrack.base.limits import RACK_SIZE
from wordrack.base.native import Ptr, bit, c_class, i32, i64, inline, nogil, u8, u64
from wordrack.board.movegen.rack import RACK_PARTS
from wordrack.board.playouts.rules import PlayoutRules
from wordrack.lexicon.graph.tiles import ALL_TILES, BLANK

NO_EQUITY = -bit(62)  # less than any turn's, even with a score added
MAX_PARTS = 35  # of one size: the ways to choose three tiles of seven
TOP_MULTIPLIER = 3  # of a word, for which `gains` has a column

# A group is the parts of one size that might make a word: ALONE, or THROUGH old tiles.
ALONE = 0
THROUGH = RACK_SIZE + 1
GROUPS = 2 * THROUGH


@c_class
class Hand:
    """A part of the sorted rack has a bit for each tile that is spent."""

    size: i32
    whole: i32
    tiles: Annotated[list[u8], RACK_SIZE]
    exchange: i32  # the best part to throw

    # By part:
    leaves: Annotated[list[i64], RACK_PARTS]  # the worth of the other tiles
    values: Annotated[list[i64], RACK_PARTS]
    top_values: Annotated[list[i64], RACK_PARTS]  # of any one tile, and at least 0
    second_values: Annotated[list[i64], RACK_PARTS]
    keys: Annotated[list[u64], RACK_PARTS]
    letters: Annotated[list[u64], RACK_PARTS]  # those that it can play
    blanks: Annotated[list[i32], RACK_PARTS]  # how many
    _sizes: Annotated[list[i32], RACK_PARTS]
    _worths: Annotated[list[i64], RACK_PARTS]

    # By group:
    counts: Annotated[list[i32], GROUPS]
    parts: Annotated[list[i32], GROUPS * MAX_PARTS]
    _gains: Annotated[list[i64], GROUPS * TOP_MULTIPLIER]
    _most_values: Annotated[list[i64], GROUPS]

    _rules: PlayoutRules

    def __init__(self, rules: PlayoutRules) -> None:
        self._rules = rules
        for part in range(1, RACK_PARTS):
            self._sizes[part] = self._sizes[part >> 1] + (part & 1)

    @nogil
    def hold(self, sorted_rack: Ptr[u8], size: i32, is_endgame: bool, other_value: i64) -> None:
        """Take a rack. In the endgame, the value of the other rack counts too."""
        self.size = size
        self.whole = bit(size) - 1
        repeats: i32 = 0
        for n in range(size):
            self.tiles[n] = sorted_rack[n]
            self._add_tile(sorted_rack[n], bit(n))
            if n and sorted_rack[n] == sorted_rack[n - 1]:
                repeats |= bit(n)
        if is_endgame:
            self._rules.leaves.fill_for_endgame(sorted_rack, size, other_value, self._worths)
        else:
            self._rules.leaves.fill(sorted_rack, size, self._worths)
        self._sort_into_groups(repeats)

    @inline
    def gain(self, group: i32, multiplier: i64) -> i64:
        """The most that a group's part adds to equity: its multiplied value, bonus and leave."""
        if multiplier <= TOP_MULTIPLIER:
            return self._gains[group * TOP_MULTIPLIER + multiplier - 1]
        beyond = (multiplier - TOP_MULTIPLIER) * self._most_values[group]
        return self._gains[group * TOP_MULTIPLIER + TOP_MULTIPLIER - 1] + beyond

    @inline
    def top_value_among(self, letters: u64) -> i64:
        """The most that one of these letters can be worth from this rack, and at least 0."""
        part: i32 = 0
        for n in range(RACK_SIZE):
            part |= (letters >> self.tiles[n] & 1) << n
        return self.top_values[part & self.whole]

    @inline
    def _add_tile(self, tile: i32, own_bit: i32) -> None:
        value = self._rules.values[tile]
        key = self._rules.words.letter_keys[tile]
        letters: u64 = ALL_TILES if tile == BLANK else bit(tile)
        for part in range(own_bit):
            top = self.top_values[part]
            self.values[own_bit + part] = self.values[part] + value
            self.top_values[own_bit + part] = max(top, value)
            self.second_values[own_bit + part] = max(self.second_values[part], min(top, value))
            self.keys[own_bit + part] = self.keys[part] + key
            self.letters[own_bit + part] = self.letters[part] | letters
            self.blanks[own_bit + part] = self.blanks[part] + (tile == BLANK)

    @inline
    def _sort_into_groups(self, repeats: i32) -> None:
        """Of a repeated tile the first copies are spent, so that no part is there twice."""
        for group in range(GROUPS):
            self.counts[group] = 0
            self._most_values[group] = 0
        for column in range(GROUPS * TOP_MULTIPLIER):
            self._gains[column] = NO_EQUITY
        self.leaves[0] = self._worths[self.whole]
        self.exchange = self.whole
        for part in range(self.whole, 0, -1):
            self.leaves[part] = self._worths[self.whole ^ part]
            if self.leaves[part] > self.leaves[self.exchange]:
                self.exchange = part
            if (part & repeats) >> 1 & ~part == 0:
                self._join(THROUGH + self._sizes[part], part)
                if self._rules.words.may_spell(self.keys[part], self.blanks[part]):
                    self._join(ALONE + self._sizes[part], part)

    @inline
    def _join(self, group: i32, part: i32) -> None:
        self.parts[group * MAX_PARTS + self.counts[group]] = part
        self.counts[group] += 1
        self._most_values[group] = max(self._most_values[group], self.values[part])
        gain = self.leaves[part] + (self._rules.bonus if part == RACK_PARTS - 1 else 0)
        for column in range(group * TOP_MULTIPLIER, (group + 1) * TOP_MULTIPLIER):
            gain += self.values[part]
            self._gains[column] = max(self._gains[column], gain)
