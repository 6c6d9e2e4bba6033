# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: one rack's best replies to several moves, which spare each other work."""

from typing import Annotated

from wordrack.base.native import Ptr, bit, c_class, i32, i64, inline, nogil, u8, u64
from wordrack.board.playouts.chooser import NO_MOVE, Chooser
from wordrack.board.playouts.grid import Grid
from wordrack.board.playouts.hand import Hand
from wordrack.board.playouts.rules import PlayoutRules

_ROOM = 16  # replies. More would rarely spare another line.


@c_class
class Replies:
    """A reply beat all the lines that the move before it had left unchanged.

    If another move leaves the reply's own line unchanged too, it still beats the lines that
    neither move changed, and those need no search.
    """

    hand: Hand
    _count: i32

    # By reply:
    _codes: Annotated[list[u64], _ROOM]
    _spent: Annotated[list[i32], _ROOM]
    _equities: Annotated[list[i64], _ROOM]
    _own_lines: Annotated[list[u64], _ROOM]  # one, or none for an exchange
    _beaten_lines: Annotated[list[u64], _ROOM]

    _rules: PlayoutRules
    _grid: Grid

    def __init__(self, rules: PlayoutRules, grid: Grid) -> None:
        self._rules = rules
        self._grid = grid
        self.hand = Hand(rules)

    @nogil
    def expect(self, sorted_rack: Ptr[u8], size: i32) -> None:
        """Forget the replies so far. The next are from this rack, with exchanges allowed."""
        self.hand.hold(sorted_rack, size, is_endgame=False, other_value=0)
        self._count = 0

    @nogil
    def choose(self, chooser: Chooser) -> None:
        chooser.start(self.hand, can_exchange=True)
        lines = self._rules.all_lines
        unchanged = lines & ~self._grid.changed
        for n in range(self._count):
            if self._own_lines[n] & ~unchanged == 0:
                lines &= ~(self._beaten_lines[n] & unchanged)
                chooser.keep_if_best(self._codes[n], self._spent[n], self._equities[n])
        chooser.search(self.hand, lines)
        self._remember(chooser, unchanged)

    @inline
    def _remember(self, chooser: Chooser, unchanged: u64) -> None:
        own_line: u64 = 0
        if chooser.code != NO_MOVE:
            own_line = bit(self._rules.lines[self._rules.first_cell(chooser.code)])
        if own_line & ~unchanged == 0 and self._count < _ROOM:
            self._codes[self._count] = chooser.code
            self._spent[self._count] = chooser.spent
            self._equities[self._count] = chooser.equity
            self._own_lines[self._count] = own_line
            self._beaten_lines[self._count] = unchanged
            self._count += 1
