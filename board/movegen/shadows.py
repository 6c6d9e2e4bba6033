# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: ceilings on what moves can score, so that the best is found without trying them all."""

from typing import Annotated

from wordrack.base.native import c_class, i16, i32, i64, inline, lowest, nogil, raises, u8, u64
from wordrack.board.kernel.codes import MAX_SQUARES
from wordrack.board.kernel.live_board import LiveBoard
from wordrack.board.kernel.places import SIDE, offset_of, place_at
from wordrack.board.kernel.rack_parts import RackParts
from wordrack.board.kernel.ruleset import Ruleset
from wordrack.lexicon.graph.tiles import without_lowest
from wordrack.lexicon.search.results import Results

_MAX_SHADOWS = 2 * 2 * MAX_SQUARES  # each way, a gap starts one of bingos and one of shorter moves


@c_class
class Shadows:
    """A shadow is the moves from one gap through one anchor: either the bingos or all the others.

    Its ceiling counts the whole rack's value, and the rack's top tile on every premium that allows
    it. That is no ceiling if some tile is worth less than nothing.
    """

    count: i32
    anchors: Annotated[list[i16], _MAX_SHADOWS]
    leads: Annotated[list[u8], _MAX_SHADOWS]  # how many new tiles lie up to and on the anchor
    is_bingo: Annotated[list[u8], _MAX_SHADOWS]
    _ranking: Results  # of the shadows' numbers, by ceiling

    # By offset in the line that is being measured, the most that a gap adds:
    _in_word: Annotated[list[i64], SIDE]  # with its run, beyond its tile's plain value
    _in_cross_word: Annotated[list[i64], SIDE]

    _ruleset: Ruleset
    _board: LiveBoard
    _rack: RackParts

    def __init__(self, board: LiveBoard, rack: RackParts) -> None:
        self._ruleset = board.ruleset
        self._board = board
        self._rack = rack
        self._ranking = Results(_MAX_SHADOWS)

    @nogil
    @raises
    def cast(self) -> None:
        """List the shadows of the rack on the board as they now are, and rank them."""
        self.count = 0
        self._ranking.clear()
        top_value = self._top_value_among(self._rack.reals[self._rack.whole])
        lines = self._ruleset.lines
        while lines:
            if self._board.anchors(lowest(lines)):
                self._note_gaps(lowest(lines), top_value)
                self._cast_on(lowest(lines))
            lines = without_lowest(lines)
        self._ranking.rank()

    @inline
    def shadow_at(self, rank: i32) -> i32:
        """The shadow with the highest ceiling for rank 0, the next for 1, and so on."""
        return self._ranking.codes[rank]

    @inline
    def ceiling_at(self, rank: i32) -> i64:
        return self._ranking.scores[rank]

    @inline
    def _top_value_among(self, letters: u64) -> i64:
        top_value: i64 = 0
        while letters:
            top_value = max(top_value, self._ruleset.values[lowest(letters)])
            letters = without_lowest(letters)
        return top_value

    @inline
    def _note_gaps(self, line: i32, top_value: i64) -> None:
        for offset in range(1, self._ruleset.size + 1):
            self._note_in_word(place_at(line, offset), top_value)
            self._in_cross_word[offset] = 0
        crossed = self._board.crossed(line)
        while crossed:
            gap = place_at(line, lowest(crossed))
            crossed = without_lowest(crossed)
            top = self._top_value_among(
                self._board.allowed[gap] & self._rack.reals[self._rack.whole]
            )
            self._note_in_word(gap, top)
            cross_word = self._board.cross_scores[gap] + self._ruleset.letter_premiums[gap] * top
            self._in_cross_word[offset_of(gap)] = self._ruleset.word_premiums[gap] * cross_word

    @inline
    def _note_in_word(self, gap: i32, top_value: i64) -> None:
        extra = (self._ruleset.letter_premiums[gap] - 1) * top_value
        self._in_word[offset_of(gap)] = extra + self._board.run_scores[gap]

    @inline
    @raises
    def _cast_on(self, line: i32) -> None:
        anchors = self._board.anchors(line)
        last = place_at(line, 0)
        while anchors:
            anchor = place_at(line, lowest(anchors))
            anchors = without_lowest(anchors)
            if self._board.allowed[anchor]:
                for lead in range(min(self._board.room_before(anchor, last), self._rack.size)):
                    self._measure(anchor, lead + 1)
            last = anchor

    @inline
    @raises
    def _measure(self, anchor: i32, lead: i32) -> None:
        """Add the shadows whose `lead`th new tile is on the anchor."""
        gap, whole_rack = anchor + 1 - lead, self._ruleset.rack_size
        word = (
            self._board.run_scores[self._board.previous[gap]] + self._rack.values[self._rack.whole]
        )
        multiplier: i64 = 1
        cross_words: i64 = 0
        ceiling: i64 = 0
        length: i32 = 0
        while length < self._rack.size and self._board.allowed[gap]:
            multiplier *= self._ruleset.word_premiums[gap]
            word += self._in_word[offset_of(gap)]
            cross_words += self._in_cross_word[offset_of(gap)]
            length += 1
            most = word * multiplier + cross_words + self._ruleset.bonuses[length]
            if length == whole_rack:
                self._add(anchor, lead, is_bingo=True, ceiling=most)
            else:
                ceiling = max(ceiling, most)
            gap = self._board.nexts[gap]
        if lead < whole_rack:
            self._add(anchor, lead, is_bingo=False, ceiling=ceiling)

    @inline
    @raises
    def _add(self, anchor: i32, lead: i32, is_bingo: bool, ceiling: i64) -> None:
        self.anchors[self.count] = anchor
        self.leads[self.count] = lead
        self.is_bingo[self.count] = is_bingo
        self._ranking.add(self.count, ceiling)
        self.count += 1
