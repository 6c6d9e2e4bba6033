"""One thread's way to the best moves: guess their values, prove them, then prove their lines."""

from collections.abc import Iterator
from typing import NamedTuple

from ...base.limits import MAX_BOARD_RACK
from ..kernel.codes import CodedMove, is_play, passing
from .gains import INFINITY, gain_of
from .search import AlphaBeta
from .state import EndgameState
from .table import Transpositions

TO_THE_END = 2 * MAX_BOARD_RACK  # plays
# Shallow searches give an early answer and a target. Going on by steps took half as long again.
_DEPTHS = (1, 2, 3, TO_THE_END)


class Effort(NamedTuple):
    """Limits that, unlike a clock, stop a search at the same point every time."""

    depth: int  # in plays
    moves: int  # that are looked at


class Variation(NamedTuple):
    turns: tuple[CodedMove, ...]
    value: int  # in gains
    exact: bool = False
    is_final: bool = False  # whether the first turn ends the game, so that its value is certain


class Stopped(Exception):
    """The table was told to stop."""


class Prover:
    """Ties go to the move that seems best before any search, so every thread proves the same."""

    def __init__(
        self, game: EndgameState, table: Transpositions, is_shared: bool, effort: Effort | None
    ) -> None:
        allowance = min(effort.moves, INFINITY) if effort else INFINITY
        self.search = AlphaBeta(game, table, is_shared, allowance)
        self._game = game
        self._table = table
        self._depths = range(1, min(effort.depth, TO_THE_END) + 1) if effort else _DEPTHS

    def choices(self) -> list[Variation]:
        """Each move with its guessed value, best first."""
        return [self._opening(move, guess) for guess, move in self._ranked()]

    def _ranked(self) -> list[tuple[int, CodedMove]]:
        guesses = [(guess, CodedMove(*fields)) for guess, fields in self.search.choices()]
        return sorted(guesses, key=lambda it: (-it[0], it[1].start, it[1].count, it[1].tiles))

    def _opening(self, move: CodedMove, guess: int) -> Variation:
        value = self._game.value_if_final(move)
        is_final = value != INFINITY
        return Variation((move,), value if is_final else guess, is_final=is_final)

    def continued(self, line: Variation) -> Variation:
        """A first move with a guess at the rest of the game."""
        turns = [line.turns[0]]
        while turns[-2:] != [passing()] * 2 and self._game.make(turns[-1]):
            turns.append(self._favourite())
        self._game.rewind()
        return line._replace(turns=tuple(turns))

    def best_lines(self) -> Iterator[Variation]:
        """Better and better guesses at the best line, then its proof, then the second best's."""
        ceiling = INFINITY
        while choices := self.search.choices():
            for value, is_proved in self._values(max(choices)[0], ceiling):
                yield self.continued(self._opening(self._favourite(), value))
                if is_proved:
                    break
            else:
                return
            line = self._proved_line(self._first_to_reach(value), value)
            yield line
            self.search.bar(line.turns[0])
            ceiling = value

    def _values(self, guess: int, ceiling: int) -> Iterator[tuple[int, bool]]:
        """The value as it seems from further and further ahead, until it is proved.

        At each depth, tests close in on it from the last guess, as in MTD(f).
        """
        floor = -INFINITY
        for depth in self._depths:
            low, high = floor, ceiling
            while low < high:
                target = max(low + 1, min(guess, high))
                guess, is_proved = self._checked(self.search.test(target, depth))
                if guess < target:
                    high = guess
                    ceiling = guess if is_proved else ceiling
                else:
                    low = guess
                    floor = guess if is_proved else floor
                    yield min(guess, ceiling), False
            guess = max(floor, min(guess, ceiling))
            yield guess, floor == ceiling
            if floor == ceiling:
                return

    def _checked(self, result: tuple[int, bool]) -> tuple[int, bool]:
        if self._table.is_stopped:
            raise Stopped
        return result

    def _favourite(self) -> CodedMove:
        return CodedMove(*self.search.favourite())

    def _proved_line(self, first: CodedMove, value: int) -> Variation:
        turns, left = [first], value
        while self._game.make(turns[-1]):
            left = gain_of(turns[-1]) - left
            turns.append(self._first_to_reach(left))
        self._game.rewind()
        return Variation(tuple(turns), value, exact=True)

    def _first_to_reach(self, value: int) -> CodedMove:
        """The first move that has the position's value. A pass is the last resort."""
        reaching = (
            turn for _, turn in self._ranked() if is_play(turn) and self._reaches(turn, value)
        )
        return next(reaching, passing())

    def _reaches(self, turn: CodedMove, target: int) -> bool:
        value, _ = self._checked(self.search.test_move(turn, target, TO_THE_END))
        return value >= target
