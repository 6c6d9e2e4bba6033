"""Simulation: candidates race over the same deals, in rounds, and the hopeless drop out."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from itertools import product
from math import ceil, dist, sqrt
from threading import local
from typing import NamedTuple

from ...base.points import ONE
from ..finder import MoveFinder
from ..kernel.codes import CodedMove
from ..playouts.playout import Playout
from ..playouts.trials import FINISHED, TO_THE_END, Trials
from ..position import Position
from .bag import tiles_in_bag
from .equity import Choice
from .playout_start import as_candidate, set_up
from .weights.valuation import valuation_of
from .weights.winning import chance

PLIES = 2  # after the candidate: the opponent's reply, and the mover's next turn
_NEAR_THE_END = 12  # tiles in the bag, from which playouts go to the finish
_TRUST = 30  # a candidate starts with so many made-up deals, in which it gains just its equity
_TRUST_NEAR_THE_END = 4
FEWEST_TO_JUDGE = 16  # deals in a round
_JOB_PLAYOUTS = 256  # that a thread takes at a time, and so between looks at the clock
_HOPELESS = 2.3  # standard errors behind the leader
_SPREAD_SHARE = 0.01  # of the chance of winning, what a lead of the curve's width is also worth


class Estimate(NamedTuple):
    win: float
    spread: float  # in points


class Simulation:
    """What it finds depends on the seed and the sizes of its rounds, and not on the threads."""

    def __init__(
        self, finder: MoveFinder, position: Position, candidates: Sequence[Choice], seed: int
    ) -> None:
        self.deals = 0
        self._setup = set_up(finder, position)
        self._seed = seed
        self._threads = local()
        in_bag = tiles_in_bag(finder, position)
        self._plies = TO_THE_END if in_bag <= _NEAR_THE_END else PLIES
        mine, theirs = position.both_scores
        self._lead = (mine - theirs) * ONE
        curve = valuation_of(finder).weights.curve
        bags = range(in_bag + 1)
        self._tempos = {FINISHED: 0.0} | {n: curve.tempo(n) for n in bags}
        self._widths = {FINISHED: curve.final_width} | {n: curve.width(n) for n in bags}
        point_merit = _SPREAD_SHARE / curve.width(in_bag)
        trust = _TRUST_NEAR_THE_END if self._plies == TO_THE_END else _TRUST
        self._runners = [
            _Runner(each, as_candidate(each, finder), point_merit) for each in candidates
        ]
        for runner in self._runners:
            wins, spreads = self._outcomes([runner.choice.equity_points], [in_bag])
            runner.add(wins * trust, spreads * trust)
        self.racing = list(self._runners)

    def run_round(
        self, deals: int, pool: Executor, threads: int, must_stop: Callable[[], bool]
    ) -> None:
        """Play so many more deals. If it must stop before the last, none of them count."""
        size = min(len(self.racing), _JOB_PLAYOUTS)
        batch, end = min(ceil(deals / threads), ceil(_JOB_PLAYOUTS / size)), self.deals + deals
        heats = [self.racing[n : n + size] for n in range(0, len(self.racing), size)]
        jobs = [
            (heat, range(first, min(first + batch, end)))
            for heat, first in product(heats, range(self.deals, end, batch))
        ]
        outcomes: dict[_Runner, tuple[list[float], list[float]]] = {
            runner: ([], []) for runner in self.racing
        }
        for (heat, _), (wins, spreads) in zip(jobs, pool.map(self._play, jobs), strict=True):
            if must_stop():
                return
            for n, runner in enumerate(heat):
                outcomes[runner][0].extend(wins[n :: len(heat)])
                outcomes[runner][1].extend(spreads[n :: len(heat)])
        for runner, (wins, spreads) in outcomes.items():
            runner.add(wins, spreads)
        self.deals = end

    def drop_hopeless(self, keep: int, asked: Sequence[Choice]) -> None:
        """Leave in the race the best `keep`, those asked about, and any that may yet be best."""
        ranked = sorted(self.racing, key=_Runner.merit, reverse=True)
        for runner in ranked[keep:]:
            if runner.is_hopeless_against(ranked[0]) and runner.choice not in asked:
                runner.drop_behind(ranked[0])
                self.racing.remove(runner)

    def estimates(self) -> list[tuple[Choice, Estimate]]:
        return [(runner.choice, runner.estimate()) for runner in self._runners]

    def _play(self, job: tuple[list["_Runner"], range]) -> tuple[list[float], list[float]]:
        heat, deals = job
        if not hasattr(self._threads, "trials"):
            self._threads.trials = Trials(Playout(*self._setup))
        coded = [runner.coded for runner in heat]
        gains, bags = self._threads.trials.run(coded, self._seed, deals[0], len(deals), self._plies)
        return self._outcomes(gains, bags)

    def _outcomes(self, gains: list[int], bags: list[int]) -> tuple[list[float], list[float]]:
        """The chance of winning and the spread after each gain, with the opponent to move."""
        lead, tempos, widths = self._lead, self._tempos, self._widths
        spreads = [gain - tempos[bag] for gain, bag in zip(gains, bags, strict=True)]
        pairs = zip(spreads, bags, strict=True)
        return [chance(lead + spread, widths[bag]) for spread, bag in pairs], spreads


class _Runner:
    """A candidate and its totals. A playout's merit is its chance of winning, and a little for its
    spread, which decides once the game is as good as won or lost.
    """

    def __init__(self, choice: Choice, coded: tuple[CodedMove, int], point_merit: float) -> None:
        self.choice = choice
        self.coded = coded
        self.latest: list[float] = []  # the merits of the last round
        self._point_merit = point_merit
        self._deals = 0
        self._wins = self._spreads = self._merits = 0.0
        self._behind: tuple[_Runner, Estimate] | None = None

    def add(self, wins: list[float], spreads: list[float]) -> None:
        self.latest = [w + self._point_merit * s for w, s in zip(wins, spreads, strict=True)]
        self._deals += len(wins)
        self._wins += sum(wins)
        self._spreads += sum(spreads)
        self._merits += sum(self.latest)

    def merit(self) -> float:
        return self._merits / self._deals

    def is_hopeless_against(self, leader: "_Runner") -> bool:
        """Luck mostly falls on both alike, so the error is that of their differences."""
        count = len(self.latest)
        if count < FEWEST_TO_JUDGE:
            return False
        mean = (sum(leader.latest) - sum(self.latest)) / count
        variance = max(dist(leader.latest, self.latest) ** 2 / count - mean**2, 0)
        return leader.merit() - self.merit() >= _HOPELESS * sqrt(variance / self._deals)

    def drop_behind(self, leader: "_Runner") -> None:
        mine, theirs = self.estimate(), leader.estimate()
        self._behind = leader, Estimate(theirs.win - mine.win, theirs.spread - mine.spread)

    def estimate(self) -> Estimate:
        """One that has dropped out stays as far behind the leader of the time as it was then."""
        if self._behind is None:
            return Estimate(self._wins / self._deals, self._spreads / self._deals)
        leader, gap = self._behind
        win, spread = leader.estimate()
        return Estimate(min(max(win - max(gap.win, 0), 0), 1), spread - gap.spread)
