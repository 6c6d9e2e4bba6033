# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the places where a rack might be played, each with a ceiling on its equity."""

from typing import Annotated

from wordrack.base.limits import MAX_BOARD_RACK
from wordrack.base.native import bit, c_class, i32, i64, inline, lowest, nogil, u32, u64
from wordrack.board.kernel.codes import MAX_SQUARES
from wordrack.board.kernel.live_board import LiveBoard
from wordrack.board.kernel.places import SIDE, place_at
from wordrack.board.kernel.ruleset import Ruleset
from wordrack.board.playouts.hand import ALONE, THROUGH, Hand, group_of
from wordrack.board.playouts.runs import Runs
from wordrack.lexicon.graph.tiles import without_lowest

_MAX_SPOTS = 2 * MAX_SQUARES * MAX_BOARD_RACK + 1
TIERS = 64
NO_SPOT = -1


@c_class
class Spots:
    """A spot is so many gaps in a line, from a first one on, with an anchor among them.

    Instead of being sorted, spots are dealt into tiers of like ceilings, the highest in tier 0.
    """

    tiers: Annotated[list[i32], TIERS]  # the first spot of each
    count: i32

    # By spot:
    firsts: Annotated[list[i32], _MAX_SPOTS]  # as places
    groups: Annotated[list[i32], _MAX_SPOTS]  # of the parts of the rack that could fill it
    ceilings: Annotated[list[i64], _MAX_SPOTS]
    nexts: Annotated[list[i32], _MAX_SPOTS]  # in its tier

    # By gap of the line that is being measured, counting from its first:
    _gaps: Annotated[list[i32], SIDE]
    _word_premiums: Annotated[list[i64], SIDE]
    _in_word: Annotated[list[i64], SIDE]  # the most that it and its run add to the main word
    _in_cross_word: Annotated[list[i64], SIDE]
    _has_run: Annotated[list[i32], SIDE]  # THROUGH or ALONE

    _ruleset: Ruleset
    _board: LiveBoard
    _runs: Runs
    _floor: i64
    _top: i64
    _tier_bits: i32

    def __init__(self, runs: Runs) -> None:
        self._ruleset = runs.board.ruleset
        self._board = runs.board
        self._runs = runs

    @nogil
    def find(self, hand: Hand, floor: i64, lines: u64) -> None:
        """List the spots of these lines, a bit for each, whose ceilings reach the floor."""
        self.count = 0
        self._floor = floor
        while lines:
            self._measure_line(hand, lowest(lines))
            lines = without_lowest(lines)
        self._deal_into_tiers()

    @inline
    def ceiling_of_tier(self, tier: i32) -> i64:
        depth: i64 = tier
        return self._top - (depth << self._tier_bits)

    @nogil
    def _measure_line(self, hand: Hand, line: i32) -> None:
        """Find the stretches of gaps that the rack can fill, and measure those with an anchor."""
        anchors = self._board.anchors(line)
        crossed = self._board.crossed(line)
        if not anchors:
            return
        letters = hand.rack.playable[hand.rack.whole]
        top_value = hand.top_values[hand.rack.whole]
        border = bit(self._ruleset.size + 1)  # which ends the last stretch
        gaps: u64 = (self._ruleset.offsets | border) & ~self._board.filled[line]
        length: i32 = 0
        touching: u32 = 0
        while gaps:
            offset = lowest(gaps)
            gaps = without_lowest(gaps)
            gap = place_at(line, offset)
            allowed = self._runs.letters_for(gap)
            if allowed & letters:
                if crossed >> offset & 1:
                    self._note_gap(length, gap, hand.top_value_among(allowed), is_crossed=True)
                else:
                    self._note_gap(length, gap, top_value, is_crossed=False)
                touching |= (anchors >> offset & 1) << length
                length += 1
            else:
                if touching:
                    self._measure_stretch(hand, length, touching)
                length = touching = 0

    @inline
    def _note_gap(self, n: i32, gap: i32, top_value: i64, is_crossed: bool) -> None:
        letter_premium = self._ruleset.letter_premiums[gap]
        word_premium = self._ruleset.word_premiums[gap]
        cross_word = self._board.cross_scores[gap] + letter_premium * top_value
        self._gaps[n] = gap
        self._word_premiums[n] = word_premium
        self._in_word[n] = (letter_premium - 1) * top_value + self._board.run_scores[gap]
        self._in_cross_word[n] = word_premium * cross_word if is_crossed else 0
        self._has_run[n] = ALONE if self._board.nexts[gap] == gap + 1 else THROUGH

    @inline
    def _measure_stretch(self, hand: Hand, length: i32, touching: u32) -> None:
        count: i32 = self.count
        floor = self._floor
        size = hand.rack.size
        for first in range(max(lowest(touching) + 1 - size, 0), length):
            if not touching >> first:
                break
            anchor = first + lowest(touching >> first)
            gap = self._gaps[first]
            before: i32 = self._board.previous[gap]
            word = self._board.run_scores[before]
            kind: i32 = ALONE if before == gap - 1 else THROUGH
            multiplier: i64 = 1
            cross_words: i64 = 0
            for last in range(first, min(first + size, length)):
                word += self._in_word[last]
                multiplier *= self._word_premiums[last]
                cross_words += self._in_cross_word[last]
                kind |= self._has_run[last]
                group = group_of(last + 1 - first, kind)
                ceiling = word * multiplier + cross_words + hand.gain(group, multiplier)
                self.firsts[count] = gap
                self.groups[count] = group
                self.ceilings[count] = ceiling
                count += (last >= anchor) & (ceiling >= floor)
        self.count = count

    @inline
    def _deal_into_tiers(self) -> None:
        top = bottom = self.ceilings[0]
        for spot in range(self.count):
            top, bottom = max(top, self.ceilings[spot]), min(bottom, self.ceilings[spot])
        bits: i32 = 0
        while (top - bottom) >> bits >= TIERS:
            bits += 1
        for tier in range(TIERS):
            self.tiers[tier] = NO_SPOT
        for spot in range(self.count):
            tier = (top - self.ceilings[spot]) >> bits
            self.nexts[spot] = self.tiers[tier]
            self.tiers[tier] = spot
        self._top, self._tier_bits = top, bits
