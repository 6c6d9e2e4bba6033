# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: what a play scores."""

from typing import Annotated

from wordrack.base.limits import MAX_BOARD_RACK
from wordrack.base.native import c_class, i32, i64, inline, u64
from wordrack.board.kernel.codes import tile_at
from wordrack.board.kernel.live_board import LiveBoard
from wordrack.board.kernel.places import line_of, offset_of
from wordrack.board.kernel.ruleset import Ruleset


@c_class
class Scorer:
    """A score is a base, plus each new tile's value times a weight. Both depend only on the gaps.

    So gaps are measured once, for any number of words and any choice of blanks.
    """

    count: i32
    gaps: Annotated[list[i32], MAX_BOARD_RACK]
    end: i32  # the gap after the main word
    base: i64  # for the old tiles of every word, and the bonus
    multiplier: i64  # of the main word
    weights: Annotated[list[i64], MAX_BOARD_RACK]
    _board: LiveBoard
    _ruleset: Ruleset

    def __init__(self, board: LiveBoard) -> None:
        self._board = board
        self._ruleset = board.ruleset

    @inline
    def measure(self, gap: i32, count: i32) -> None:
        """Take so many gaps from this one on. Their line must get a word of two tiles or more."""
        crossed = self._board.crossed(line_of(gap))
        word = self._board.run_scores[self._board.previous[gap]]
        cross_words: i64 = 0
        multiplier: i64 = 1
        for n in range(count):
            word_premium: i64 = self._ruleset.word_premiums[gap]
            self.gaps[n] = gap
            self.weights[n] = word_premium * (crossed >> offset_of(gap) & 1)
            multiplier *= word_premium
            cross_words += word_premium * self._board.cross_scores[gap]
            word += self._board.run_scores[gap]
            gap = self._board.nexts[gap]
        for n in range(count):
            letter_premium = self._ruleset.letter_premiums[self.gaps[n]]
            self.weights[n] = letter_premium * (multiplier + self.weights[n])
        self.count, self.end, self.multiplier = count, gap, multiplier
        self.base = word * multiplier + cross_words + self._ruleset.bonuses[count]

    @inline
    def score(self, tiles: u64) -> i64:
        """What a run of tiles scores in the measured gaps."""
        score = self.base
        for n in range(self.count):
            score += self.share(n, tile_at(tiles, n, self.count))
        return score

    @inline
    def share(self, n: i32, tile: i32) -> i64:
        """What a tile adds in the nth gap, and so what a blank in its place would lose."""
        return self.weights[n] * self._ruleset.values[tile]

    @inline
    def lone_score(self, gap: i32, value: i64) -> i64:
        """Measure one gap, and score a tile of that value there."""
        self.measure(gap, 1)
        return self.base + self.weights[0] * value
