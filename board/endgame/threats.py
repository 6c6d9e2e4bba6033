# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the moves with which the waiting side could go out, and what it takes to block them."""

from typing import Annotated

from wordrack.base.native import bit, c_class, i32, i64, inline, nogil, u32, u64
from wordrack.board.endgame.codes import (
    INFINITY,
    LINES,
    crossing,
    first_place,
    gain_of,
    line_of,
    spent_by,
    spot_of,
    tile_count,
)
from wordrack.board.endgame.state import EndgameState
from wordrack.board.kernel.live_board import LiveBoard

_MAX_THREATS = 12


@c_class
class Threats:
    """A move that keeps off a threat's squares, and off the ends of its words, leaves it as it is.

    That puts a ceiling on the move's value without playing it.
    """

    count: i32
    _grid: LiveBoard
    _codes: Annotated[list[u64], _MAX_THREATS + 1]  # highest gain first
    _gains: Annotated[list[i64], _MAX_THREATS + 1]
    _mapped: i32  # how many have their zones marked; most moves need only the first
    _zones: Annotated[list[u32], _MAX_THREATS * LINES]  # the spots of each line that disturb each

    def __init__(self, grid: LiveBoard) -> None:
        self._grid = grid

    @nogil
    def read(self, game: EndgameState) -> None:
        hand = game.waiter()
        self.count = self._mapped = 0
        for n in range(game.starts[hand], game.ends[hand]):
            if spent_by(game.moves.scores[n]) == game.held[hand]:
                self._add(game.moves.codes[n], gain_of(game.moves.scores[n]))

    @inline
    def _add(self, code: u64, gain: i64) -> None:
        n = self.count
        while n and self._gains[n - 1] < gain:
            self._codes[n], self._gains[n] = self._codes[n - 1], self._gains[n - 1]
            n -= 1
        self._codes[n], self._gains[n] = code, gain
        self.count = min(self.count + 1, _MAX_THREATS)

    @inline
    def left_by(self, code: u64) -> i64:
        """The gain of the best threat that outlives a move, or -INFINITY."""
        if self.count:
            line, covered = line_of(first_place(code)), self._grid.covered_by(code)
            for n in range(self.count):
                if n == self._mapped:
                    self._map_next()
                if not self._zones[n * LINES + line] & covered:
                    return self._gains[n]
        return -INFINITY

    @nogil
    def _map_next(self) -> None:
        code = self._codes[self._mapped]
        for line in range(LINES):
            self._zones[self._mapped * LINES + line] = 0
        place = first_place(code)
        self._mark(self._grid.gap_before(place))
        for _ in range(tile_count(code)):
            self._mark(place)
            self._mark(self._grid.gap_before(crossing(place)))
            self._mark(self._grid.gap_after(crossing(place)))
            place = self._grid.gap_after(place)
        self._mark(place)
        self._mapped += 1

    @inline
    def _mark(self, place: i32) -> None:
        other = crossing(place)
        self._zones[self._mapped * LINES + line_of(place)] |= bit(spot_of(place))
        self._zones[self._mapped * LINES + line_of(other)] |= bit(spot_of(other))
