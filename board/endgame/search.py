# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the alpha-beta search, which asks only whether the mover can reach a target."""

from typing import Any

from wordrack.base.native import c_class, i32, i64, inline, isize, nogil, raises, u64
from wordrack.board.endgame.agenda import Agenda, Heaps
from wordrack.board.endgame.gains import INFINITY, gain_of, move_key
from wordrack.board.endgame.state import EndgameState
from wordrack.board.endgame.table import NO_TAG, PROVED, Bounds, Transpositions, tag_of
from wordrack.board.kernel.codes import CodedMove, from_python, is_play, is_same, passing, to_python
from wordrack.board.kernel.hashes import mixed
from wordrack.board.kernel.move_list import MoveList

_TILES_WORTH_SHARING = 5  # on both racks; threads do not tell each other of smaller searches
_MOVES_A_NODE = 100  # what a position costs, besides its own moves


@c_class
class AlphaBeta:
    """One thread's search. A value is the mover's gains less the other side's, from here on.

    Each search returns a floor on the value that reaches the target, or else a ceiling below it.
    """

    nodes: i64
    allowance: i64  # of moves to look at, after which it stops the table
    _game: EndgameState
    _table: Transpositions
    _entry: Bounds
    _agenda: Agenda
    _heaps: Heaps
    _is_shared: bool  # whether other threads use the table
    _is_proved: bool  # whether the last bound holds to the end of the game, or rests on guesses
    _best_tag: i32  # of the move that gave it, if it is a floor
    _barred: MoveList  # first moves that are left out
    _bars_the_rest: bool  # in place of those
    _barred_key: u64

    def __init__(
        self, game: EndgameState, table: Transpositions, is_shared: bool, allowance: i64
    ) -> None:
        self.allowance = allowance
        self._game = game
        self._table = table
        self._entry = Bounds(table)
        self._agenda = Agenda(game)
        self._heaps = self._agenda.heaps
        self._is_shared = is_shared
        self._barred = MoveList()

    def allow(self, moves: i64) -> None:
        """Go on, for the one thread that uses the table."""
        self.allowance, self._table.is_stopped = moves, False

    def test(self, target: i64, depth: i32) -> tuple[int, bool]:
        """A bound from looking `depth` plays ahead, and whether it is proved."""
        with nogil:
            value = self._search(self._key(), target, depth)
        return value, self._is_proved

    def test_move(self, turn: Any, target: i64, depth: i32) -> tuple[int, bool]:
        """The same for one of the `choices`."""
        move = from_python(turn)
        with nogil:
            value = self._try(move, self._game.patience[self._game.ply], target, depth)
        return value, self._is_proved

    def bar(self, turn: Any) -> None:
        """Leave out a first move from now on."""
        move = from_python(turn)
        self._barred.add(move)
        self._barred_key = mixed(self._barred_key + 1, move_key(move))

    def insist_on(self, turn: Any) -> None:
        """Leave out every first move but one."""
        self.bar(turn)
        self._bars_the_rest = True

    def choices(self) -> list[tuple[int, Any]]:
        """The guessed value and the fields of each move. No earlier search affects them."""
        self._agenda.read_mover()
        self._agenda.read_waiter()
        self._count_moves()
        found = []
        for number in range(self._game.play_count() + 1):
            move = self._game.move(number)
            if not self._is_barred(move):
                found.append((self._guess_at(move), to_python(move)))
        return found

    def favourite(self) -> Any:
        """The fields of the move that last reached a target here, or else of the best guess."""
        self._agenda.read_mover()
        self._entry.load(self._key())
        for number in range(self._game.play_count() + 1):
            if tag_of(self._game.move(number)) == self._entry.tag:
                return to_python(self._game.move(number))
        self._agenda.read_waiter()
        best = passing()
        best_guess: i64 = -INFINITY
        for number in range(self._game.play_count() + 1):
            move = self._game.move(number)
            if not self._is_barred(move) and self._guess_at(move) > best_guess:
                best, best_guess = move, self._guess_at(move)
        return to_python(best)

    @nogil
    def _guess_at(self, move: CodedMove) -> i64:
        patience = self._agenda.useful_patience()
        return self._agenda.guess(move, patience, self._agenda.ceiling(move, patience, -INFINITY))

    @inline
    def _count_moves(self) -> None:
        self.allowance -= self._game.play_count() + _MOVES_A_NODE
        if self.allowance < 0:
            self._table.is_stopped = True

    @nogil
    @raises
    def _search(self, key: u64, target: i64, depth: i32) -> i64:
        nodes_before = self.nodes
        self.nodes += 1
        value = self._bound(key, target, depth)
        if self._table.is_stopped:
            return value
        work = self.nodes - nodes_before
        depth = PROVED if self._is_proved else depth
        if value >= target:
            self._entry.store_floor(key, value, depth, self._best_tag, work)
        else:
            self._entry.store_ceiling(key, value, depth, work)
        return value

    @inline
    @raises
    def _bound(self, key: u64, target: i64, depth: i32) -> i64:
        patience = self._game.patience[self._game.ply]
        going_out = self._agenda.read_mover()
        self._count_moves()
        if going_out >= target and not self._has_barred():
            self._is_proved, self._best_tag = True, NO_TAG
            return going_out
        if not self._game.play_count():
            value = self._try(passing(), patience, target, depth)
            self._best_tag = NO_TAG
            return value
        self._agenda.read_waiter()
        if not self._has_barred():
            patience = self._agenda.useful_patience()
        start = self._heaps.size()
        self._entry.load(key)
        best = self._list(patience, target, depth)
        if depth:
            self._announce(key, is_busy=True)
            best = self._try_all(start, best, patience, target, depth)
            self._announce(key, is_busy=False)
        self._heaps.drop_all(start)
        return best

    @nogil
    @raises
    def _list(self, patience: i32, target: i64, depth: i32) -> i64:
        """Put the moves that may reach the target on a heap, and return a ceiling on the rest.

        At depth 0, guess at them instead.
        """
        best: i64 = -INFINITY
        self._is_proved, self._best_tag = True, NO_TAG
        for number in range(self._game.play_count() + 1):
            move = self._game.move(number)
            if self._is_barred(move):
                continue
            ceiling = self._agenda.ceiling(move, patience, target)
            if ceiling < target:
                best = max(best, ceiling)
                continue
            guess = self._agenda.guess(move, patience, ceiling)
            if depth:
                self._agenda.add(number, move, guess, target, self._entry.tag)
            else:
                best = max(best, guess)
                self._is_proved = False
        return best

    @inline
    @raises
    def _try_all(self, start: isize, best: i64, patience: i32, target: i64, depth: i32) -> i64:
        """Try the heap's moves until one reaches the target."""
        are_all_proved: bool = True
        is_first: bool = True
        self._heaps.arrange(start)
        while self._heaps.size() > start and not self._table.is_stopped:
            move = self._game.move(self._heaps.first(start))
            is_taken: bool = not is_first and self._is_taken(move, patience)
            if is_taken and self._heaps.put_off_first(start):
                continue
            is_first = False
            value = self._try(move, patience, target, depth)
            self._agenda.record(move, value >= target)
            if value >= target:
                self._best_tag = tag_of(move)
                return value
            best = max(best, value)
            are_all_proved &= self._is_proved
            self._heaps.drop_first(start)
        self._is_proved = are_all_proved
        return best

    @nogil
    @raises
    def _try(self, move: CodedMove, patience: i32, target: i64, depth: i32) -> i64:
        """Bound one move's value, from the table if it can be."""
        value = self._game.final_value(move, patience)
        if value != INFINITY:
            self._is_proved = True
            return value
        gain = gain_of(move)
        answer = gain - target + 1  # what the other side needs in order to refute the move
        if is_play(move):
            depth -= 1
        patience = self._game.patience_after(move, patience)
        key = self._game.key_after(move, patience)
        if self._entry.load(key):
            if self._entry.floor >= answer and self._entry.floor_depth >= depth:
                self._is_proved = self._entry.floor_depth == PROVED
                return gain - self._entry.floor
            if self._entry.ceiling < answer and self._entry.ceiling_depth >= depth:
                self._is_proved = self._entry.ceiling_depth == PROVED
                return gain - self._entry.ceiling
        self._game.play(move, patience)
        value = gain - self._search(key, answer, depth)
        self._game.undo()
        return value

    @inline
    def _announce(self, key: u64, is_busy: bool) -> None:
        if self._is_shared and self._game.tiles_held() >= _TILES_WORTH_SHARING:
            self._table.set_busy(key, is_busy)

    @inline
    def _is_taken(self, move: CodedMove, patience: i32) -> bool:
        """Whether another thread is on the move, so that this one had better start on the next."""
        if not self._is_shared:
            return False
        patience = self._game.patience_after(move, patience)
        return self._table.is_busy(self._game.key_after(move, patience))

    @inline
    def _key(self) -> u64:
        return self._game.key() ^ (self._barred_key if self._has_barred() else 0)

    @inline
    def _has_barred(self) -> bool:
        return self._game.ply == 0 and self._barred.count > 0

    @inline
    def _is_barred(self, move: CodedMove) -> bool:
        if not self._has_barred():
            return False
        n: isize = 0
        while n < self._barred.count and not is_same(self._barred.items[n], move):
            n += 1
        return (n < self._barred.count) != self._bars_the_rest
