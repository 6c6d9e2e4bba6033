# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the way in from Python, which checks a position and searches it for moves."""

from wordrack.base.native import c_class, c_only, i32, nogil, u8s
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

    def moves(self, squares: bytes, rack: bytes, only_best: bool) -> MoveList:
        """Every play or only the first, in order of their points."""
        return self._search(squares, rack, [], only_best, in_bag=0)

    def turns(self, squares: bytes, rack: bytes, leaves: list[int], in_bag: i32) -> MoveList:
        """Every play and exchange, by its points plus `leaves[part]` for the part that it keeps."""
        return self._search(squares, rack, leaves, only_best=False, in_bag=in_bag)

    @c_only
    def _search(
        self, squares: bytes, rack: bytes, leaves: list[int], only_best: bool, in_bag: i32
    ) -> MoveList:
        self.ruleset.check_squares(squares)
        sorted_rack = self.ruleset.sorted_rack(rack)
        board, tiles, size = u8s(squares), u8s(sorted_rack), len(sorted_rack)
        search = self._borrow()
        moves: MoveList = MoveList.__new__(MoveList)
        search.keeper.want(leaves, only_best)
        with nogil:
            search.run(board, tiles, size)
            if in_bag:
                search.keeper.add_exchanges(self.ruleset.most_thrown(in_bag))
            search.keeper.hand_over(moves)
        self._idle.append(search)
        return moves

    @c_only
    def _borrow(self) -> MoveSearch:
        try:
            return self._idle.pop()
        except IndexError:
            return MoveSearch(self.ruleset)
