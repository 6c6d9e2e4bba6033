"""One thread's way to the best moves: guess their values, prove them, then prove their lines."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeAlias

from .....base.limits import RACK_SIZE
from .codes import INFINITY, PASS, SCORELESS, gain_of
from .game import Game
from .search import Search
from .table import Table

Test: TypeAlias = Callable[[int, int], tuple[int, bool]]  # as `Search.test`

_TO_THE_END = 2 * RACK_SIZE  # plays
# Shallow searches give an early answer and a target. Going on by steps took half as long again.
_DEPTHS = (1, 2, 3, _TO_THE_END)


class Turn(NamedTuple):
    code: int
    effect: int


class Line(NamedTuple):
    turns: tuple[Turn, ...]
    value: int  # in gains
    exact: bool = False


class Stopped(Exception):
    """The table was told to stop."""


class Prover:
    """Ties go to the move that seems best before any search, so every thread proves the same."""

    def __init__(self, game: Game, table: Table, is_shared: bool, depth: int | None) -> None:
        """With a `depth`, it gives up on what looking that many plays ahead cannot prove."""
        self.search = Search(game, table, is_shared)
        self._game = game
        self._table = table
        self._depths = _DEPTHS if depth is None else range(1, max(1, min(depth, _TO_THE_END)) + 1)

    def choices(self) -> list[Line]:
        """Each move with its guessed value, best first."""
        ranked = sorted(self.search.choices(), key=lambda choice: (-choice[0], choice[1]))
        return [Line((Turn(code, effect),), guess) for guess, code, effect in ranked]

    def continued(self, line: Line) -> Line:
        """A first move with a guess at the rest of the game."""
        turns = [line.turns[0]]
        while [turn.code for turn in turns[-2:]] != [PASS, PASS] and self._game.make(*turns[-1]):
            turns.append(self._favourite())
        self._game.rewind()
        return line._replace(turns=tuple(turns))

    def best_lines(self) -> Iterator[Line]:
        """Better and better guesses at the best line, then its proof, then the second best's."""
        ceiling = INFINITY
        while choices := self.search.choices():
            for value, is_proved in self._values(self.search.test, max(choices)[0], ceiling):
                yield self.continued(Line((self._favourite(),), value))
                if is_proved:
                    break
            else:
                return
            line = self._proved_line(self._first_to_reach(value), value)
            yield line
            self.search.bar(line.turns[0].code)
            ceiling = value

    def lines_after(self, first: Line) -> Iterator[Line]:
        """The same for one of the `choices`."""
        test = partial(self.search.test_move, *first.turns[0])
        for value, is_proved in self._values(test, first.value, INFINITY):
            yield self.continued(first._replace(value=value))
            if is_proved:
                yield self._proved_line(first.turns[0], value)

    def _values(self, test: Test, guess: int, ceiling: int) -> Iterator[tuple[int, bool]]:
        """The value as it seems from further and further ahead, until it is proved.

        At each depth, tests close in on it from the last guess, as in MTD(f).
        """
        floor = -INFINITY
        for depth in self._depths:
            low, high = floor, ceiling
            while low < high:
                target = max(low + 1, min(guess, high))
                guess, is_proved = self._checked(test, target, depth)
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

    def _checked(self, test: Test, target: int, depth: int) -> tuple[int, bool]:
        result = test(target, depth)
        if self._table.is_stopped:
            raise Stopped
        return result

    def _favourite(self) -> Turn:
        return Turn(*(self.search.favourite() or max(self.search.choices())[1:]))

    def _proved_line(self, first: Turn, value: int) -> Line:
        turns, left = [first], value
        while self._game.make(*turns[-1]):
            left = gain_of(turns[-1].effect) - left
            turns.append(self._first_to_reach(left))
        self._game.rewind()
        return Line(tuple(turns), value, exact=True)

    def _first_to_reach(self, value: int) -> Turn:
        """The first move that has the position's value. A pass is the last resort."""
        turns = (line.turns[0] for line in self.choices())
        reaching = (turn for turn in turns if turn.code != PASS and self._reaches(turn, value))
        return next(reaching, Turn(PASS, SCORELESS))

    def _reaches(self, turn: Turn, target: int) -> bool:
        value, _ = self._checked(partial(self.search.test_move, *turn), target, _TO_THE_END)
        return value >= target
