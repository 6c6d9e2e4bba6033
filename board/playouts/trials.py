# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: plays each candidate turn on into the future, against the same draws."""

from array import array
from typing import Any

from wordrack.base.native import c_class, c_only, i32, i64, i64s, inline, isize, nogil, u64
from wordrack.board.kernel.codes import EMPTY, CodedMove, from_python, is_play, is_square, tile_at
from wordrack.board.kernel.hashes import nth_seed
from wordrack.board.kernel.live_board import LiveBoard
from wordrack.board.kernel.move_list import MoveList
from wordrack.board.kernel.places import PLACES
from wordrack.board.playouts.deal import Deal
from wordrack.board.playouts.playout import Playout

FINISHED = -1  # in place of the number of tiles in the bag
TO_THE_END = 60  # plies: enough for any ending, unless both players exchange for ever


@c_class
class Trials:
    """The working memory of one thread, for one position."""

    _game: Playout
    _start: Deal
    _dealt: Deal

    def __init__(self, game: Playout) -> None:
        self._game = game
        self._start, self._dealt = game.deal.twin(), game.deal.twin()

    def run(
        self, candidates: list[tuple[Any, int]], seed: u64, first: u64, count: isize, plies: i32
    ) -> tuple[list[int], list[int]]:
        """Give the spread and the tiles left in the bag after each playout, deal by deal.

        A candidate is a CodedMove and the worth of its leave. After it come `plies` turns, and the
        rest of the game if the bag is empty by then. A deal depends on the seed and its number.
        """
        self._game.restart(self._start)
        moves = self._checked(candidates)
        leaves = array("q", [leave for _, leave in candidates])
        spreads = array("q", [0]) * (count * moves.count)
        bags = spreads[:]
        leave_at, spread_at, bag_at = i64s(leaves), i64s(spreads), i64s(bags)
        with nogil:
            for deal in range(count):
                self._dealt.copy(self._start)
                self._dealt.shuffle(nth_seed(seed, first + deal))
                self._game.expect_replies(self._dealt)
                for n in range(moves.count):
                    self._play_out(moves.items[n], leave_at[n], plies)
                    playout = deal * moves.count + n
                    spread_at[playout] = self._game.spread_with_leaves()
                    bag_at[playout] = FINISHED if self._game.is_over else self._game.deal.in_bag()
        return spreads.tolist(), bags.tolist()

    @c_only
    def _checked(self, candidates: list[tuple[Any, int]]) -> MoveList:
        moves: MoveList = MoveList()
        for candidate, _ in candidates:
            move = from_python(candidate)
            is_held: bool = 0 <= move.count <= self._start.sizes[0]
            if not is_held or not _has_room(self._game.runs.board, move):
                raise ValueError("not a move on this board")
            moves.add(move)
        return moves

    @inline
    def _play_out(self, candidate: CodedMove, leave: i64, plies: i32) -> None:
        self._game.restart(self._dealt)
        self._game.take(candidate, leave)
        for ply in range(TO_THE_END):
            if self._game.is_over or (ply >= plies and self._game.deal.in_bag()):
                break
            if ply:
                self._game.take_best_turn(counts_tiles=False)
            else:
                self._game.take_best_reply()


@inline
def _has_room(board: LiveBoard, move: CodedMove) -> bool:
    if not is_play(move):
        return True
    gap: i32 = move.start
    for n in range(move.count):
        is_on_board: bool = 0 < gap < PLACES and board.ruleset.word_premiums[gap] != 0
        if not is_on_board or board.tiles[gap] != EMPTY:
            return False
        if not is_square(tile_at(move.tiles, n, move.count)):
            return False
        gap = board.nexts[gap]
    return move.count > 0
