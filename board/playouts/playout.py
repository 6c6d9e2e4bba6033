# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: a game in which both players take the turn with the most equity."""

from typing import Annotated

from wordrack.base.native import bytes_of, c_class, i32, i64, inline, nogil, u8s, u64
from wordrack.board.kernel.codes import CodedMove, is_play, passing, to_python
from wordrack.board.kernel.leave_model import LeaveModel
from wordrack.board.kernel.live_board import LiveBoard
from wordrack.board.kernel.ruleset import Ruleset
from wordrack.board.playouts.chooser import Chooser
from wordrack.board.playouts.deal import PLAYERS, Deal
from wordrack.board.playouts.extensions import Extensions
from wordrack.board.playouts.hand import Hand
from wordrack.board.playouts.replies import Replies
from wordrack.board.playouts.runs import Runs


@c_class
class Playout:
    """Player 0 moves first."""

    runs: Runs
    deal: Deal
    replies: Replies  # for player 1's first turn
    mover: i32
    spread: i64  # what player 0 has gained on player 1
    is_over: bool
    equity: i64  # of the last turn
    _leaves: Annotated[list[i64], PLAYERS]  # the worth of what each player last kept
    _unplaced: CodedMove  # the last turn, until it is put on the board
    _stalled: i32  # turns towards the end of a stalled game
    _stalled_at_first: i32
    _ruleset: Ruleset
    _hand: Hand
    _chooser: Chooser

    def __init__(
        self,
        ruleset: Ruleset,
        extensions: Extensions,
        leaves: LeaveModel,
        squares: bytes,
        deal: Deal,
        stalled: i32,
    ) -> None:
        """Scores are added to leaves, so the ruleset's unit is one point."""
        ruleset.check_squares(squares)
        self._ruleset = ruleset
        self.runs = Runs(LiveBoard(ruleset), extensions)
        self.runs.read(u8s(squares))
        self.deal = deal.twin()
        self._hand = Hand(ruleset, extensions.words, leaves)
        self.replies = Replies(self.runs, Hand(ruleset, extensions.words, leaves))
        self._chooser = Chooser(self.runs, extensions.words)
        self._stalled = self._stalled_at_first = stalled
        self._unplaced = passing()

    @property
    def lead(self) -> int:
        return self.spread_with_leaves()

    @property
    def in_bag(self) -> int:
        return self.deal.in_bag()

    @property
    def last_turn(self) -> tuple[int, int, int, int, int]:
        return to_python(self._unplaced)

    def rack_of(self, player: bool) -> bytes:
        return bytes_of(self.deal.rack(player), 0, self.deal.sizes[player])

    def shuffle(self, seed: u64) -> None:
        self.deal.shuffle(seed)

    def take_turn(self) -> bytes:
        """`take_best_turn` for Python, which gives the tiles that are kept."""
        self.take_best_turn()
        return self._hand.rack.tiles_in(self._hand.rack.whole - self._chooser.best.spent)

    @inline
    def spread_with_leaves(self) -> i64:
        return self.spread if self.is_over else self.spread + self._leaves[0] - self._leaves[1]

    @nogil
    def restart(self, deal: Deal) -> None:
        """Go back to the first turn, with a copy of these tiles."""
        self.runs.take_all_back()
        self.deal.copy(deal)
        self.mover = 0
        self.spread = self._leaves[0] = self._leaves[1] = 0
        self.is_over = False
        self._unplaced = passing()
        self._stalled = self._stalled_at_first

    @nogil
    def take_best_turn(self) -> None:
        self._place_last_move()
        mover = self.mover
        is_endgame: bool = self.deal.in_bag() == 0
        other_value = self._value_of_rack(1 - mover) if is_endgame else 0
        self._hand.hold(self.deal.rack(mover), self.deal.sizes[mover], is_endgame, other_value)
        self._chooser.start(self._hand, self.deal.can_exchange())
        self._chooser.search(self._hand, self._ruleset.lines)
        self._take_chosen()

    @nogil
    def take_best_reply(self) -> None:
        """`take_best_turn`, from the rack that `replies` expects."""
        if self.deal.can_exchange():
            self._place_last_move()
            self.replies.choose(self._chooser)
            self._take_chosen()
        else:
            self.take_best_turn()

    @inline
    def _take_chosen(self) -> None:
        self.take(self._chooser.best, self._chooser.equity - self._chooser.best.score)

    @nogil
    def take(self, move: CodedMove, leave: i64) -> None:
        mover = self.mover
        self.equity = move.score + leave
        self._leaves[mover] = leave
        self._gain(mover, move.score)
        self._unplaced = move
        self.deal.spend(mover, move)
        stalls: bool = not is_play(move) and (move.count == 0 or self._ruleset.exchanges_stall)
        self._stalled = self._stalled + 1 if stalls else 0
        self.mover = 1 - mover
        self._check_for_end(mover)

    @inline
    def _place_last_move(self) -> None:
        """This waits for the next turn, since a playout's last move need not be on the board."""
        if is_play(self._unplaced):
            self.runs.play(self._unplaced)

    @inline
    def _check_for_end(self, mover: i32) -> None:
        """Tournament and casual games share out the last racks differently, to the same spread."""
        if not self.deal.sizes[mover]:
            self.is_over = True
            self._gain(mover, 2 * self._value_of_rack(1 - mover))
        elif self._stalled >= self._ruleset.turns_to_stall:
            self.is_over = True
            self.spread += self._value_of_rack(1) - self._value_of_rack(0)

    @inline
    def _gain(self, player: i32, points: i64) -> None:
        self.spread += -points if player else points

    @inline
    def _value_of_rack(self, player: i32) -> i64:
        value: i64 = 0
        for n in range(self.deal.sizes[player]):
            value += self._ruleset.values[self.deal.rack(player)[n]]
        return value
