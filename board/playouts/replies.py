# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: one rack's best replies to several moves, which spare each other work."""

from typing import Annotated

from wordrack.base.native import Ptr, bit, c_class, i32, inline, nogil, u8, u64
from wordrack.board.kernel.codes import CodedMove, is_play
from wordrack.board.kernel.places import line_of
from wordrack.board.kernel.unseen import Unseen
from wordrack.board.playouts.chooser import Chooser
from wordrack.board.playouts.hand import Hand
from wordrack.board.playouts.runs import Runs

_MAX_REPLIES = 16  # more would rarely spare another line


@c_class
class Replies:
    """A reply beat all the lines that the move before it had left unchanged.

    If another move leaves the reply's own line unchanged too, it still beats the lines that
    neither move changed, and those need no search.
    """

    hand: Hand
    _count: i32
    _replies: Annotated[list[CodedMove], _MAX_REPLIES]
    _beaten_lines: Annotated[list[u64], _MAX_REPLIES]
    _runs: Runs

    def __init__(self, runs: Runs, hand: Hand) -> None:
        self._runs = runs
        self.hand = hand

    @nogil
    def expect(self, sorted_rack: Ptr[u8], size: i32, unseen: Unseen) -> None:
        """Forget the replies so far. The next are from this rack, with any exchange allowed."""
        self.hand.hold(sorted_rack, size, unseen)
        self._count = 0

    @nogil
    def choose(self, chooser: Chooser) -> None:
        chooser.start(self.hand)
        lines = self._runs.board.ruleset.lines
        unchanged = lines & ~self._runs.changed_lines
        for n in range(self._count):
            reply = self._replies[n]
            if _lies_among(reply, unchanged):
                lines &= ~(self._beaten_lines[n] & unchanged)
                chooser.keep_if_best(reply, reply.score + self.hand.leaves[reply.spent])
        chooser.search(self.hand, lines)
        if _lies_among(chooser.best, unchanged) and self._count < _MAX_REPLIES:
            self._replies[self._count] = chooser.best
            self._beaten_lines[self._count] = unchanged
            self._count += 1


@inline
def _lies_among(move: CodedMove, lines: u64) -> bool:
    return not is_play(move) or lines & bit(line_of(move.start)) != 0
