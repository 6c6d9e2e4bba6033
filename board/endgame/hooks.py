# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: what one last tile could score at the ends of a move's words."""

from wordrack.base.native import c_class, i32, i64, inline, nogil, u64
from wordrack.board.endgame.gains import INFINITY
from wordrack.board.kernel.codes import CodedMove
from wordrack.board.kernel.live_board import LiveBoard
from wordrack.board.kernel.places import crossing
from wordrack.board.kernel.scorer import Scorer


@c_class
class Hooks:
    _board: LiveBoard
    _scorer: Scorer

    # Of the tile:
    _letters: u64
    _value: i64
    _enough: i64

    def __init__(self, board: LiveBoard) -> None:
        self._board = board
        self._scorer = Scorer(board)

    @nogil
    def ceiling(self, move: CodedMove, letters: u64, value: i64, enough: i64) -> i64:
        """Words are looked up only where the score would be `enough`."""
        self._letters, self._value, self._enough = letters, value, enough
        tile_count, before = self._board.tile_count, self._board.previous[move.start]
        self._board.lay(move)
        best = self._at_ends(before)
        place: i32 = move.start
        for _ in range(move.count):
            best = max(best, self._at_ends(self._board.previous[crossing(place)]))
            place = self._board.nexts[place]
        self._board.take_back(tile_count)
        return best

    @inline
    def _at_ends(self, before: i32) -> i64:
        return max(self._at(before), self._at(self._board.nexts[before]))

    @inline
    def _at(self, gap: i32) -> i64:
        letters = self._letters & self._board.allowed[gap]
        if not letters:
            return -INFINITY
        score = self._scorer.lone_score(gap, self._value)
        return score if score < self._enough or self._board.fillers(gap, letters) else -INFINITY
