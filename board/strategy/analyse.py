"""The best turns of a position: by simulation or, once the bag is all but empty, by solving it."""

import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain, takewhile
from math import inf
from threading import Event
from typing import TypeAlias

import attrs

from ...base.errors import InputError, misuse, option
from ...base.points import ONE, to_score, whole
from ..choice import Choice
from ..endgame.prover import Effort
from ..endgame.solver import Solution, solve
from ..finder import MoveFinder, check_position
from ..position import Position
from ..tiles import written
from .bag import left_in_bag, unseen
from .budget import Budget, kernel_seed
from .equity import Equities, choice_of, choices
from .playout_start import index_of
from .pre_endgame.race import Race
from .pre_endgame.runner import PreEndgame, is_pre_endgame
from .pre_endgame.verdicts import verdicts_of
from .simulation import FEWEST_TO_JUDGE, Simulation
from .turns import AnyMove, check_move
from .verdict import WIN_DIGITS, Verdict
from .weights.valuation import valuation_of
from .weights.winning import chance, result_of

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
_ROUND_GROWTH = 3  # a round adds a third to the deals so far
_MOST_PLAYOUTS = 4096  # in a round
_ENOUGH_FOR_ONE = 256  # deals, when no rival is left
_PROGRESS_SECONDS = 0.1
_LEAST_SECONDS = 1e-9  # for a clock that is too coarse to see a round
_DECIDED = 0.01  # nearer than this to a loss or a win, the chances differ mostly by luck
_SCOUTING_DEALS = 48  # that put a pre-endgame's turns in order
_SCOUTING_SHARE = 0.1  # of the time, the most that goes on those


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
    including: Iterable[AnyMove] = (),
) -> list[Verdict]:
    """The `top` best choices, by the chance of winning and then by spread.

    It takes about `seconds`, by default 5, on one thread for each core, or at most `threads`. Given
    `iterations` instead, it plays that many deals or looks a fixed way into an endgame, and with a
    `seed` it then repeats exactly. `progress` is given the verdicts so far, now and then. Setting
    `stop` ends it with the best so far. The moves of `including` are judged and listed as well.
    """
    check_position(finder, position)
    if isinstance(including, str) or not isinstance(including, Iterable):
        raise misuse('a list of moves, as in including=["8H CAT"]', including)
    seed = kernel_seed(seed)
    budget = Budget(seconds, threads, stop, otherwise=inf if iterations else SECONDS)
    iterations = None if iterations is None else whole(iterations, option("iterations"), 1)
    top = whole(top, option("top"), 1)
    check_can_analyse(finder)
    hidden = unseen(finder, position)
    in_bag = left_in_bag(len(hidden), finder.board)
    if not finder.tiles.read_rack(position.rack):
        raise InputError("the player to move has no tiles; give a rack")
    if not hidden:
        raise InputError("the game is over: the opponent has no tiles, and the bag is empty")
    asked = list(dict.fromkeys(check_move(finder, position, move) for move in including))
    job = _Job(finder, position, budget, iterations, seed, top, asked, progress)
    if not in_bag:
        return _solve(job, attrs.evolve(position, racks=(position.rack, written(hidden))))
    index_of(finder)  # which for a vast list would use up all the time
    budget.restart()
    candidates = _candidates(job, in_bag)
    if is_pre_endgame(in_bag, finder, position):
        return _race(job, candidates)
    return _simulate(job, candidates)


def check_can_analyse(finder: MoveFinder) -> None:
    if finder.referee.rules.adds_points:
        raise InputError(
            "analysis cannot follow this board's scoring rule; sort its moves by equity"
        )


@attrs.frozen
class _Job:
    finder: MoveFinder
    position: Position
    budget: Budget
    iterations: int | None
    seed: int
    top: int
    asked: list[Choice]
    progress: Progress | None

    @property
    def allowance(self) -> int | None:
        """Of moves for a solver to look at."""
        return self.iterations and max(self.iterations, _FEWEST_ITERATIONS) * _MOVES_AN_ITERATION

    def listed(self, ranked: list[Verdict]) -> list[Verdict]:
        """The top ones, and those that were asked about."""
        others = [it for it in ranked[self.top :] if it.choice in self.asked]
        return ranked[: self.top] + others


def _solve(job: _Job, position: Position) -> list[Verdict]:
    """A move that was asked about and is not among the best gets its own search, and time."""
    judge, report = partial(_judged, job, Equities(job.finder, position)), job.progress
    search = partial(
        solve,
        job.finder,
        position,
        threads=job.budget.threads,
        stop=job.budget.stop,
        effort=Effort(_REPEATABLE_DEPTH, job.allowance) if job.allowance else None,
    )
    solutions = search(
        top=job.top,
        seconds=job.budget.seconds_left() / (1 + len(job.asked)),
        progress=(lambda so_far: report(judge(so_far))) if report else None,
    )
    for done, choice in enumerate(job.asked):
        if all(solution.line[0] != choice.move for solution in solutions):
            seconds = job.budget.seconds_left() / (len(job.asked) - done)
            solutions += search(only=choice, seconds=seconds)
    return judge(solutions)


