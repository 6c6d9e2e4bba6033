"""The best turns of a position: by simulation or, once the bag is empty, by solving it."""

import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice, takewhile
from math import inf
from numbers import Real
from operator import index
from random import getrandbits
from threading import Event
from typing import SupportsIndex, TypeAlias

import attrs

from ...base.errors import InputError, misuse, option, quoted
from ...base.points import ONE, to_score, whole
from ..endgame.prover import Effort
from ..endgame.solver import Solution, solve
from ..finder import MoveFinder, check_position
from ..position import Position
from ..referee import can_exchange
from ..tiles import written
from .bag import left_in_bag, unseen
from .equity import Choice, Equities, choice_of, each_choice
from .playout_start import index_of
from .simulation import FEWEST_TO_JUDGE, Simulation
from .verdict import Verdict
from .winning import Curve, chance

Progress: TypeAlias = Callable[[list[Verdict]], object]

SECONDS = 5
TOP = 5

_CANDIDATES = 24
_CANDIDATES_NEAR_THE_END = 40  # where equity says least
_ALWAYS_LISTED = 1000  # candidates, if so many are asked for
_LISTING_SHARE = 0.1  # of the time, the most that goes on listing more
# With `iterations`, these stand in for the clock in an endgame.
_REPEATABLE_DEPTH = 4  # plays
_MOVES_AN_ITERATION = 200_000  # that the search looks at
_FEWEST_ITERATIONS = 100
_SEED_BITS = 64
_ROUND_GROWTH = 3  # a round adds a third to the deals so far
_MOST_PLAYOUTS = 4096  # in a round
_ENOUGH_FOR_ONE = 256  # deals, when no rival is left
_PROGRESS_SECONDS = 0.1
_LEAST_SECONDS = 1e-9  # for a clock that is too coarse to see a round
_WIN_DIGITS = 4
_DECIDED = 0.01  # nearer than this to a loss or a win, the chances differ mostly by luck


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

    It takes about `seconds`, by default 5, on one thread for each core, or at most `threads`. Given
    `iterations` instead, it plays that many deals or looks a fixed way into an endgame, and with a
    `seed` it then repeats exactly. `progress` is given the verdicts so far, now and then. Setting
    `stop` ends it with the best so far.
    """
    check_position(finder, position)
    if not isinstance(seed, SupportsIndex | None):
        raise misuse("a whole number as the seed", seed)
    job = _Job(finder, position, seconds, iterations, threads, top, progress, stop or Event())
    check_can_analyse(finder)
    hidden = unseen(finder, position)
    in_bag = left_in_bag(len(hidden), finder.board)
    if not finder.tiles.read_rack(position.rack):
        raise InputError("the player to move has no tiles; give a rack")
    if not hidden:
        raise InputError("the game is over: the opponent has no tiles, and the bag is empty")
    if not in_bag:
        return _solve(job, attrs.evolve(position, racks=(position.rack, written(hidden))))
    seed = getrandbits(_SEED_BITS) if seed is None else index(seed)
    index_of(finder)  # which for a vast list would use up all the time
    job = attrs.evolve(job, start=time.monotonic())
    candidates = _candidates(job, in_bag)
    return _simulate(job, Simulation(finder, position, candidates, seed % 2**_SEED_BITS))


def check_can_analyse(finder: MoveFinder) -> None:
    if finder.referee.rules.adds_points:
        raise InputError(
            "analysis cannot follow this board's scoring rule; sort its moves by equity"
        )


def _checked_seconds(seconds: float | None) -> float | None:
    if seconds is not None and not (isinstance(seconds, Real) and seconds > 0):
        raise InputError(f"{option('seconds')} is a number above 0, not {quoted(seconds)}")
    return seconds


def _checked_iterations(iterations: int | None) -> int | None:
    return None if iterations is None else whole(iterations, option("iterations"), 1)


def _checked_threads(threads: int | None) -> int:
    """More than one for each core would only share it, and make every deadline late."""
    usable = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    cores = len(usable) or os.cpu_count() or 1
    return cores if threads is None else min(whole(threads, option("threads"), 1), cores)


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

    def must_stop(self) -> bool:
        return self.seconds_left() <= 0

    def seconds_left(self) -> float:
        allowed = self.seconds or (inf if self.iterations else SECONDS)
        return 0 if self.stop.is_set() else self.start + allowed - time.monotonic()


def _solve(job: _Job, position: Position) -> list[Verdict]:
    judge = partial(_judged, job, Equities(job.finder, position))
    report = job.progress
    iterations = job.iterations and max(job.iterations, _FEWEST_ITERATIONS)
    solutions = solve(
        job.finder,
        position,
        top=job.top,
        seconds=job.seconds_left(),
        threads=job.threads,
        progress=report and (lambda solutions: report(judge(solutions))),
        stop=job.stop,
        effort=Effort(_REPEATABLE_DEPTH, iterations * _MOVES_AN_ITERATION) if iterations else None,
    )
    return judge(solutions)


def _judged(job: _Job, equities: Equities, solutions: list[Solution]) -> list[Verdict]:
    """A guess ranks below a certain win, and is no likelier to win than a better, proved move."""
    mine, theirs = job.position.both_scores
    width, most = Curve.of(job.finder.tiles).width(0), 1.0
    verdicts = []
    for each in solutions:
        lead = round((mine - theirs) * ONE) + each.points
        if each.exact or each.is_final:
            win = 1.0 if lead > 0 else 0.0 if lead < 0 else 0.5
        else:
            win = min(round(chance(lead, width), _WIN_DIGITS), most)
        most = win if each.exact else most
        findings = win, to_score(each.points), each.exact, each.line
        verdicts.append(Verdict.on(equities.of(each.line[0]), "endgame", *findings))
    return sorted(verdicts, key=lambda verdict: -verdict.win)[: job.top]


def _candidates(job: _Job, in_bag: int) -> list[Choice]:
    """The best by equity. Once exchanges are over, a pass may be the way to wait."""
    is_near_the_end = not can_exchange(in_bag, job.finder.board)
    count = max(job.top, _CANDIDATES_NEAR_THE_END if is_near_the_end else _CANDIDATES)
    listed = islice(each_choice(job.finder, job.position), count)
    best, cutoff = list(islice(listed, _ALWAYS_LISTED)), job.seconds_left() * (1 - _LISTING_SHARE)
    best += takewhile(lambda _: job.seconds_left() >= cutoff and not job.must_stop(), listed)
    passing = choice_of(job.finder, job.position, None)
    return [*best, passing] if is_near_the_end and passing not in best else best


def _simulate(job: _Job, simulation: Simulation) -> list[Verdict]:
    reported = time.monotonic()
    pool = ThreadPoolExecutor(job.threads)
    try:
        for deals in _rounds(job, simulation):
            simulation.run_round(deals, pool, job.threads, job.must_stop)
            simulation.drop_hopeless(keep=job.top)
            if job.progress and time.monotonic() - reported >= _PROGRESS_SECONDS:
                job.progress(_verdicts(simulation, job.top))
                reported = time.monotonic()
    finally:
        pool.shutdown(cancel_futures=True)
    return _verdicts(simulation, job.top)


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
    verdicts = [
        Verdict.on(choice, "simulation", round(win, _WIN_DIGITS), round(spread / ONE, 1), False, ())
        for choice, (win, spread) in simulation.estimates()
    ]
    return sorted(verdicts, key=_standing, reverse=True)[:top]


def _standing(verdict: Verdict) -> tuple[float, float]:
    return min(max(verdict.win, _DECIDED), 1 - _DECIDED), verdict.spread
