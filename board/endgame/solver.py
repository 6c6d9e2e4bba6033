"""The best play of an endgame, on several threads and within a time."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import count, islice
from threading import Event, Lock
from typing import TypeAlias

import attrs

from ...base.errors import InputError
from ..choice import Choice
from ..finder import MoveFinder
from ..kernel.codes import CodedMove, is_play, passing, tile_at
from ..kernel.places import column_of, is_down, row_of
from ..move import Move
from ..position import Position
from ..squares import Placement, Rows, with_tiles
from .gains import gain_of
from .prover import Effort, Prover, Stopped, Variation
from .state import EndgameState
from .table import Transpositions

_POLL_SECONDS = 0.02  # how soon `stop` is noticed
_CONTINUED = 100  # of the first guesses, those that are played on to the end
_PROGRESS_SHARE = 0.1  # of the time, the most that goes on telling of it


@attrs.frozen
class Solution:
    """Both sides' play to the end, with None for a pass, and what the mover gains by it.

    Two passes end a line, since more would change nothing. Unless it is `exact`, both are guesses.
    """

    line: tuple[Move | None, ...]
    points: int
    exact: bool
    is_final: bool = False  # whether its first turn ends the game, so that its points are certain


Progress: TypeAlias = Callable[[list[Solution]], object]


def solve(
    finder: MoveFinder,
    position: Position,
    *,
    top: int = 1,
    seconds: float | None = None,
    threads: int = 1,
    progress: Progress | None = None,
    stop: Event | None = None,
    effort: Effort | None = None,
    only: Choice | None = None,
) -> list[Solution]:
    """The `top` best first moves, best first, of a position with both racks and an empty bag.

    When time runs out or `stop` is set, it gives the best so far, and after those the best move
    that ends the game at once. With an `effort` it uses one thread, so that even a guess repeats.
    Given `only`, it looks at no other first move.
    """
    run = _Run(_Endgame(finder, position), threads, seconds, stop, effort)
    if only:
        run.insist_on(only.move)
    return run.finish(top, progress)


class _Endgame:
    """A position as the kernels take it, and their lines as Solutions."""

    def __init__(self, finder: MoveFinder, position: Position) -> None:
        if len(position.racks) != 2 or not all(map(finder.tiles.read_rack, position.racks)):
            raise InputError("an endgame needs tiles on both racks")
        self._finder, self._position = finder, position
        self._squares, mine = finder.read(position)
        _, theirs = finder.read(position.with_rack(position.racks[1]))
        self._racks = mine, theirs
        self._ruleset = finder.ruleset(position)
        own, other = (finder.tiles.worth(finder.tiles.read_loose(it)) for it in position.racks)
        self._adjustment = 2 * (other - own)  # from gains to points

    def new_game(self) -> EndgameState:
        game = EndgameState(self._ruleset, self._squares)
        game.start((), self._racks, self._finder.stalled(self._position))
        return game

    def solution(self, line: Variation) -> Solution:
        rows = self._position.rows
        moves: list[Move | None] = []
        turns = list(line.turns)
        while turns[-3:] == [passing()] * 3:
            turns.pop()
        for turn in turns:
            if moves and (last := moves[-1]):
                rows = with_tiles(rows, last.placed)
            moves.append(self._move(turn, rows) if is_play(turn) else None)
        points = line.value * self._ruleset.unit + self._adjustment
        return Solution(tuple(moves), points, line.exact, line.is_final)

    def is_coded_as(self, move: Move | None, turn: CodedMove) -> bool:
        placed = placements(turn, self._position.rows, self._finder.tiles.texts)
        return placed == (move.placed if move else ())

    def _move(self, turn: CodedMove, rows: Rows) -> Move:
        placed = placements(turn, rows, self._finder.tiles.texts)
        worth = self._finder.tiles.worth(tile for *_, tile in placed)
        points = gain_of(turn) * self._ruleset.unit - 2 * worth
        return Move(placed, not is_down(turn.start), points, rows)


def placements(move: CodedMove, rows: Rows, texts: dict[int, str]) -> tuple[Placement, ...]:
    """The row, column and text of each tile that a move puts on a board."""
    squares = ((row_of(place), column_of(place)) for place in count(move.start))
    gaps = islice(((row, column) for row, column in squares if not rows[row][column]), move.count)
    return tuple((*gap, texts[tile_at(move.tiles, n, move.count)]) for n, gap in enumerate(gaps))


class _Run:
    """Threads that all do the same work, and share a table so that none repeats another's."""

    def __init__(
        self,
        endgame: _Endgame,
        threads: int,
        seconds: float | None,
        stop: Event | None,
        effort: Effort | None,
    ) -> None:
        self._deadline = time.monotonic() + (float("inf") if seconds is None else seconds)
        self._stop = stop or Event()
        self._endgame = endgame
        self._table = Transpositions()
        threads = max(threads, 1) if effort is None else 1
        self._provers = [
            Prover(endgame.new_game(), self._table, threads > 1, effort) for _ in range(threads)
        ]
        self._lock = Lock()
        self._lines: list[Variation] = []
        self._way_out: Variation | None = None

    def insist_on(self, move: Move | None) -> None:
        turns = (line.turns[0] for line in self._provers[0].choices())
        turn = next((it for it in turns if self._endgame.is_coded_as(move, it)), None)
        if turn is None:
            raise InputError(f"{move} is the mirror image of a play across; give that one")
        for prover in self._provers:
            prover.search.insist_on(turn)

    def finish(self, top: int, progress: Progress | None) -> list[Solution]:
        """Improve on the first guesses until all are proved, or it is time to stop."""
        first = self._provers[0]
        guesses = first.choices()
        self._way_out = next((line for line in guesses if line.is_final), None)
        self._lines = [*map(first.continued, guesses[:top][:_CONTINUED]), *guesses[_CONTINUED:top]]
        shown, quiet_until = self._lines, 0.0
        with ThreadPoolExecutor(len(self._provers)) as pool:
            try:
                jobs = [pool.submit(self._follow, each.best_lines()) for each in self._provers]
                while (pause := self._pause()) and not wait(jobs, pause, FIRST_COMPLETED).done:
                    if progress and shown is not self._lines and time.monotonic() > quiet_until:
                        shown, start = self._lines, time.monotonic()
                        progress(self._solutions(shown))
                        quiet_until = start + (time.monotonic() - start) / _PROGRESS_SHARE
            finally:
                self._table.stop()
        for job in jobs:
            job.result()
        return self._solutions(self._lines)

    def _pause(self) -> float:
        """How long to wait before looking again, or 0 if it is time to stop."""
        left = 0 if self._stop.is_set() else self._deadline - time.monotonic()
        return max(0, min(left, _POLL_SECONDS))

    def _follow(self, lines: Iterator[Variation]) -> None:
        rank = 0
        with suppress(Stopped):
            for line in lines:
                self._publish(rank, line)
                rank += line.exact
                if rank == len(self._lines):
                    return

    def _publish(self, rank: int, line: Variation) -> None:
        """Put a line in its place. The guesses below it move down, and can be no better."""
        with self._lock:
            if not self._lines[rank].exact:
                others = [
                    other if other.is_final else other._replace(value=min(other.value, line.value))
                    for other in self._lines[rank:]
                    if other.turns[0] != line.turns[0]
                ]
                self._lines = [*self._lines[:rank], line, *others][: len(self._lines)]

    def _solutions(self, lines: list[Variation]) -> list[Solution]:
        way_out = self._way_out
        if way_out and not lines[-1].exact and all(it.turns[0] != way_out.turns[0] for it in lines):
            lines = [*lines, way_out]
        return [self._endgame.solution(line) for line in lines]
