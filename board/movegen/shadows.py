# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: ceilings on what moves can score, so that the best is found without trying them all."""

from typing import Annotated

from wordrack.base.limits import RACK_SIZE
from wordrack.base.native import c_class, i32, i64, inline, nogil, raises, u8
from wordrack.board.kernel.ruleset import Scoring
from wordrack.board.movegen.lines import MAX_ANCHORS, Lines
from wordrack.board.movegen.rack import Rack
from wordrack.lexicon.search.results import Results

_MAX_SPANS = 2 * MAX_ANCHORS  # a gap starts one span of bingos, and one of shorter moves


@c_class
class Spans:
    """A span is the moves from one gap through one anchor: either the bingos or all the others.

    Its ceiling counts the whole rack's value, and the rack's top tile on every premium that allows
    it. That is no ceiling if some tile is worth less than nothing.
    """

    count: i32
    anchors: Annotated[list[i32], _MAX_SPANS]
    leads: Annotated[list[u8], _MAX_SPANS]  # how many new tiles lie up to and on the anchor
    is_bingo: Annotated[list[u8], _MAX_SPANS]
    _ranking: Results  # of the spans' numbers, by ceiling
    _scoring: Scoring
    _rack: Rack
    _lines: Lines

    def __init__(self, scoring: Scoring, rack: Rack, lines: Lines) -> None:
        self._scoring = scoring
        self._rack = rack
        self._lines = lines
        self._ranking = Results(_MAX_SPANS)

    @nogil
    @raises
    def find(self) -> None:
        """List the spans of the lines as they now are, and rank them."""
        self.count = 0
        self._ranking.clear()
        self._ranking.reserve(_MAX_SPANS)  # since ranking leaves no room to spare
        for n in range(self._lines.anchor_count):
            anchor = self._lines.anchors[n]
            if self._lines.allowed[anchor]:
                for lead in range(1, self._lines.rooms[n] + 1):
                    self._measure(anchor, lead)
        self._ranking.rank()

    @inline
    def span_at(self, rank: i32) -> i32:
        """The span with the highest ceiling for rank 0, the next for 1, and so on."""
        return self._ranking.codes[rank]

    @inline
    def ceiling_at(self, rank: i32) -> i64:
        return self._ranking.scores[rank]

    @inline
    @raises
    def _measure(self, anchor: i32, lead: i32) -> None:
        """Add the spans whose `lead`th new tile is on the anchor."""
        first = anchor + 1 - lead
        word: i64 = self._lines.scores_before[first] + self._rack.value
        multiplier: i64 = 1
        cross_words: i64 = 0
        ceiling: i64 = 0
        length: i32 = 0
        while length < self._rack.size and self._lines.allowed[first + length]:
            gap = first + length
            letter_premium = self._scoring.letter_premiums[self._lines.squares[gap]]
            word_premium = self._scoring.word_premiums[self._lines.squares[gap]]
            top_value = self._lines.top_values[gap]
            multiplier *= word_premium
            word += self._lines.scores_before[gap + 1] + (letter_premium - 1) * top_value
            cross_word = self._lines.cross_scores[gap] + letter_premium * top_value
            cross_words += self._lines.is_crossed[gap] * word_premium * cross_word
            length += 1
            if length < RACK_SIZE:
                ceiling = word * multiplier + cross_words
        if lead <= length and lead < RACK_SIZE:
            self._add(anchor, lead, is_bingo=False, ceiling=ceiling)
        if length == RACK_SIZE:
            ceiling = word * multiplier + cross_words + self._scoring.bingo_bonus
            self._add(anchor, lead, is_bingo=True, ceiling=ceiling)

    @inline
    @raises
    def _add(self, anchor: i32, lead: i32, is_bingo: bool, ceiling: i64) -> None:
        self.anchors[self.count] = anchor
        self.leads[self.count] = lead
        self.is_bingo[self.count] = is_bingo
        self._ranking.add(self.count, ceiling)
        self.count += 1
