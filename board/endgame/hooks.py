# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: what one last tile could score at the ends of a move's words."""

from typing import Annotated

from wordrack.base.limits import MAX_BOARD_RACK
from wordrack.base.native import c_class, i32, i64, inline, nogil, u64
from wordrack.board.endgame.gains import INFINITY
from wordrack.board.kernel.codes import CodedMove, tile_at
from wordrack.board.kernel.live_board import LiveBoard
from wordrack.board.kernel.places import crossing
from wordrack.board.kernel.scorer import Scorer

_MAX_HOOKS = 2 * (MAX_BOARD_RACK + 1)  # at both ends of a word for each tile, and of the main one


@c_class
class Hooks:
    """Scores need no tile on the board, so a move is laid only if its words must be looked up."""

    _board: LiveBoard
    _scorer: Scorer

    # Of the last tile:
    _letters: u64
    _value: i64
    _enough: i64
    _best: i64

    # The hooks that would score enough:
    _count: i32
    _gaps: Annotated[list[i32], _MAX_HOOKS]
    _scores: Annotated[list[i64], _MAX_HOOKS]

    def __init__(self, board: LiveBoard) -> None:
        self._board = board
        self._scorer = Scorer(board)

    @nogil
    def ceiling(self, move: CodedMove, letters: u64, value: i64, enough: i64) -> i64:
        """A hook that would not score `enough` counts whether or not it makes a word."""
        self._letters, self._value, self._enough = letters, value, enough
        self._best, self._count = -INFINITY, 0
        place = last = move.start
        joined: i64 = 0
        for n in range(move.count):
            tile_value = self._board.ruleset.values[tile_at(move.tiles, n, move.count)]
            self._note_ends(crossing(place), crossing(place), tile_value)
            joined += tile_value + (self._board.run_scores[last] if n else 0)
            last, place = place, self._board.nexts[place]
        self._note_ends(move.start, last, joined)
        if self._count:
            self._look_up_words(move)
        return self._best

    @inline
    def _note_ends(self, first: i32, last: i32, joined: i64) -> None:
        """The gaps from `first` to `last` will be filled, with tiles worth so much in all."""
        before = self._board.previous[first]
        self._note(before, joined + self._board.run_scores[last])
        self._note(self._board.nexts[last], joined + self._board.run_scores[before])

    @inline
    def _note(self, gap: i32, more: i64) -> None:
        """The word through the gap will have old tiles worth so much more than now."""
        if self._letters & self._board.allowed[gap]:
            score = self._scorer.lone_score(gap, self._value)
            score += more * self._scorer.multiplier
            self._gaps[self._count], self._scores[self._count] = gap, score
            self._count += score >= self._enough
            self._best = max(self._best, score if score < self._enough else -INFINITY)

    @inline
    def _look_up_words(self, move: CodedMove) -> None:
        tile_count = self._board.tile_count
        self._board.lay(move)
        for n in range(self._count):
            letters = self._letters & self._board.allowed[self._gaps[n]]
            if self._scores[n] > self._best and self._board.fillers(self._gaps[n], letters):
                self._best = self._scores[n]
        self._board.take_back(tile_count)
