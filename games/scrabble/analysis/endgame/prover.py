"""One thread's way to the best moves: guess their values, prove them, then prove their lines."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeAlias

from .codes import INFINITY, PASS, gain_of
from .game import Game
from .search import Search
from .table import PROVED, Table

Test: TypeAlias = Callable[[int, int], tuple[int, bool]]  # as `Search.test`


class Turn(NamedTuple):
    code: int
    effect: int


class Line(NamedTuple):
    turns: tuple[Turn, ...]
    value: int  # in gains
    exact: bool


class Stopped(Exception):
    """The table was told to stop."""


class Prover:
    """Ties go to the move that seems best before any search, so every thread proves the same."""

    def __init__(self, game: Game, table: Table, is_shared: bool) -> None:
        self._game = game
        self._table = table
        self.search = Search(game, table, is_shared)

    def guesses(self, top: int) -> list[Line]:
        """The lines that seem best without a search."""
        return [
            self.guessed_line(turn, guess)
            for guess, turn in sorted(self.choices(), key=lambda c: -c[0])[:top]
        ]

    def best_lines(self) -> Iterator[Line]:
        """Better and better guesses at the best line and then its proof, then the second best's."""
        choices = self.choices()
        ceiling = INFINITY
        for _ in choices:
            guess = min(ceiling, max(self.choices())[0])
            for value in self._values(self.search.test, guess, ceiling):
                yield self.guessed_line(Turn(*self.search.favourite()), value)
            line = self._proved_line(self._first_to_reach(value), value)
            yield line
            self.search.bar(line.turns[0].code)
            ceiling = value

    def lines_after(self, turn: Turn, guess: int) -> Iterator[Line]:
        """The same for one first move."""
        for value in self._values(partial(self.search.test_move, *turn), guess, INFINITY):
            yield self.guessed_line(turn, value)
        yield self._proved_line(turn, value)

    def choices(self) -> list[tuple[int, Turn]]:
        return [(guess, Turn(code, effect)) for guess, code, effect in self.search.choices()]

    def _values(self, test: Test, guess: int, ceiling: int) -> Iterator[int]:
        """The value as it seems from further and further ahead. The last is proved."""
        floor = -INFINITY
        for depth in _depths():
            low, high = floor, ceiling
            while low < high:
                target = max(low + 1, min(guess, high))
                guess, is_proved = self._checked(test, target, depth)
                if guess >= target:
                    low = guess
                    floor = guess if is_proved else floor
                else:
                    high = guess
                    ceiling = guess if is_proved else ceiling
            guess = max(floor, min(guess, ceiling))
            yield guess
            if floor == ceiling:
                return

    def _checked(self, test: Test, target: int, depth: int) -> tuple[int, bool]:
        result = test(target, depth)
        if self._table.is_stopped:
            raise Stopped
        return result

    def _reaches(self, turn: Turn, target: int) -> bool:
        test = partial(self.search.test_move, *turn)
        results = (self._checked(test, target, depth) for depth in _depths())
        return next(value >= target for value, is_proved in results if is_proved)

    def _first_to_reach(self, value: int) -> Turn:
        """The first move that has the position's value. A pass comes last."""
        choices = sorted(
            self.choices(), key=lambda choice: (choice[1].code == PASS, -choice[0], choice[1].code)
        )
        return next(turn for _, turn in choices if self._reaches(turn, value))

    def _proved_line(self, first: Turn, value: int) -> Line:
        turns, left = [first], value
        while self._game.make(*turns[-1]):
            left = gain_of(turns[-1].effect) - left
            turns.append(self._first_to_reach(left))
        self._game.rewind()
        return Line(tuple(turns), value, exact=True)

    def guessed_line(self, first: Turn, value: int) -> Line:
        turns = [first]
        while [turn.code for turn in turns[-2:]] != [PASS, PASS] and self._game.make(*turns[-1]):
            turns.append(Turn(*self.search.favourite()))
        self._game.rewind()
        return Line(tuple(turns), value, exact=False)


def _depths() -> Iterator[int]:
    return iter(range(1, PROVED))
