# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the moves with which the waiting side could go out, and what it takes to block them."""

from typing import Annotated

from wordrack.base.native import bit, c_class, i32, i64, inline, nogil, u32, u64
from wordrack.board.endgame.gains import INFINITY, gain_of
from wordrack.board.endgame.state import EndgameState
from wordrack.board.kernel.codes import CodedMove
from wordrack.board.kernel.live_board import LiveBoard
from wordrack.board.kernel.places import LINES, crossing, line_of, offset_of
from wordrack.lexicon.graph.tiles import without_lowest

_MAX_THREATS = 12


@c_class
class Threats:
    """A move that keeps off a threat's squares, and off the ends of its words, leaves it as it is.

    That puts a ceiling on the move's value without playing it.
    """

    count: i32
    _board: LiveBoard
    _moves: Annotated[list[CodedMove], _MAX_THREATS + 1]  # highest gain first
    _mapped: i32  # how many have their zones marked; most moves need only the first
    _zones: Annotated[list[u32], _MAX_THREATS * LINES]  # by line, the offsets that disturb each

    def __init__(self, board: LiveBoard) -> None:
        self._board = board

    @nogil
    def read(self, game: EndgameState) -> None:
        hand = game.waiter()
        self.count = self._mapped = 0
        for n in range(game.starts[hand], game.ends[hand]):
            if game.moves.items[n].spent == game.held[hand]:
                self._add(game.moves.items[n])

    @inline
    def _add(self, move: CodedMove) -> None:
        n = self.count
        while n and gain_of(self._moves[n - 1]) < gain_of(move):
            self._moves[n] = self._moves[n - 1]
            n -= 1
        self._moves[n] = move
        self.count = min(self.count + 1, _MAX_THREATS)

    @inline
    def left_by(self, move: CodedMove) -> i64:
        """The gain of the best threat that outlives a move, or -INFINITY."""
        if self.count:
            line, covered = line_of(move.start), self._covered_by(move)
            for n in range(self.count):
                if n == self._mapped:
                    self._map_next()
                if not self._zones[n * LINES + line] & covered:
                    return gain_of(self._moves[n])
        return -INFINITY

    @inline
    def _covered_by(self, move: CodedMove) -> u32:
        """The offsets that a move would fill in its line."""
        first = offset_of(move.start)
        gaps: u64 = (~self._board.filled[line_of(move.start)] >> first) << first
        beyond = gaps
        for _ in range(move.count):
            beyond = without_lowest(beyond)
        return gaps ^ beyond

    @nogil
    def _map_next(self) -> None:
        move = self._moves[self._mapped]
        for line in range(LINES):
            self._zones[self._mapped * LINES + line] = 0
        place: i32 = move.start
        self._mark(self._board.previous[place])
        for _ in range(move.count):
            self._mark(place)
            self._mark(self._board.previous[crossing(place)])
            self._mark(self._board.nexts[crossing(place)])
            place = self._board.nexts[place]
        self._mark(place)
        self._mapped += 1

    @inline
    def _mark(self, place: i32) -> None:
        other = crossing(place)
        self._zones[self._mapped * LINES + line_of(place)] |= bit(offset_of(place))
        self._zones[self._mapped * LINES + line_of(other)] |= bit(offset_of(other))
