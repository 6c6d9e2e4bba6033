# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: an endgame as it is played and taken back, with each side's moves kept up to date."""

from collections.abc import Sequence
from typing import Annotated, Any

from wordrack.base.limits import MAX_BOARD_RACK
from wordrack.base.native import (
    c_class,
    c_only,
    i32,
    i64,
    inline,
    isize,
    item,
    lowest,
    nogil,
    raises,
    u8s,
    u64,
)
from wordrack.board.endgame.gains import INFINITY, gain_of, tile_key
from wordrack.board.endgame.line_moves import LineMoves
from wordrack.board.endgame.subparts import Subparts
from wordrack.board.kernel.codes import CodedMove, from_python, is_play, passing, tile_at
from wordrack.board.kernel.hashes import mixed, scrambled
from wordrack.board.kernel.live_board import LiveBoard
from wordrack.board.kernel.move_list import MoveList
from wordrack.board.kernel.places import LINES, crossing, in_row, line_of
from wordrack.board.kernel.rack_parts import MAX_PARTS, RackParts
from wordrack.board.kernel.ruleset import MAX_TURNS_TO_STALL, Ruleset
from wordrack.lexicon.graph.tiles import ALL_TILES, without_lowest

_MAX_PLIES = 2 * MAX_BOARD_RACK * MAX_TURNS_TO_STALL + 1
_HANDS = 2 * _MAX_PLIES
_MEAN_ENGLISH_VALUE = 3


