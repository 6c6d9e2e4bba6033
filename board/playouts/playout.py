# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: a game in which both players take the turn with the most equity."""

from typing import Annotated

from wordrack.base.native import after, bytes_of, c_class, i32, i64, inline, nogil, u8s, u64
from wordrack.board.kernel.codes import CodedMove, is_play, passing, to_python
from wordrack.board.kernel.leave_model import LeaveModel
from wordrack.board.kernel.live_board import LiveBoard
from wordrack.board.kernel.ruleset import Ruleset
from wordrack.board.kernel.unseen import Unseen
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
    mover: i32
    gains: Annotated[list[i64], PLAYERS]  # what each has scored since the first turn
    is_over: bool
    last_move: CodedMove  # which is not on the board until the next turn
    equity: i64  # of that move
    _leaves: Annotated[list[i64], PLAYERS]  # the worth of what each player last kept
    _stalled: i32  # turns towards the end of a stalled game
    _stalled_at_first: i32
    _ruleset: Ruleset
    _unseen: Unseen
    _hand: Hand
    _replies: Replies  # for player 1's first turn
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
        self._unseen = Unseen()
        self._hand = Hand(ruleset, extensions.words, leaves)
        self._replies = Replies(self.runs, Hand(ruleset, extensions.words, leaves))
        self._chooser = Chooser(self.runs, extensions.words)
        self._stalled = self._stalled_at_first = stalled
        self.last_move = passing()

    @property
    def scores(self) -> tuple[int, int]:
        return self.gains[0], self.gains[1]

    @property
    def in_bag(self) -> int:
        return self.deal.in_bag()

    @property
    def last_turn(self) -> tuple[int, int, int, int, int]:
        return to_python(self.last_move)

    def rack_of(self, player: bool) -> bytes:
        return bytes_of(self.deal.rack(player), 0, self.deal.sizes[player])

    def shuffle(self, seed: u64) -> None:
        self.deal.shuffle(seed)

    def take_turn(self, counts_tiles: bool) -> bytes:
        """`take_best_turn` for Python, which gives the tiles that are kept."""
        self.take_best_turn(counts_tiles)
        return self._hand.rack.tiles_in(self._hand.rack.whole - self._chooser.best.spent)

    @inline
    def spread_with_leaves(self) -> i64:
        """What player 0 has gained on player 1."""
        spread = self.gains[0] - self.gains[1]
        return spread if self.is_over else spread + self._leaves[0] - self._leaves[1]

    @nogil
    def restart(self, deal: Deal) -> None:
        """Go back to the first turn, with a copy of these tiles."""
        self.runs.take_all_back()
        self.deal.copy(deal)
        self.mover = 0
        self.gains[0] = self.gains[1] = self._leaves[0] = self._leaves[1] = 0
        self.is_over = False
        self.last_move = passing()
        self._stalled = self._stalled_at_first

    @nogil
    def take_best_turn(self, counts_tiles: bool) -> None:
        """Once the bag is empty, the mover counts the unseen tiles in any case."""
        self.place_last_move()
        mover = self.mover
        self._unseen.forget(self.deal.in_bag())
        if counts_tiles or not self.deal.in_bag():
            self._unseen.count(self.deal.rack(1 - mover), self.deal.sizes[1 - mover])
            self._unseen.count(after(self.deal.tiles, self.deal.front), self.deal.in_bag())
        self._hand.hold(self.deal.rack(mover), self.deal.sizes[mover], self._unseen)
        self._chooser.start(self._hand)
        self._chooser.search(self._hand, self._ruleset.lines)
        self._take_chosen()

    @nogil
    def expect_replies(self, deal: Deal) -> None:
        """Until the next call, every restart is with this deal."""
        self._unseen.forget(deal.in_bag())
        self._replies.expect(deal.rack(1), deal.sizes[1], self._unseen)

    @nogil
    def take_best_reply(self) -> None:
        """Player 1's first turn. It counts no tiles, so that it can serve against several moves."""
        if self.deal.can_exchange(self._ruleset.rack_size):
            self.place_last_move()
            self._replies.choose(self._chooser)
            self._take_chosen()
        else:
            self.take_best_turn(counts_tiles=False)

    @inline
    def _take_chosen(self) -> None:
        self.take(self._chooser.best, self._chooser.equity - self._chooser.best.score)

    @nogil
    def take(self, move: CodedMove, leave: i64) -> None:
        mover = self.mover
        self.equity = move.score + leave
        self._leaves[mover] = leave
        self.gains[mover] += move.score
        self.last_move = move
        self.deal.spend(mover, move)
        stalls: bool = not is_play(move) and (move.count == 0 or self._ruleset.is_tournament)
        self._stalled = self._stalled + 1 if stalls else 0
        self.mover = 1 - mover
        self._check_for_end(mover)

    @inline
    def place_last_move(self) -> None:
        """This waits for the next turn, since a playout's last move need not be on the board."""
        if is_play(self.last_move):
            self.runs.play(self.last_move)

    @inline
    def _check_for_end(self, mover: i32) -> None:
        other = 1 - mover
        if not self.deal.sizes[mover]:
            self.is_over = True
            left = self._value_of_rack(other)
            self.gains[mover] += 2 * left if self._ruleset.is_tournament else left
            self.gains[other] -= 0 if self._ruleset.is_tournament else left
        elif self._stalled >= self._ruleset.turns_to_stall:
            self.is_over = True
            for player in range(PLAYERS):
                self.gains[player] -= self._value_of_rack(player)

    @inline
    def _value_of_rack(self, player: i32) -> i64:
        value: i64 = 0
        for n in range(self.deal.sizes[player]):
            value += self._ruleset.values[self.deal.rack(player)[n]]
        return value
