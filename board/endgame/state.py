# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: an endgame as it is played and taken back, with each side's moves kept up to date."""

from typing import Annotated

from wordrack.base.limits import RACK_SIZE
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
    u32,
    u64,
)
from wordrack.board.endgame.codes import (
    DOWN,
    INFINITY,
    PARTS,
    PASS,
    SCORELESS,
    crossing,
    first_place,
    gain_of,
    is_scoreless,
    line_of,
    mixed,
    spent_by,
    tile_count,
    tile_key,
)
from wordrack.board.endgame.line_moves import LineMoves
from wordrack.board.kernel.codes import tile_at
from wordrack.board.kernel.live_board import LiveBoard
from wordrack.board.kernel.rack_parts import RackParts
from wordrack.board.kernel.ruleset import Scoring
from wordrack.lexicon.graph.dawg import Dawg
from wordrack.lexicon.graph.tiles import without_lowest
from wordrack.lexicon.search.results import Results

_MAX_PATIENCE = 6
_MAX_PLIES = 2 * RACK_SIZE * _MAX_PATIENCE + 1
_HANDS = 2 * _MAX_PLIES
_MEAN_ENGLISH_VALUE = 3


@c_class
class EndgameState:
    """A ply is a turn's number, from 0. A hand is one side's state at one ply."""

    grid: LiveBoard
    moves: Results  # the codes and effects of the hands so far, as a stack
    ply: i32
    racks: tuple[RackParts, ...]  # by side
    point: i64  # what is to these tiles' values as one point is to the English ones

    # By hand:
    held: Annotated[list[i32], _HANDS]
    starts: Annotated[list[isize], _HANDS]  # of its moves, once `update` has found them
    ends: Annotated[list[isize], _HANDS]
    _stale: Annotated[list[u64], _HANDS]  # the lines that have changed since those were found

    # By ply:
    patience: Annotated[list[i32], _MAX_PLIES]  # how many more scoreless turns end the game
    _board_keys: Annotated[list[u64], _MAX_PLIES]
    _played: Annotated[list[u64], _MAX_PLIES]
    _covered: Annotated[list[u32], _MAX_PLIES]
    _change_counts: Annotated[list[i32], _MAX_PLIES]
    _move_counts: Annotated[list[isize], _MAX_PLIES]

    _full_patience: i32
    _players: tuple[LineMoves, ...]  # by side

    def __init__(
        self,
        dawg: Dawg,
        scoring: Scoring,
        squares: bytes,
        racks: tuple[bytes, bytes],
        patience: i32,
        full_patience: i32,
        counts_zeros: bool,
    ) -> None:
        """`counts_zeros` is whether a play for no points tries the patience as a pass does."""
        if not 0 < patience <= full_patience <= _MAX_PATIENCE:
            raise ValueError("not a number of scoreless turns")
        self.grid = LiveBoard(dawg, scoring, squares)
        self.moves = Results(0)
        self.racks = tuple([RackParts(tiles, scoring) for tiles in racks])
        self._players = tuple(
            [LineMoves(dawg, scoring, self.grid, rack, counts_zeros) for rack in self.racks]
        )
        self.point = _point_of(scoring, dawg.tile_count)
        self.patience[0] = patience
        self._full_patience = full_patience
        for hand in range(2):
            self.held[hand] = self.racks[hand].whole
            self._stale[hand] = self.grid.lines
            self.update(hand)

    def make(self, code: u64, effect: i64) -> bool:
        """Make one of the mover's moves and return True, unless it would end the game."""
        patience = self.patience[self.ply]
        if self.final_value(effect, patience) != INFINITY:
            return False
        self.play(code, effect, self.patience_after(effect, patience))
        return True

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
    def code(self, move: isize) -> u64:
        is_pass: bool = move == self.play_count()
        return PASS if is_pass else self.moves.codes[self.starts[self.mover()] + move]

    @inline
    def effect(self, move: isize) -> i64:
        is_pass: bool = move == self.play_count()
        return SCORELESS if is_pass else self.moves.scores[self.starts[self.mover()] + move]

    @inline
    def tiles_held(self) -> i32:
        first, second = self.held[2 * self.ply], self.held[2 * self.ply + 1]
        return (
            item(RackParts, self.racks, 0).sizes[first]
            + item(RackParts, self.racks, 1).sizes[second]
        )

    @inline
    def _worth(self, hand: i32, spent: i32) -> i64:
        """What is left of a hand once a part is spent."""
        return item(RackParts, self.racks, hand & 1).worths[self.held[hand] - spent]

    @inline
    def _playable(self, hand: i32, spent: i32) -> u64:
        return item(RackParts, self.racks, hand & 1).playable[self.held[hand] - spent]

    @inline
    def final_value(self, effect: i64, patience: i32) -> i64:
        """The value of a move that ends the game, or else INFINITY."""
        if spent_by(effect) == self.held[self.mover()]:
            return gain_of(effect)
        return INFINITY if self.patience_after(effect, patience) else self.stalled_value(effect)

    @inline
    def stalled_value(self, effect: i64) -> i64:
        """The value of a move if nobody plays again, so that each side loses its own tiles."""
        kept = self._worth(self.mover(), spent_by(effect))
        return gain_of(effect) + kept - self._worth(self.waiter(), 0)

    @inline
    def best_opening(self, code: u64, effect: i64, enough: i64) -> i64:
        """As `LiveBoard.best_hook`, but in gains, for the one tile that a move keeps."""
        letters = self._playable(self.mover(), spent_by(effect))
        worth = self._worth(self.mover(), spent_by(effect))
        return self.grid.best_hook(code, letters, worth, enough - 2 * worth) + 2 * worth

    @inline
    def key(self) -> u64:
        mine, theirs = self.held[self.mover()], self.held[self.waiter()]
        return _key(self._board_keys[self.ply], self.ply, mine, theirs, self.patience[self.ply])

    @inline
    def key_after(self, code: u64, effect: i64, patience: i32) -> u64:
        """What `key` would be after `play`."""
        left = self.held[self.mover()] - spent_by(effect)
        board_key = self._board_key_after(code)
        return _key(board_key, self.ply + 1, self.held[self.waiter()], left, patience)

    @inline
    def patience_after(self, effect: i64, patience: i32) -> i32:
        return patience - 1 if is_scoreless(effect) else self._full_patience

    @inline
    def _board_key_after(self, code: u64) -> u64:
        key = self._board_keys[self.ply]
        place, count = first_place(code), tile_count(code)
        for n in range(count):
            across = crossing(place) if line_of(place) & DOWN else place
            key ^= tile_key(across, tile_at(code, n, count))
            place = self.grid.gap_after(place)
        return key

    @nogil
    def play(self, code: u64, effect: i64, patience: i32) -> None:
        """Make one of the mover's moves, which leaves that much patience."""
        ply, mover = self.ply, self.mover()
        self._played[ply] = code
        self._change_counts[ply] = self.grid.change_count
        self._move_counts[ply] = self.moves.count
        self._board_keys[ply + 1] = self._board_key_after(code)
        self.patience[ply + 1] = patience
        for hand in range(2 * ply, 2 * ply + 2):
            self.held[hand + 2] = self.held[hand]
            self.starts[hand + 2], self.ends[hand + 2] = self.starts[hand], self.ends[hand]
            self._stale[hand + 2] = self._stale[hand]
        self.held[mover + 2] -= spent_by(effect)
        self.ply += 1
        if code != PASS:
            self._covered[ply] = self.grid.covered_by(code)
            self._put(code)

    @inline
    def _put(self, code: u64) -> None:
        hand, since = 2 * self.ply, self.grid.change_count
        firsts, seconds = self._playable(hand, 0), self._playable(hand + 1, 0)
        lines = self.grid.put(code, firsts | seconds)
        self._stale[hand] |= lines | self.grid.lines_changed_for(firsts, since)
        self._stale[hand + 1] |= lines | self.grid.lines_changed_for(seconds, since)

    @nogil
    def undo(self) -> None:
        self.ply -= 1
        ply = self.ply
        self.moves.count = self._move_counts[ply]
        if self._played[ply] != PASS:
            self.grid.take_back(self._played[ply], self._covered[ply], self._change_counts[ply])

    @nogil
    @raises
    def update(self, hand: i32) -> None:
        """Find the moves of a hand of this ply."""
        if self._stale[hand]:
            self._update(hand, item(LineMoves, self._players, hand & 1))

    @inline
    @raises
    def _update(self, hand: i32, player: LineMoves) -> None:
        """Keep the old moves that are still held and undisturbed, and renew the other lines."""
        stale, held, start = self._stale[hand], self.held[hand], self.moves.count
        self.moves.reserve(self.ends[hand] - self.starts[hand])
        codes, effects, end = self.moves.codes, self.moves.scores, start
        for n in range(self.starts[hand], self.ends[hand]):
            codes[end], effects[end] = codes[n], effects[n]
            is_fresh = ~(stale >> line_of(first_place(codes[n]))) & 1
            end += is_fresh & player.rack.holds(held, spent_by(effects[n]))
        self.moves.count = end
        while stale:
            player.add_moves(lowest(stale), held, self.moves)
            stale = without_lowest(stale)
        self.starts[hand], self.ends[hand] = start, self.moves.count
        self._stale[hand] = 0


@inline
def _key(board_key: u64, ply: i32, mine: i32, theirs: i32, patience: i32) -> u64:
    return mixed(mixed(board_key, ((patience * PARTS + mine) * PARTS + theirs) * 2 + (ply & 1)), 0)


@c_only
def _point_of(scoring: Scoring, letters: i32) -> i64:
    total: i64 = 0
    for tile in range(letters):
        total += max(scoring.values[tile], -scoring.values[tile])
    return max(1, total // (letters * _MEAN_ENGLISH_VALUE))
