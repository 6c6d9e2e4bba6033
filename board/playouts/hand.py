# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: every way to spend a part of a rack, with what it would score and leave."""

from typing import Annotated

from wordrack.base.limits import MAX_BOARD_RACK
from wordrack.base.native import Ptr, bit, c_class, i16, i32, i64, inline, isize, nogil, u8, u64
from wordrack.board.kernel.leave_model import LeaveModel
from wordrack.board.kernel.rack_parts import PART_ROOM, RackParts
from wordrack.board.kernel.ruleset import Ruleset
from wordrack.board.kernel.unseen import Unseen
from wordrack.board.playouts.word_map import WordMap
from wordrack.lexicon.graph.tiles import BLANK

NO_EQUITY = -bit(62)  # less than any turn's, even with a score added
GROUP_ROOM = 126  # parts of one size: the ways to choose four tiles of nine
TOP_MULTIPLIER = 3  # of a word, for which `gains` has a column

assert MAX_BOARD_RACK == 9, "a group has room for every part of its size"

# A group is the parts of one size that might make a word: ALONE, or THROUGH old tiles.
ALONE = 0
THROUGH = 1
_KINDS = 2
_GROUPS = _KINDS * (MAX_BOARD_RACK + 1)


@inline
def group_of(size: i32, kind: i32) -> i32:
    return size * _KINDS + kind


@inline
def size_in(group: i32) -> i32:
    return group // _KINDS


@inline
def goes_through(group: i32) -> bool:
    return group % _KINDS == THROUGH


@c_class
class Hand:
    rack: RackParts
    exchange: i32  # the best part to throw, or 0 if the bag allows no exchange

    # By the part that is spent:
    leaves: Annotated[list[i64], PART_ROOM]  # the worth of the other tiles
    top_values: Annotated[list[i64], PART_ROOM]  # of any one tile, and at least 0
    second_values: Annotated[list[i64], PART_ROOM]
    keys: Annotated[list[u64], PART_ROOM]
    blanks: Annotated[list[i32], PART_ROOM]  # how many
    _worths: Annotated[list[i64], PART_ROOM]  # of its own tiles

    # By group:
    counts: Annotated[list[i32], _GROUPS]
    parts: Annotated[list[i16], _GROUPS * GROUP_ROOM]
    _gains: Annotated[list[i64], _GROUPS * TOP_MULTIPLIER]
    _most_values: Annotated[list[i64], _GROUPS]

    _ruleset: Ruleset
    _words: WordMap
    _leave_model: LeaveModel

    def __init__(self, ruleset: Ruleset, words: WordMap, leave_model: LeaveModel) -> None:
        self.rack = RackParts(ruleset)
        self._ruleset = ruleset
        self._words = words
        self._leave_model = leave_model

    @nogil
    def hold(self, sorted_rack: Ptr[u8], size: i32, unseen: Unseen) -> None:
        self.rack.hold(sorted_rack, size)
        for n in range(size):
            self._describe(self.rack.starts[n], sorted_rack[n])
        self._leave_model.fill(self.rack, unseen, self._worths)
        self._sort_into_groups(self._ruleset.most_thrown(unseen.in_bag))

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
        for n in range(self.rack.size):
            part += (letters >> self.rack.tiles[n] & 1) * self.rack.one[self.rack.tiles[n]]
        return self.top_values[part]

    @inline
    def _describe(self, start: isize, tile: i32) -> None:
        one: isize = self.rack.one[tile]
        value, key = self._ruleset.values[tile], self._words.letter_keys[tile]
        for part in range(start, start + one):
            top = self.top_values[part - one]
            self.top_values[part] = max(top, value)
            self.second_values[part] = max(self.second_values[part - one], min(top, value))
            self.keys[part] = self.keys[part - one] + key
            self.blanks[part] = self.blanks[part - one] + (tile == BLANK)

    @inline
    def _sort_into_groups(self, most_thrown: i32) -> None:
        for group in range(_GROUPS):
            self.counts[group] = 0
            self._most_values[group] = 0
        for column in range(_GROUPS * TOP_MULTIPLIER):
            self._gains[column] = NO_EQUITY
        whole, self.exchange = self.rack.whole, 0
        self.leaves[0] = self._worths[whole]
        for part in range(whole, 0, -1):
            self.leaves[part] = self._worths[whole - part]
            is_best: bool = not self.exchange or self.leaves[part] > self.leaves[self.exchange]
            if is_best and self.rack.sizes[part] <= most_thrown:
                self.exchange = part
            self._join(group_of(self.rack.sizes[part], THROUGH), part)
            if self._words.may_spell(self.keys[part], self.blanks[part]):
                self._join(group_of(self.rack.sizes[part], ALONE), part)

    @inline
    def _join(self, group: i32, part: i32) -> None:
        value = self.rack.values[part]
        self.parts[group * GROUP_ROOM + self.counts[group]] = part
        self.counts[group] += 1
        self._most_values[group] = max(self._most_values[group], value)
        gain = self.leaves[part] + self._ruleset.bonuses[self.rack.sizes[part]]
        for column in range(group * TOP_MULTIPLIER, (group + 1) * TOP_MULTIPLIER):
            gain += value
            self._gains[column] = max(self._gains[column], gain)
