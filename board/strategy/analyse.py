"""The best turns of a position: by simulation or, once the bag is empty, by solving it."""

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from math import ceil, inf
from numbers import Real
from operator import index
from random import getrandbits
from threading import Event
from typing import SupportsIndex, TypeAlias

import attrs

from ...base.errors import InputError, misuse, option, quoted
from ...base.limits import RACK_SIZE
from ...base.points import ONE, to_score, whole
from ..endgame.solver import Solution, solve
from ..finder import MoveFinder, check_position
from ..position import Position
from ..tiles import written
from .bag import left_in_bag, unseen
from .equity import Choice, choice_of, each_choice
from .setup import indexes_of
from .simulation import FEWEST_TO_JUDGE, Simulation
from .verdict import Verdict
from .winning import Curve, chance

Progress: TypeAlias = Callable[[list[Verdict]], object]

SECONDS = 5
TOP = 5
MAX_THREADS = 256

_CANDIDATES = 24
_CANDIDATES_NEAR_THE_END = 40  # where equity says least
_REPEATABLE_DEPTH = 4  # plays, which stand in for the clock in an endgame with `iterations`
_SEED_BITS = 64
_ROUND_GROWTH = 3  # a round adds a third to the deals so far
_MOST_PLAYOUTS = 4096  # in a round
_BATCH_PLAYOUTS = 256  # that a thread takes at a time
_ENOUGH_FOR_ONE = 256  # deals, when no rival is left
_PROGRESS_SECONDS = 0.1
_LEAST_SECONDS = 1e-9  # for a clock that is too coarse to see a round
_WIN_DIGITS = 4


def analyse(
    finder: MoveFinder,
    position: Position,
    *,
    seconds: float | None = None,
    iterations: int | None = None,
    threads: int | None = None,
    seed: int | None = None,
    top: int = TOP,
    progress: Progress | None = None,
    stop: Event | None = None,
) -> list[Verdict]:
    """The `top` best choices, by the chance of winning and then by spread.

    It takes about `seconds`, by default 5, on `threads`, by default one for each core. Given
    `iterations` instead, it plays that many deals or looks four plays into an endgame, and with a
    `seed` it then repeats exactly. `progress` is given the verdicts so far, now and then. Setting
    `stop` ends it with the best so far.
    """
    check_position(finder, position)
    if not isinstance(seed, SupportsIndex | None):
        raise misuse("a whole number as the seed", seed)
    job = _Job(finder, position, seconds, iterations, threads, top, progress, stop or Event())
    hidden = unseen(finder, position)
    if not finder.tiles.read_rack(position.rack):
        raise InputError("the player to move has no tiles; give a rack")
    if not hidden:
        raise InputError("the game is over: the opponent has no tiles, and the bag is empty")
    if not left_in_bag(len(hidden)):
        return _solve(job, attrs.evolve(position, racks=(position.rack, written(hidden))))
    seed = getrandbits(_SEED_BITS) if seed is None else index(seed)
    indexes_of(finder)  # which for a vast list would use up all the time
    job = attrs.evolve(job, start=time.monotonic())
    candidates = _candidates(job, left_in_bag(len(hidden)))
    return _simulate(job, Simulation(finder, position, candidates, seed % 2**_SEED_BITS))


def _checked_seconds(seconds: float | None) -> float | None:
    if seconds is not None and not (isinstance(seconds, Real) and seconds > 0):
        raise InputError(f"{option('seconds')} is a number above 0, not {quoted(seconds)}")
    return seconds


def _checked_iterations(iterations: int | None) -> int | None:
    return None if iterations is None else whole(iterations, option("iterations"), 1)


def _checked_threads(threads: int | None) -> int:
    if threads is None:
        cores = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
        threads = len(cores) or os.cpu_count() or 1
    return min(whole(threads, option("threads"), 1), MAX_THREADS)


def _checked_top(top: int) -> int:
    return whole(top, option("top"), 1)


