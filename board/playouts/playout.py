# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: a game in which both players take the turn with the most equity."""

from typing import Annotated

from wordrack.base.limits import RACK_SIZE
from wordrack.base.native import bytes_of, c_class, i32, i64, inline, nogil, u8s, u64
from wordrack.board.kernel.codes import is_square
from wordrack.board.playouts.chooser import NO_MOVE, Chooser
from wordrack.board.playouts.deal import PLAYERS, Tiles
from wordrack.board.playouts.grid import Grid
from wordrack.board.playouts.hand import Hand
from wordrack.board.playouts.replies import Replies
from wordrack.board.playouts.rules import PlayoutRules


@c_class
class PlayoutGame:
    """Player 0 moves first."""

    grid: Grid
    tiles: Tiles
    replies: Replies  # for player 1's first turn
    mover: i32
    spread: i64  # what player 0 has gained on player 1
    is_over: bool
    code: u64  # of the last turn, or NO_MOVE
    equity: i64  # of the same
    _leaves: Annotated[list[i64], PLAYERS]  # the worth of what each player last kept
    _unplaced: u64  # a move that is not on the grid yet, or NO_MOVE
    _stalled: i32  # turns towards the end of a stalled game
    _stalled_at_first: i32
    _rules: PlayoutRules
    _hand: Hand
    _chooser: Chooser

    def __init__(
        self,
        rules: PlayoutRules,
        squares: bytes,
        rack: bytes,
        other_rack: bytes,
        bag: bytes,
        stalled: i32,
    ) -> None:
        """The other rack may be short, with the rest of it in the bag until the deal."""
        if len(squares) != rules.size * rules.size or False in [
            is_square(byte) for byte in squares
        ]:
            raise ValueError("not a board")
        self._rules = rules
        self.grid = Grid(rules)
        self.grid.read(u8s(squares))
        self.tiles = Tiles(rack, other_rack, bag)
        self._hand = Hand(rules)
        self.replies = Replies(rules, self.grid)
        self._chooser = Chooser(rules, self.grid)
        self._stalled = self._stalled_at_first = stalled
        self._unplaced = NO_MOVE

    @property
    def lead(self) -> int:
        return self.spread_with_leaves()

    @property
    def in_bag(self) -> int:
        return self.tiles.in_bag()

    def rack_of(self, player: bool) -> bytes:
        return bytes_of(self.tiles.rack(player), 0, self.tiles.sizes[player])

    def deal(self, seed: u64) -> None:
        self.tiles.deal(seed)

    def take_turn(self) -> bytes:
        """`take_best_turn` for Python, which gives the tiles that are kept."""
        rack = self.rack_of(self.mover == 1)
        self.take_best_turn()
        return bytes([rack[n] for n in range(len(rack)) if not self._chooser.spent >> n & 1])

    @inline
    def spread_with_leaves(self) -> i64:
        return self.spread if self.is_over else self.spread + self._leaves[0] - self._leaves[1]

    @nogil
    def restart(self, grid: Grid, tiles: Tiles) -> None:
        """Go back to the first turn, with the board and tiles of a game that was made alike."""
        self.grid.undo_moves(grid)
        self.tiles.copy(tiles)
        self.mover = 0
        self.spread = self._leaves[0] = self._leaves[1] = 0
        self.is_over = False
        self._unplaced = NO_MOVE
        self._stalled = self._stalled_at_first

    @nogil
    def take_best_turn(self) -> None:
        self._place_last_move()
        mover = self.mover
        in_bag = self.tiles.in_bag()
        other_value = 0 if in_bag else self._value_of_rack(1 - mover)
        self._hand.hold(self.tiles.rack(mover), self.tiles.sizes[mover], in_bag == 0, other_value)
        self._chooser.start(self._hand, in_bag >= RACK_SIZE)
        self._chooser.search(self._hand, self._rules.all_lines)
        self._take_chosen(self._hand)

    @nogil
    def take_best_reply(self) -> None:
        """`take_best_turn`, from the rack that `replies` expects."""
        if self.tiles.in_bag() < RACK_SIZE:
            self.take_best_turn()
        else:
            self._place_last_move()
            self.replies.choose(self._chooser)
            self._take_chosen(self.replies.hand)

    @inline
    def _take_chosen(self, hand: Hand) -> None:
        leave = hand.leaves[self._chooser.spent]
        self.take(self._chooser.code, self._chooser.spent, self._chooser.equity - leave, leave)

    @nogil
    def take(self, code: u64, spent: i32, points: i64, leave: i64) -> None:
        """Make a move or, with NO_MOVE, throw the part of the rack that is spent."""
        mover = self.mover
        self.code = code
        self.equity = points + leave
        self._leaves[mover] = leave
        self._gain(mover, points)
        if code != NO_MOVE:
            self._unplaced = code
            self.tiles.replace(mover, spent)
        elif spent:
            self.tiles.exchange(mover, spent)
        is_stalling: bool = spent == 0 if self._rules.is_casual else points == 0
        self._stalled = self._stalled + 1 if is_stalling else 0
        self.mover = 1 - mover
        self._check_for_end(mover)

    @inline
    def _place_last_move(self) -> None:
        """This waits for the next turn, since a playout's last move need not be on the board."""
        if self._unplaced != NO_MOVE:
            self.grid.play(self._unplaced)
            self._unplaced = NO_MOVE

    @inline
    def _check_for_end(self, mover: i32) -> None:
        """Tournament and casual games share out the last racks differently, to the same spread."""
        if not self.tiles.sizes[mover]:
            self.is_over = True
            self._gain(mover, 2 * self._value_of_rack(1 - mover))
        elif self._stalled >= self._rules.turns_to_stall:
            self.is_over = True
            self.spread += self._value_of_rack(1) - self._value_of_rack(0)

    @inline
    def _gain(self, player: i32, points: i64) -> None:
        self.spread += -points if player else points

    @inline
    def _value_of_rack(self, player: i32) -> i64:
        value: i64 = 0
        for n in range(self.tiles.sizes[player]):
            value += self._rules.values[self.tiles.rack(player)[n]]
        return value
