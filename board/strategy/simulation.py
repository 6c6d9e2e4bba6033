"""Simulation: candidates race over the same deals, in rounds, and the hopeless drop out."""

from collections.abc import Sequence
from concurrent.futures import Executor
from math import dist, sqrt
from threading import Event, local
from typing import NamedTuple

from ...base.points import ONE
from ..finder import MoveFinder
from ..playouts.playouts import FINISHED, TO_THE_END, Candidates, Playouts
from ..position import Position
from .bag import left_in_bag
from .equity import Choice
from .setup import as_turn, set_up
from .winning import Curve, chance

PLIES = 2  # after the candidate: the opponent's reply, and the mover's next turn
_NEAR_THE_END = 12  # tiles in the bag, from which playouts go to the finish
_TRUST = 30  # a candidate starts with so many made-up deals, in which it gains just its equity
_TRUST_NEAR_THE_END = 4
FEWEST_TO_JUDGE = 16  # deals in a round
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
        self._setup = setup = set_up(finder, position)
        self._seed = seed
        self._threads = local()
        in_bag = left_in_bag(len(setup.bag) + len(setup.other_rack))
        self._plies = TO_THE_END if in_bag <= _NEAR_THE_END else PLIES
        mine, theirs = position.both_scores
        self._lead = (mine - theirs) * ONE
        curve = Curve.of(finder.tiles)
        bags = range(in_bag + 1)
        self._tempos = {FINISHED: 0.0} | {n: curve.tempo(n) for n in bags}
        self._widths = {FINISHED: curve.final_width} | {n: curve.width(n) for n in bags}
        point_merit = _SPREAD_SHARE / curve.width(in_bag)
        trust = _TRUST_NEAR_THE_END if self._plies == TO_THE_END else _TRUST
        self._runners = [
            _Runner(each, as_turn(each, finder, setup.rack), point_merit) for each in candidates
        ]
        for runner in self._runners:
            wins, spreads = self._outcomes([runner.choice.equity_points], [in_bag])
            runner.add(wins * trust, spreads * trust)
        self.racing = list(self._runners)

    def run_round(self, deals: int, pool: Executor, batch: int, stop: Event) -> None:
        """Play so many more deals, `batch` to a job. If it is stopped, none of them count."""
        turns = Candidates([runner.turn for runner in self.racing])
        end = self.deals + deals
        starts = range(self.deals, end, batch)
        wins: list[float] = []
        spreads: list[float] = []
        for more in pool.map(lambda n: self._play(turns, n, min(batch, end - n)), starts):
            if stop.is_set():
                return
            wins += more[0]
            spreads += more[1]
        count = len(self.racing)
        for n, runner in enumerate(self.racing):
            runner.add(wins[n::count], spreads[n::count])
        self.deals = end

    def drop_hopeless(self, keep: int) -> None:
        """Leave the best `keep` in the race, and any other that may yet prove the best."""
        ranked = sorted(self.racing, key=_Runner.merit, reverse=True)
        for runner in ranked[keep:]:
            if runner.is_hopeless_against(ranked[0]):
                runner.drop_behind(ranked[0])
                self.racing.remove(runner)

    def estimates(self) -> list[tuple[Choice, Estimate]]:
        return [(runner.choice, runner.estimate()) for runner in self._runners]

    def _play(self, turns: Candidates, first: int, count: int) -> tuple[list[float], list[float]]:
        if not hasattr(self._threads, "playouts"):
            self._threads.playouts = Playouts(*self._setup)
        gains, bags = self._threads.playouts.run(turns, self._seed, first, count, self._plies)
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

    def __init__(self, choice: Choice, turn: tuple[int, int, int, int], point_merit: float) -> None:
        self.choice = choice
        self.turn = turn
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
