# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the alpha-beta search, which asks only whether the mover can reach a target."""

from typing import Annotated

from .....base.native import c_class, i32, i64, inline, isize, nogil, raises, u64
from .....lexicon.search.results import Results
from .agenda import Agenda
from .codes import INFINITY, PARTS, PASS, SCORELESS, gain_of, mixed, spent_by
from .game import MAX_PLIES, Game
from .plans import Plans
from .table import NO_TAG, PROVED, Entry, Table, tag_of
from .threats import Threats

_A_PASS = -1  # in place of a move's number
_FIRST = INFINITY  # as a priority
_LAST = -INFINITY
_UNKNOWN = INFINITY  # as a value


@c_class
class Search:
    """One thread's search. A value is the mover's gains less the other side's, from here on."""

    nodes: i64
    _game: Game
    _table: Table
    _entry: Entry
    _agenda: Agenda
    _threats: Threats
    _first_plans: Plans
    _second_plans: Plans
    _outlooks: Annotated[list[i64], PARTS]  # by what a move spends
    _killers: Annotated[list[u64], MAX_PLIES]
    _is_shared: bool
    _is_proved: bool  # whether the last value that was returned holds to the end of the game
    _barred: Results  # first moves that are left out
    _barred_key: u64

    def __init__(self, game: Game, table: Table, is_shared: bool) -> None:
        self._game = game
        self._table = table
        self._is_shared = is_shared
        self._entry = Entry(table)
        self._agenda = Agenda()
        self._threats = Threats(game.grid)
        self._first_plans = Plans(game.first_rack)
        self._second_plans = Plans(game.second_rack)
        self._barred = Results(0)

    def test(self, target: i64, depth: i32) -> tuple[int, bool]:
        """A floor on the value that is at least the target, or else a ceiling below it.

        With it comes whether it is proved, or rests on guesses from `depth` plays ahead.
        """
        with nogil:
            value = self._search(self._key(), target, depth)
        return value, self._is_proved

    def test_move(self, code: u64, effect: i64, target: i64, depth: i32) -> tuple[int, bool]:
        """The same for the value of one move."""
        with nogil:
            value = self._try(code, effect, self._game.patience[self._game.ply], target, depth)
        return value, self._is_proved

    def bar(self, code: u64) -> None:
        """Leave out a first move from now on."""
        self._barred.add(code, 0)
        self._barred_key = mixed(self._barred_key + 1, code)

    def choices(self) -> list[tuple[int, int, int]]:
        """The guessed value, code and effect of each move. No earlier search affects them."""
        start = self._agenda.size()
        self._read_mover()
        self._read_waiter()
        self._list(self._game.patience[self._game.ply], -INFINITY, NO_TAG, PASS)
        found = []
        for n in range(start, self._agenda.size()):
            move = self._agenda.first(n)
            found.append((self._agenda.first_priority(n), self._code(move), self._effect(move)))
        self._agenda.drop_all(start)
        return found

    def favourite(self) -> tuple[int, int]:
        """The code and effect of the move that has done best so far, or that seems the best."""
        start = self._agenda.size()
        self._read_mover()
        self._read_waiter()
        self._entry.load(self._key())
        self._list(self._game.patience[self._game.ply], -INFINITY, self._entry.tag, PASS)
        self._agenda.arrange(start)
        move = self._agenda.first(start)
        self._agenda.drop_all(start)
        return self._code(move), self._effect(move)

    @inline
    def _key(self) -> u64:
        return self._game.key() ^ (self._barred_key if self._game.ply == 0 else 0)

    @inline
    def _has_barred(self) -> bool:
        return self._game.ply == 0 and self._barred.count > 0

    @inline
    def _is_barred(self, code: u64) -> bool:
        n: isize = 0
        while n < self._barred.count and self._barred.codes[n] != code:
            n += 1
        return n < self._barred.count

    @inline
    def _code(self, move: isize) -> u64:
        return PASS if move == _A_PASS else self._game.moves.codes[move]

    @inline
    def _effect(self, move: isize) -> i64:
        return SCORELESS if move == _A_PASS else self._game.moves.scores[move]

    @nogil
    @raises
    def _try(self, code: u64, effect: i64, patience: i32, target: i64, depth: i32) -> i64:
        value = self._game.final_value(effect, patience)
        if value != _UNKNOWN:
            self._is_proved = True
            return value
        gain = gain_of(effect)
        answer = gain - target + 1  # what the other side needs in order to refute the move
        depth -= code != PASS and depth > 0
        patience = self._game.patience_after(effect, patience)
        key = self._game.key_after(code, effect, patience)
        if self._entry.load(key):
            if self._entry.floor >= answer and self._entry.floor_depth >= depth:
                self._is_proved = self._entry.floor_depth == PROVED
                return gain - self._entry.floor
            if self._entry.ceiling < answer and self._entry.ceiling_depth >= depth:
                self._is_proved = self._entry.ceiling_depth == PROVED
                return gain - self._entry.ceiling
        self._game.play(code, effect, patience)
        value = gain - self._search(key, answer, depth)
        self._game.undo()
        return value

    @nogil
    @raises
    def _search(self, key: u64, target: i64, depth: i32) -> i64:
        nodes_before, start = self.nodes, self._agenda.size()
        self.nodes += 1
        best = self._read_mover()
        if best >= target and not self._has_barred():
            self._is_proved = True
            self._entry.store_floor(key, best, PROVED, NO_TAG, 1)
            return best
        patience = self._read_waiter()
        self._entry.load(key)
        if depth:
            best = self._list(patience, target, self._entry.tag, self._killers[self._game.ply])
        else:
            best = self._list(patience, target, NO_TAG, PASS)
        self._agenda.arrange(start)
        is_proved: bool = True
        if depth == 0 and self._agenda.size() > start:
            best = max(best, self._agenda.first_priority(start))
            is_proved = False
            self._agenda.drop_all(start)
        tag: i32 = NO_TAG
        while self._agenda.size() > start:
            move = self._agenda.first(start)
            code, effect = self._code(move), self._effect(move)
            self._agenda.drop_first(start)
            value = self._try(code, effect, patience, target, depth)
            if self._table.is_stopped:
                self._agenda.drop_all(start)
                self._is_proved = False
                return 0
            best = max(best, value)
            is_proved &= self._is_proved
            if value >= target:
                is_proved = self._is_proved
                tag = tag_of(code)
                self._killers[self._game.ply] = code
                self._agenda.drop_all(start)
        if best >= target:
            self._entry.store_floor(
                key, best, PROVED if is_proved else depth, tag, self.nodes - nodes_before
            )
        else:
            self._entry.store_ceiling(
                key, best, PROVED if is_proved else depth, self.nodes - nodes_before
            )
        self._is_proved = is_proved
        return best

    @inline
    @raises
    def _read_mover(self) -> i64:
        """Find the mover's moves, and return the most that one gains by going out."""
        hand = self._game.mover()
        self._game.update(hand)
        if hand & 1:
            self._second_plans.read(self._game, hand)
            return self._second_plans.out(1, self._game.held[hand])
        self._first_plans.read(self._game, hand)
        return self._first_plans.out(1, self._game.held[hand])

    @inline
    @raises
    def _read_waiter(self) -> i32:
        """Find the other side's moves, and return as much of the patience as matters."""
        hand = self._game.waiter()
        self._game.update(hand)
        self._threats.read(self._game)
        if hand & 1:
            self._second_plans.read(self._game, hand)
            self._look_ahead(self._first_plans, self._second_plans)
        else:
            self._first_plans.read(self._game, hand)
            self._look_ahead(self._second_plans, self._first_plans)
        if self._first_plans.has_scoreless_play or self._second_plans.has_scoreless_play:
            return self._game.patience[self._game.ply]
        if self._has_barred():
            return self._game.patience[self._game.ply]
        return min(self._game.patience[self._game.ply], 2)

    @inline
    def _look_ahead(self, mine: Plans, theirs: Plans) -> None:
        mine.look_ahead()
        theirs.look_ahead()
        mine.outlooks(theirs, self._outlooks)

    @nogil
    @raises
    def _list(self, patience: i32, target: i64, tag: i32, killer: u64) -> i64:
        """Put on the agenda the moves that may reach the target. Return a ceiling on the rest."""
        hand = self._game.mover()
        rest: i64 = -INFINITY
        has_barred = self._has_barred()
        for n in range(self._game.starts[hand] - 1, self._game.ends[hand]):
            move = n if n >= self._game.starts[hand] else _A_PASS
            code, effect = self._code(move), self._effect(move)
            if has_barred and self._is_barred(code):
                continue
            ceiling = guess = self._game.final_value(effect, patience)
            if ceiling == _UNKNOWN:
                ceiling = gain_of(effect) - self._threats.left_by(code)
                if self._game.patience_after(effect, patience) == 1:
                    ceiling = min(ceiling, self._game.final_value(effect, 1))
                guess = min(ceiling, gain_of(effect) + self._outlooks[spent_by(effect)])
            if ceiling < target:
                rest = max(rest, ceiling)
            elif tag != NO_TAG and tag_of(code) == tag:
                self._agenda.add(move, _FIRST)
            elif code == killer and code != PASS:
                self._agenda.add(move, guess)
            else:
                self._agenda.add(move, guess)
        return rest
