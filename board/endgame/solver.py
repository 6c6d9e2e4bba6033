"""The best play of an endgame, on several threads and within a time."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import islice
from threading import Event, Lock
from typing import TypeAlias

import attrs

from ...base.errors import InputError
from ..finder import MoveFinder
from ..kernel.codes import tile_at
from ..move import Move
from ..position import Position
from ..squares import Placement, Rows, with_tiles
from ..state import turns_to_stall
from .codes import DOWN, PASS, first_place, gain_of, line_of, spot_of, tile_count
from .prover import CodedMove, Prover, Stopped, Variation
from .state import EndgameState
from .table import Transpositions

_POLL_SECONDS = 0.02  # how soon `stop` is noticed


@attrs.frozen
class Solution:
    """Both sides' play to the end, with None for a pass, and what the mover gains by it.

    Two passes end a line, since more would change nothing. Unless it is `exact`, both are guesses.
    """

    line: tuple[Move | None, ...]
    points: int
    exact: bool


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
    depth: int | None = None,
) -> list[Solution]:
    """The `top` best first moves, best first, of a position with both racks and an empty bag.

    When time runs out or `stop` is set, it gives the best so far. With a `depth` it looks
    only that many plays ahead, on one thread, so that even a guess repeats.
    """
    run = _Run(_Endgame(finder, position), threads, seconds, stop, depth)
    return run.finish(top, progress)


class _Endgame:
    """A position as the kernels take it, and their lines as Solutions."""

    def __init__(self, finder: MoveFinder, position: Position) -> None:
        if len(position.racks) != 2 or not all(map(finder.tiles.read_rack, position.racks)):
            raise InputError("an endgame needs tiles on both racks")
        self._finder, self._position = finder, position
        generator, self._squares, mine = finder.read(position)
        *_, theirs = finder.read(position.with_rack(position.racks[1]))
        self._racks = bytes(mine), bytes(theirs)
        self._scoring = generator.scoring

    def new_game(self) -> EndgameState:
        is_tournament = self._finder.board.ending == "tournament"
        limit = turns_to_stall(self._finder.board)
        patience = max(limit - self._position.scoreless_turns, 1)
        dawg = self._finder.lexicon.dawg
        return EndgameState(
            dawg, self._scoring, self._squares, self._racks, patience, limit, is_tournament
        )

    def solution(self, line: Variation) -> Solution:
        tiles, rows = self._finder.tiles, self._position.rows
        moves: list[Move | None] = []
        turns = list(line.turns)
        while [turn.code for turn in turns[-3:]] == [PASS] * 3:
            turns.pop()
        for turn in turns:
            move = None if turn.code == PASS else self._move(turn, rows)
            moves.append(move)
            rows = with_tiles(rows, move.placed) if move else rows
        mine, theirs = (tiles.worth(tiles.read_loose(rack)) for rack in self._position.racks)
        points = line.value * self._scoring.unit + 2 * (theirs - mine)
        return Solution(tuple(moves), points, line.exact)

    def _move(self, turn: CodedMove, rows: Rows) -> Move:
        placed = placements(turn.code, rows, self._finder.tiles.texts)
        worth = self._finder.tiles.worth(tile for *_, tile in placed)
        points = gain_of(turn.effect) * self._scoring.unit - 2 * worth
        return Move(placed, line_of(first_place(turn.code)) < DOWN, points, rows)


def placements(code: int, rows: Rows, texts: dict[int, str]) -> tuple[Placement, ...]:
    """The row, column and text of each tile that a move puts on a board."""
    line, spot = line_of(first_place(code)), spot_of(first_place(code))
    spots = range(spot - 1, len(rows))
    squares = ((line - 1, n) if line < DOWN else (n, line - DOWN - 1) for n in spots)
    gaps = ((row, column) for row, column in squares if not rows[row][column])
    count = tile_count(code)
    return tuple(
        (*gap, texts[tile_at(code, n, count)]) for n, gap in enumerate(islice(gaps, count))
    )


class _Run:
    """Threads that all do the same work, and share a table so that none repeats another's."""

    def __init__(
        self,
        endgame: _Endgame,
        threads: int,
        seconds: float | None,
        stop: Event | None,
        depth: int | None,
    ) -> None:
        self._deadline = time.monotonic() + (float("inf") if seconds is None else seconds)
        self._stop = stop or Event()
        self._endgame = endgame
        self._table = Transpositions()
        threads = max(threads, 1) if depth is None else 1
        self._provers = [
            Prover(endgame.new_game(), self._table, threads > 1, depth) for _ in range(threads)
        ]
        self._lock = Lock()
        self._lines: list[Variation] = []

    def finish(self, top: int, progress: Progress | None) -> list[Solution]:
        """Improve on the first guesses until all are proved, or it is time to stop."""
        first = self._provers[0]
        self._lines = shown = [first.continued(line) for line in first.choices()[:top]]
        with ThreadPoolExecutor(len(self._provers)) as pool:
            try:
                jobs = [pool.submit(self._follow, each.best_lines()) for each in self._provers]
                while (pause := self._pause()) and not wait(jobs, pause, FIRST_COMPLETED).done:
                    if progress and shown != self._lines:
                        shown = self._lines
                        progress(self._solutions(shown))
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
                    other._replace(value=min(other.value, line.value))
                    for other in self._lines[rank:]
                    if other.turns[0] != line.turns[0]
                ]
                self._lines = [*self._lines[:rank], line, *others][: len(self._lines)]

    def _solutions(self, lines: list[Variation]) -> list[Solution]:
        return [self._endgame.solution(line) for line in lines]