@c_class
class EndgameState:
    """A ply is a turn's number, from 0. A hand is one side's state at one ply."""

    board: LiveBoard
    moves: MoveList  # of the hands so far, as a stack
    ply: i32
    racks: tuple[RackParts, ...]  # by side
    subparts: tuple[Subparts, ...]
    point: i64  # what is to these tiles' values as one point is to the English ones

    # By hand:
    held: Annotated[list[i32], _HANDS]
    starts: Annotated[list[isize], _HANDS]  # of its moves, once `update` has found them
    ends: Annotated[list[isize], _HANDS]
    _stale: Annotated[list[u64], _HANDS]  # the lines that have changed since those were found

    # By ply:
    patience: Annotated[list[i32], _MAX_PLIES]  # how many more passes end the game
    _board_keys: Annotated[list[u64], _MAX_PLIES]
    _played: Annotated[list[CodedMove], _MAX_PLIES]
    _move_counts: Annotated[list[isize], _MAX_PLIES]

    _line_keys: Annotated[list[u64], LINES]  # a hash of the tiles that each has gained
    _first_tile_count: i32
    _full_patience: i32
    _rack_keys: Annotated[list[u64], 2]  # by side
    _line_moves: tuple[LineMoves, ...]  # by side

    def __init__(self, ruleset: Ruleset, squares: bytes) -> None:
        """There is no game until `start`."""
        ruleset.check_squares(squares)
        self.board = LiveBoard(ruleset)
        self.board.read(u8s(squares), ALL_TILES)
        self._first_tile_count = self.board.tile_count
        self.moves = MoveList()
        self.racks = RackParts(ruleset), RackParts(ruleset)
        self.subparts = tuple([Subparts(rack, ruleset.rack_size) for rack in self.racks])
        self._line_moves = tuple([LineMoves(self.board, rack) for rack in self.racks])
        self.point = _point_of(ruleset)
        self._full_patience = ruleset.turns_to_stall

    def start(self, plays: Sequence[Any], racks: tuple[bytes, bytes], stalled: i32) -> None:
        """Begin after some legal plays on the first squares, and so many turns without a play.

        What earlier games have found still holds, since every key tells the racks apart.
        """
        if not (racks[0] and racks[1] and 0 <= stalled < self._full_patience):
            raise ValueError("not an endgame")
        self.ply = self.moves.count = self._board_keys[0] = 0
        self.patience[0] = self._full_patience - stalled
        self.board.take_back(self._first_tile_count)
        for line in range(LINES):
            self._line_keys[line] = 0
        for play in plays:
            self._board_keys[0] ^= self._toggle_line_keys(from_python(play))
            self.board.play(from_python(play), ALL_TILES)
        for side in range(2):
            self._hold(side, self.board.ruleset.sorted_rack(racks[side]))
            self._board_keys[0] = mixed(self._board_keys[0], self._rack_keys[side])

    @c_only
    def _hold(self, side: i32, tiles: bytes) -> None:
        rack: RackParts = self.racks[side]
        rack.hold(u8s(tiles), len(tiles))
        key = scrambled(scrambled(rack.run_of(rack.whole)) ^ rack.whole)
        if key != self._rack_keys[side]:
            item(Subparts, self.subparts, side).read()
        self._rack_keys[side], self.held[side] = key, rack.whole
        self.starts[side] = self.ends[side] = 0
        self._stale[side] = self.board.ruleset.lines
        with nogil:
            self.update(side)

    def make(self, turn: Any) -> bool:
        """Make one of the mover's moves and return True, unless it would end the game."""
        move, patience = from_python(turn), self.patience[self.ply]
        if self.final_value(move, patience) != INFINITY:
            return False
        self.play(move, self.patience_after(move, patience))
        return True

    def value_if_final(self, turn: Any) -> int:
        return self.final_value(from_python(turn), self.patience[self.ply])

    def rewind(self) -> None:
        while self.ply:
            self.undo()

    @inline
    def mover(self) -> i32:
        """The hand of the side to move. Those of the first player are even."""
        return 2 * self.ply + (self.ply & 1)

    @inline
    def waiter(self) -> i32:
        return self.mover() ^ 1

    @inline
    def play_count(self) -> isize:
        """The mover's plays are numbered from 0, and the pass comes after them."""
        return self.ends[self.mover()] - self.starts[self.mover()]

    @inline
    def move(self, number: isize) -> CodedMove:
        if number == self.play_count():
            return passing()
        return self.moves.items[self.starts[self.mover()] + number]

    @inline
    def tiles_held(self) -> i32:
        first = item(RackParts, self.racks, 0).sizes[self.held[2 * self.ply]]
        return first + item(RackParts, self.racks, 1).sizes[self.held[2 * self.ply + 1]]

    @inline
    def value_left(self, hand: i32, spent: i32) -> i64:
        """What is left of a hand once a part is spent."""
        return item(RackParts, self.racks, hand & 1).values[self.held[hand] - spent]

    @inline
    def letters_left(self, hand: i32, spent: i32) -> u64:
        return item(RackParts, self.racks, hand & 1).playable[self.held[hand] - spent]

    @inline
    def final_value(self, move: CodedMove, patience: i32) -> i64:
        """The value of a move that ends the game, or else INFINITY."""
        if move.spent == self.held[self.mover()]:
            return gain_of(move)
        return INFINITY if self.patience_after(move, patience) else self.stalled_value(move)

    @inline
    def stalled_value(self, move: CodedMove) -> i64:
        """The value of a move if nobody plays again, so that each side loses its own tiles."""
        kept = self.value_left(self.mover(), move.spent)
        return gain_of(move) + kept - self.value_left(self.waiter(), 0)

    @inline
    def key(self) -> u64:
        mine, theirs = self.held[self.mover()], self.held[self.waiter()]
        return _key(self._board_keys[self.ply], self.ply, mine, theirs, self.patience[self.ply])

    @inline
    def key_after(self, move: CodedMove, patience: i32) -> u64:
        """What `key` would be after `play`."""
        left = self.held[self.mover()] - move.spent
        board_key = self._board_key_after(move)
        return _key(board_key, self.ply + 1, self.held[self.waiter()], left, patience)

    @inline
    def patience_after(self, move: CodedMove, patience: i32) -> i32:
        return self._full_patience if is_play(move) else patience - 1

    @inline
    def _board_key_after(self, move: CodedMove) -> u64:
        key = self._board_keys[self.ply]
        place: i32 = move.start
        for n in range(move.count):
            key ^= tile_key(in_row(place), tile_at(move.tiles, n, move.count))
            place = self.board.nexts[place]
        return key

    @nogil
    def play(self, move: CodedMove, patience: i32) -> None:
        """Make one of the mover's moves, which leaves that much patience."""
        ply, mover = self.ply, self.mover()
        self._played[ply] = move
        self._move_counts[ply] = self.moves.count
        self._board_keys[ply + 1] = self._board_keys[ply] ^ self._toggle_line_keys(move)
        self.patience[ply + 1] = patience
        for hand in range(2 * ply, 2 * ply + 2):
            self.held[hand + 2] = self.held[hand]
            self.starts[hand + 2], self.ends[hand + 2] = self.starts[hand], self.ends[hand]
            self._stale[hand + 2] = self._stale[hand]
        self.held[mover + 2] -= move.spent
        self.ply += 1
        if is_play(move):
            self._put(move)

    @inline
    def _toggle_line_keys(self, move: CodedMove) -> u64:
        """Count a move's tiles in, or out again. Return the hash of them all."""
        together: u64 = 0
        place: i32 = move.start
        for n in range(move.count):
            key = tile_key(in_row(place), tile_at(move.tiles, n, move.count))
            self._line_keys[line_of(crossing(place))] ^= key
            together ^= key
            place = self.board.nexts[place]
        self._line_keys[line_of(move.start)] ^= together
        return together

    @inline
    def _put(self, move: CodedMove) -> None:
        hand, since = 2 * self.ply, self.board.change_count
        firsts, seconds = self.letters_left(hand, 0), self.letters_left(hand + 1, 0)
        lines = self.board.play(move, firsts | seconds)
        self._stale[hand] |= lines | self.board.lines_changed_for(firsts, since)
        self._stale[hand + 1] |= lines | self.board.lines_changed_for(seconds, since)

    @nogil
    def undo(self) -> None:
        self.ply -= 1
        self.moves.count = self._move_counts[self.ply]
        self.board.take_back(self.board.tile_count - self._played[self.ply].count)
        self._toggle_line_keys(self._played[self.ply])

    @nogil
    @raises
    def update(self, hand: i32) -> None:
        """Find the moves of a hand of this ply."""
        if self._stale[hand]:
            self._keep_undisturbed(hand, item(Subparts, self.subparts, hand & 1))
            self._renew(hand, item(LineMoves, self._line_moves, hand & 1))

    @inline
    @raises
    def _keep_undisturbed(self, hand: i32, subparts: Subparts) -> None:
        """Copy to the top of the stack those of its moves that are still held, in fresh lines."""
        stale, held, start = self._stale[hand], self.held[hand], self.moves.count
        self.moves.reserve(self.ends[hand] - self.starts[hand])
        moves, end = self.moves.items, start
        for n in range(self.starts[hand], self.ends[hand]):
            is_fresh = ~(stale >> line_of(moves[n].start)) & 1
            is_kept = is_fresh & subparts.holds(held, moves[n].spent)
            moves[end] = moves[n]
            end += is_kept
        self.starts[hand], self.moves.count = start, end

    @inline
    @raises
    def _renew(self, hand: i32, line_moves: LineMoves) -> None:
        stale = self._stale[hand]
        while stale:
            line = lowest(stale)
            key = self._line_keys[line] ^ self._rack_keys[hand & 1]
            line_moves.add_moves(line, key, self.held[hand], self.moves)
            stale = without_lowest(stale)
        self.ends[hand], self._stale[hand] = self.moves.count, 0


@inline
def _key(board_key: u64, ply: i32, mine: i32, theirs: i32, patience: i32) -> u64:
    hands = (patience * MAX_PARTS + mine) * MAX_PARTS + theirs
    return mixed(mixed(board_key, hands * 2 + (ply & 1)), 0)


@c_only
def _point_of(ruleset: Ruleset) -> i64:
    total: i64 = 0
    for tile in range(ruleset.dawg.tile_count):
        total += max(ruleset.values[tile], -ruleset.values[tile])
    return max(1, total // (ruleset.dawg.tile_count * _MEAN_ENGLISH_VALUE))
