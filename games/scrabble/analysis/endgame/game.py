# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: an endgame as it is played and taken back, with each side's moves kept up to date."""

from typing import Annotated

from .....base.limits import RACK_SIZE
from .....base.native import c_class, i32, i64, inline, isize, lowest, nogil, raises, u32, u64
from .....lexicon.graph.dawg import Dawg
from .....lexicon.graph.tiles import without_lowest
from .....lexicon.search.results import Results
from ...movegen.codes import tile_at
from ...movegen.scoring import Scoring
from .codes import (
    DOWN,
    INFINITY,
    PARTS,
    PASS,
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
from .grid import Grid
from .player import Player
from .racks import Rack

_MAX_PATIENCE = 6
MAX_PLIES = 2 * RACK_SIZE * _MAX_PATIENCE + 1
_HANDS = 2 * MAX_PLIES


@c_class
class Game:
    """A ply is a turn's number, from 0. A hand is one side's state at one ply."""

    grid: Grid
    moves: Results  # the codes and effects of the hands so far, as a stack
    ply: i32

    # By hand:
    held: Annotated[list[i32], _HANDS]
    starts: Annotated[list[isize], _HANDS]  # of its moves, once `update` has found them
    ends: Annotated[list[isize], _HANDS]
    _stale: Annotated[list[u64], _HANDS]  # the lines that have changed since those were found

    # By ply:
    patience: Annotated[list[i32], MAX_PLIES]  # how many more scoreless turns end the game
    _board_keys: Annotated[list[u64], MAX_PLIES]
    _played: Annotated[list[u64], MAX_PLIES]
    _covered: Annotated[list[u32], MAX_PLIES]
    _change_counts: Annotated[list[i32], MAX_PLIES]
    _move_counts: Annotated[list[isize], MAX_PLIES]

    _full_patience: i32
    _first: Player
    _second: Player
    first_rack: Rack
    second_rack: Rack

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
        self.grid = Grid(dawg, scoring, squares)
        self.moves = Results(0)
        self.first_rack = Rack(racks[0], scoring)
        self.second_rack = Rack(racks[1], scoring)
        self._first = Player(dawg, scoring, self.grid, self.first_rack, counts_zeros)
        self._second = Player(dawg, scoring, self.grid, self.second_rack, counts_zeros)
        self.held[0], self.held[1] = self.first_rack.whole, self.second_rack.whole
        self._stale[0] = self._stale[1] = self.grid.lines
        self.patience[0] = patience
        self._full_patience = full_patience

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
    def _worth(self, hand: i32, part: i32) -> i64:
        return self.second_rack.worths[part] if hand & 1 else self.first_rack.worths[part]

    @inline
    def final_value(self, effect: i64, patience: i32) -> i64:
        """The value of a move that ends the game, or else INFINITY."""
        mover, spent = self.mover(), spent_by(effect)
        if spent == self.held[mover]:
            return gain_of(effect)
        if self.patience_after(effect, patience):
            return INFINITY
        kept = self._worth(mover, self.held[mover] - spent)
        return gain_of(effect) + kept - self._worth(mover ^ 1, self.held[mover ^ 1])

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
        firsts = self.first_rack.playable[self.held[hand]]
        seconds = self.second_rack.playable[self.held[hand + 1]]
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
            if hand & 1:
                self._update(hand, self._second)
            else:
                self._update(hand, self._first)

    @inline
    @raises
    def _update(self, hand: i32, player: Player) -> None:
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
