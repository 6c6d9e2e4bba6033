# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the way in from Python, which checks a position and searches it for moves."""

from wordrack.base.limits import RACK_SIZE
from wordrack.base.native import c_class, c_only, nogil, u8, u8s
from wordrack.board.kernel.codes import is_square
from wordrack.board.kernel.ruleset import Scoring
from wordrack.board.movegen.search import MoveSearch
from wordrack.lexicon.graph.dawg import Dawg
from wordrack.lexicon.graph.tiles import BLANK
from wordrack.lexicon.search.results import Results


@c_class
class Generator:
    """The moves of one DAWG on one board. Threads can share it: each borrows its own search."""

    scoring: Scoring
    _dawg: Dawg
    _idle: list[MoveSearch]

    def __init__(self, dawg: Dawg, scoring: Scoring) -> None:
        self.scoring = scoring
        self._dawg = dawg
        self._idle = []

    def moves(self, squares: bytes, rack: bytes) -> Results:
        """Every move, highest score first."""
        search = self._borrow()
        search.keeper.want_all()
        return self._run(search, squares, rack)

    def by_equity(self, squares: bytes, rack: bytes, leaves: list[int]) -> Results:
        """Every move, in the order that starts with `best`."""
        search = self._borrow()
        search.keeper.want_all_by_equity(leaves)
        return self._run(search, squares, rack)

    def best(self, squares: bytes, rack: bytes, leaves: list[int]) -> Results:
        """The best move, if any, by its points plus what it leaves.

        `leaves[n]` is the worth, in points, of keeping the tiles of the sorted rack at n's bits.
        With no leaves, the best move is the first of `moves`.
        """
        search = self._borrow()
        search.keeper.want_best(leaves)
        return self._run(search, squares, rack)

    @c_only
    def _borrow(self) -> MoveSearch:
        try:
            return self._idle.pop()
        except IndexError:
            return MoveSearch(self._dawg, self.scoring)

    @c_only
    def _run(self, search: MoveSearch, squares: bytes, rack: bytes) -> Results:
        if not self._is_board(squares) or not _is_rack(rack):
            raise ValueError("not a position on this board")
        sorted_rack = bytes(sorted(rack))
        board, tiles, size = u8s(squares), u8s(sorted_rack), len(sorted_rack)
        with nogil:
            search.run(board, tiles, size)
        moves = search.keeper.moves
        self._idle.append(search)
        return moves

    @c_only
    def _is_board(self, squares: bytes) -> bool:
        is_board: bool = len(squares) == self.scoring.size * self.scoring.size
        byte: u8
        for byte in squares:
            is_board &= is_square(byte)  # without a branch, so that C checks many at a time
        return is_board


@c_only
def _is_rack(tiles: bytes) -> bool:
    top: u8 = 0
    tile: u8
    for tile in tiles:
        top = max(top, tile)
    return len(tiles) <= RACK_SIZE and top <= BLANK