def _judged(job: _Job, equities: Equities, solutions: list[Solution]) -> list[Verdict]:
    """A guess ranks below a certain win, and is no likelier to win than a better, proved move."""
    mine, theirs = job.position.both_scores
    width, most = valuation_of(job.finder).weights.curve.width(0), 1.0
    verdicts = []
    for each in solutions:
        lead = round((mine - theirs) * ONE) + each.points
        if each.exact or each.is_final:
            win = result_of(lead)
        else:
            win = min(round(chance(lead, width), WIN_DIGITS), most)
        most = win if each.exact else most
        findings = win, to_score(each.points), each.exact, each.line
        verdicts.append(Verdict.on(equities.of(each.line[0]), "endgame", *findings))
    return job.listed(sorted(verdicts, key=lambda verdict: -verdict.win))


def _race(job: _Job, candidates: list[Choice]) -> list[Verdict]:
    """A short simulation says which of the candidates to try first. Every other play follows."""
    scouted = {
        it.choice: it for it in _scout(job, candidates, _SCOUTING_SHARE * job.budget.seconds)
    }
    others = (choice for choice in choices(job.finder, job.position) if choice not in scouted)
    race = Race(
        PreEndgame(job.finder, job.position), [*scouted, *others], job.budget, job.allowance
    )
    first_runners = race.runners[: len(scouted)]

    def simulated(choice: Choice) -> Verdict:
        if choice not in scouted:
            [scouted[choice]] = _scout(job, [choice], inf)
        return scouted[choice]

    def verdicts() -> list[Verdict]:
        runners = dict.fromkeys(first_runners + race.judged[: job.top])
        return job.listed(verdicts_of(race, list(runners), simulated, job.finder.tiles))

    race.run(job.top, job.asked, lambda: job.progress and job.progress(verdicts()))
    return verdicts()


def _scout(job: _Job, candidates: list[Choice], seconds: float) -> list[Verdict]:
    budget = Budget(None, job.budget.threads, job.budget.stop, otherwise=seconds)
    scouting = attrs.evolve(
        job, budget=budget, iterations=_SCOUTING_DEALS, top=len(candidates), progress=None
    )
    return _simulate(scouting, candidates)


def _candidates(job: _Job, in_bag: int) -> list[Choice]:
    """The best by equity. Once the bag is low, a pass may be the way to wait."""
    is_near_the_end = in_bag < job.finder.board.rack
    count = max(job.top, _CANDIDATES_NEAR_THE_END if is_near_the_end else _CANDIDATES)
    best = choices(job.finder, job.position)[:count]
    in_time = takewhile(lambda _: job.budget.share_spent() < _LISTING_SHARE, best[_ALWAYS_LISTED:])
    passing = [choice_of(job.finder, job.position, None)] if is_near_the_end else []
    return list(dict.fromkeys(chain(best[:_ALWAYS_LISTED], in_time, passing, job.asked)))


def _simulate(job: _Job, candidates: list[Choice]) -> list[Verdict]:
    simulation = Simulation(job.finder, job.position, candidates, job.seed)
    reported, threads = time.monotonic(), job.budget.threads
    pool = ThreadPoolExecutor(threads)
    try:
        for deals in _rounds(job, simulation):
            simulation.run_round(deals, pool, threads, job.budget.is_spent)
            simulation.drop_hopeless(job.top, job.asked)
            if job.progress and time.monotonic() - reported >= _PROGRESS_SECONDS:
                job.progress(job.listed(_verdicts(simulation)))
                reported = time.monotonic()
    finally:
        pool.shutdown(cancel_futures=True)
    return job.listed(_verdicts(simulation))


def _rounds(job: _Job, simulation: Simulation) -> Iterator[int]:
    """How many deals each round has. The first is a single one, which shows how long they take."""
    deals = 1
    while deals > 0:
        start, racing = time.monotonic(), len(simulation.racing)
        yield deals
        seconds_a_playout = (time.monotonic() - start) / (deals * racing)
        done, racing = simulation.deals, len(simulation.racing)
        wanted = max(FEWEST_TO_JUDGE, min(done // _ROUND_GROWTH, _MOST_PLAYOUTS // racing))
        has_time_for = job.budget.seconds_left() / max(seconds_a_playout * racing, _LEAST_SECONDS)
        enough = job.iterations or (_ENOUGH_FOR_ONE if racing == 1 else inf)
        deals = int(min(wanted, has_time_for, enough - done))


def _verdicts(simulation: Simulation) -> list[Verdict]:
    verdicts = [
        Verdict.on(choice, "simulation", round(win, WIN_DIGITS), round(spread / ONE, 1), False, ())
        for choice, (win, spread) in simulation.estimates()
    ]
    return sorted(verdicts, key=_standing, reverse=True)


def _standing(verdict: Verdict) -> tuple[float, float]:
    return min(max(verdict.win, _DECIDED), 1 - _DECIDED), verdict.spread
