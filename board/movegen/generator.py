# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the way in from Python, which checks a position and searches it for moves."""

from wordrack.base.native import c_class, c_only, nogil, u8s
from wordrack.board.kernel.move_list import MoveList
from wordrack.board.kernel.ruleset import Ruleset
from wordrack.board.movegen.search import MoveSearch


@c_class
class Generator:
    """The moves under one ruleset. Threads can share it: each borrows its own search."""

    ruleset: Ruleset
    _idle: list[MoveSearch]

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self._idle = []

    def moves(self, squares: bytes, rack: bytes, leaves: list[int], only_best: bool) -> MoveList:
        """Every move or only the first, in order of their points plus the worth of their leaves.

        `leaves` has the worth in points of keeping each part of the rack, or is empty.
        """
        self.ruleset.check_squares(squares)
        sorted_rack = self.ruleset.sorted_rack(rack)
        board, tiles, size = u8s(squares), u8s(sorted_rack), len(sorted_rack)
        search = self._borrow()
        moves: MoveList = MoveList.__new__(MoveList)
        search.keeper.want(leaves, only_best)
        with nogil:
            search.run(board, tiles, size)
            search.keeper.hand_over(moves)
        self._idle.append(search)
        return moves

    @c_only
    def _borrow(self) -> MoveSearch:
        try:
            return self._idle.pop()
        except IndexError:
            return MoveSearch(self.ruleset)