@attrs.frozen
class _Job:
    finder: MoveFinder
    position: Position
    seconds: float | None = attrs.field(converter=_checked_seconds)
    iterations: int | None = attrs.field(converter=_checked_iterations)
    threads: int = attrs.field(converter=_checked_threads)
    top: int = attrs.field(converter=_checked_top)
    progress: Progress | None
    stop: Event
    start: float = attrs.field(factory=time.monotonic)

    def seconds_left(self) -> float:
        allowed = self.seconds or (inf if self.iterations else SECONDS)
        return 0 if self.stop.is_set() else self.start + allowed - time.monotonic()


def _solve(job: _Job, position: Position) -> list[Verdict]:
    mine, theirs = position.both_scores
    width = Curve.of(job.finder.tiles).width(0)

    def verdict(solution: Solution) -> Verdict:
        lead = round((mine - theirs) * ONE) + solution.points
        proved = 1.0 if lead > 0 else 0.0 if lead < 0 else 0.5
        win = proved if solution.exact else round(chance(lead, width), _WIN_DIGITS)
        choice = choice_of(job.finder, position, solution.line[0])
        spread = to_score(solution.points)
        return Verdict.on(choice, "endgame", win, spread, solution.exact, solution.line)

    def report(solutions: list[Solution]) -> None:
        if job.progress:
            job.progress(list(map(verdict, solutions)))

    solutions = solve(
        job.finder,
        position,
        top=job.top,
        seconds=job.seconds or (None if job.iterations else SECONDS),
        depth=_REPEATABLE_DEPTH if job.iterations else None,
        threads=job.threads,
        progress=report,
        stop=job.stop,
    )
    return list(map(verdict, solutions))


def _candidates(job: _Job, in_bag: int) -> list[Choice]:
    """The best by equity. Once exchanges are over, a pass may be the way to wait."""
    can_exchange = in_bag >= RACK_SIZE
    count = max(job.top, _CANDIDATES if can_exchange else _CANDIDATES_NEAR_THE_END)
    best = list(islice(each_choice(job.finder, job.position), count))
    passing = choice_of(job.finder, job.position, None)
    return best if can_exchange or passing in best else [*best, passing]


def _simulate(job: _Job, simulation: Simulation) -> list[Verdict]:
    verdicts = _verdicts(simulation, job.top)  # by equity alone, so far
    reported = time.monotonic()
    pool = ThreadPoolExecutor(job.threads)
    try:
        for deals in _rounds(job, simulation):
            batch = min(ceil(deals / job.threads), ceil(_BATCH_PLAYOUTS / len(simulation.racing)))
            simulation.run_round(deals, pool, batch, job.stop)
            simulation.drop_hopeless(keep=job.top)
            verdicts = _verdicts(simulation, job.top)
            if job.progress and time.monotonic() - reported >= _PROGRESS_SECONDS:
                reported = time.monotonic()
                job.progress(verdicts)
    finally:
        pool.shutdown(cancel_futures=True)
    return verdicts


def _rounds(job: _Job, simulation: Simulation) -> Iterator[int]:
    """How many deals each round has. The first is a single one, which shows how long they take."""
    deals = 1
    while deals > 0:
        start, racing = time.monotonic(), len(simulation.racing)
        yield deals
        seconds_a_playout = (time.monotonic() - start) / (deals * racing)
        done, racing = simulation.deals, len(simulation.racing)
        wanted = max(FEWEST_TO_JUDGE, min(done // _ROUND_GROWTH, _MOST_PLAYOUTS // racing))
        has_time_for = job.seconds_left() / max(seconds_a_playout * racing, _LEAST_SECONDS)
        enough = job.iterations or (_ENOUGH_FOR_ONE if racing == 1 else inf)
        deals = int(min(wanted, has_time_for, enough - done))


def _verdicts(simulation: Simulation, top: int) -> list[Verdict]:
    ranked = sorted(
        (
            (round(win, _WIN_DIGITS), round(spread / ONE, 1), -place, choice)
            for place, (choice, (win, spread)) in enumerate(simulation.estimates())
        ),
        reverse=True,
    )
    return [
        Verdict.on(choice, "simulation", win, spread, False, ())
        for win, spread, _, choice in ranked[:top]
    ]
