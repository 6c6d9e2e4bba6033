"""Turns are judged draw by draw, and each drops out once it cannot catch the best."""

from bisect import insort
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import cached_property
from math import inf
from threading import Lock

from ...choice import Choice
from ..budget import Budget
from ..weights.winning import LOSS, WIN
from .judge import Judge, Unsettled
from .runner import PreEndgame, Runner

_FIRST_EFFORT = 2_000_000  # moves, on one draw
_EFFORT_GROWTH = 4
_TWO_PASSES = 2
_PROGRESS_SECONDS = 0.1
# Of the time, by when the search for the best makes way for the turns that were asked about, and
# then for the others that will be listed.
_BEFORE_THOSE_ASKED = 0.5
_BEFORE_THE_OTHERS = 0.8


class Race:
    """What it proves does not depend on the threads. With an `allowance`, nothing does."""

    def __init__(
        self, game: PreEndgame, choices: Sequence[Choice], budget: Budget, allowance: int | None
    ) -> None:
        """The likeliest choices come first. The allowance is of moves to look at."""
        self.runners = [Runner(game, choice, rank) for rank, choice in enumerate(choices)]
        self.judged: list[Runner] = []  # the best first
        self._game, self._budget, self._allowance = game, budget, allowance or inf
        self._losses = Counter[bytes]()  # by draw
        self._lock = Lock()
        self._until = 1.0
        ruleset, (squares, _) = game.finder.ruleset(game.position), game.finder.read(game.position)
        threads = 1 if allowance else budget.threads
        self._judges = [Judge(ruleset, squares, threads, self._must_stop) for _ in range(threads)]

    def run(self, top: int, asked: Sequence[Choice], progress: Callable[[], object]) -> None:
        """Find the best, judge those that were asked about, and then find the rest of the top."""
        musts = [runner for runner in self.runners if runner.choice in asked]
        with ThreadPoolExecutor(len(self._judges)) as pool:
            try:
                for places, until, wanted in [
                    (1, _BEFORE_THOSE_ASKED if musts else 0, []),
                    (1, _BEFORE_THE_OTHERS if top > 1 else 1, musts),
                    (top, 1, musts),
                ]:
                    self._until = until
                    self._settle(places, wanted, pool, progress)
            finally:
                self._until = 0

    def rivals(self, places: int) -> list[Runner]:
        """Those that may yet take one of the first places."""
        return [runner for runner in self.runners if self._is_rival(runner, places)]

    def _is_rival(self, runner: Runner, places: int) -> bool:
        if runner.is_judged:
            return False
        return len(self.judged) < places or runner.standing < self.judged[places - 1].standing

    def _settle(
        self,
        places: int,
        musts: list[Runner],
        pool: ThreadPoolExecutor,
        progress: Callable[[], object],
    ) -> None:
        """Go through them with ever more effort, so that no hard draw holds up the easy ones."""
        effort = _FIRST_EFFORT
        while not self._must_stop():
            rivals = [runner for runner in self.rivals(places) if runner not in musts]
            plays = [runner for runner in rivals if runner.choice.move]  # which a pass depends on
            queue = [(runner, len(self.runners)) for runner in musts if not runner.is_judged]
            queue += [(runner, places) for runner in plays or rivals]
            if not queue:
                return
            shared = iter(queue)
            jobs = [pool.submit(self._work, judge, shared, effort) for judge in self._judges]
            while wait(jobs, _PROGRESS_SECONDS).not_done:
                progress()
            for job in jobs:
                job.result()
            effort *= _EFFORT_GROWTH

    def _work(self, judge: Judge, queue: Iterator[tuple[Runner, int]], effort: int) -> None:
        for runner, places in queue:
            left = [draw for draw in runner.draws if draw not in runner.results]
            for draw in sorted(left, key=lambda it: -runner.draws[it] * (1 + self._losses[it])):
                if self._must_stop():
                    return
                if not self._is_rival(runner, places):
                    break
                judge.effort = effort
                with suppress(Unsettled):
                    self._record(runner, draw, self._result(judge, runner, draw))

    def _result(self, judge: Judge, runner: Runner, draw: bytes) -> float:
        most = WIN if runner.choice.move else self._after_two_passes[draw]
        if most == LOSS or (not runner.choice.move and self._game.passes_to_stall == 1):
            return most
        return min(most, WIN - judge.result(runner.reply(draw)))

    @cached_property
    def _after_two_passes(self) -> dict[bytes, float]:
        """The opponent may pass back. The mover then makes the best play, or goes on passing."""
        game, draws = self._game, self._game.in_any_order
        ways = [{draw: game.if_stalled(draw) for draw in draws}]
        if game.passes_to_stall > _TWO_PASSES:
            ways += [runner.results for runner in self.judged if runner.draws is draws][:1]
        return max(ways, key=lambda results: sum(draws[it] * results[it] for it in draws))

    def _record(self, runner: Runner, draw: bytes, result: float) -> None:
        with self._lock:
            runner.record(draw, result)
            self._losses[draw] += result != WIN
            if runner.is_judged:
                insort(self.judged, runner, key=lambda it: it.standing)

    def _must_stop(self) -> bool:
        spent = max(self._budget.share_spent(), self._judges[0].moves_seen / self._allowance)
        return spent >= self._until
