"""A fit: rounds of self-play, each with the weights that all the earlier ones have taught."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

import attrs

from ....base.errors import InputError, option
from ....base.points import whole
from ...finder import MoveFinder
from ...playouts.games import GameLog
from ...position import Position
from ...squares import empty_rows
from ..budget import Budget, kernel_seed
from ..playout_start import index_of
from ..weights import store
from ..weights.leaves import Weights
from ..weights.valuation import use
from .arena import Arena
from .curves import Swings
from .fairness import Census, TileWorth
from .learner import BASELINES, Learner

SECONDS = 30

_FIRST_ROUND = 100  # games
_ROUND_GROWTH = 3  # a round adds a third to the games so far
_LARGEST_ROUND = 20_000

# For how many lessons the weights that a fit starts from count. With less, a short fit's noise
# makes the computer weaker than no fit would.
_IN_A_WEIGHT = 1000
_IN_A_CORRECTION = 200
_IN_A_BASELINE = 1e-6  # of 0: just enough to settle one that no turn has had


class Fit(NamedTuple):
    census: Census
    tiles: list[TileWorth]
    rival_games: int  # of a longer fit that stays in use instead, or else 0


def fit(
    finder: MoveFinder,
    budget: Budget,
    games: int | None = None,
    seed: int | None = None,
    progress: Callable[[int], object] = lambda games: None,
) -> Fit:
    """Learn until the budget is spent or so many games are played, and keep what is learnt.

    It never starts from an earlier fit of the user's, so a seed and a number of games repeat.
    """
    most = inf if games is None else whole(games, option("games"), 1)
    seed = kernel_seed(seed)
    finder.tiles.bag_to_deal()
    store.check_can_keep()
    lessons = _Lessons(finder)
    index_of(finder)  # which for a vast list would use up all the time
    budget.restart()
    while (done := lessons.census.games) < most and not budget.is_spent():
        size = min(max(_FIRST_ROUND, done // _ROUND_GROWTH), _LARGEST_ROUND, most - done)
        played: list[GameLog] = []
        for game in Arena(finder, lessons.leaves, seed, budget).by_equity(
            range(done, done + int(size))
        ):
            played.append(game)
            progress(done + len(played))
        if played:
            lessons.learn(played)
    if not lessons.census.games:
        raise InputError("no game was finished, so nothing was learnt")
    tiles = lessons.census.tile_worths(finder.tiles, lessons.leaves)
    return Fit(lessons.census, tiles, _keep_if_longest(finder, lessons.weights()))


def _keep_if_longest(finder: MoveFinder, weights: Weights) -> int:
    in_use = store.weights_for(finder)
    if in_use.key == weights.key and in_use.games > weights.games:
        return in_use.games
    store.keep(weights)
    use(finder, weights)
    return 0


class _Lessons:
    """All that the games so far have taught."""

    def __init__(self, finder: MoveFinder) -> None:
        self._finder = finder
        self._start = self._latest = store.without_a_fit(finder)
        self._guess = self.leaves = self._start.leave_model(finder.tiles)
        ruleset = finder.ruleset(Position(empty_rows(finder.board.size)))
        self._learner = Learner(ruleset, self.leaves.numbers)
        self._swings = Swings()
        self.census = Census()

    def learn(self, games: list[GameLog]) -> None:
        """Earlier games were played with worse weights, so they count for less."""
        self._learner.fade(self.census.games / (self.census.games + len(games)))
        self.census.add(games)
        self._swings.add(games)
        self._learner.regress(games)
        guesses = self._start.leaves
        trusts = [_IN_A_WEIGHT] * len(guesses) + [_IN_A_BASELINE] * BASELINES
        solved = list(map(round, self._learner.regression.solve(guesses + [0] * BASELINES, trusts)))
        weights = attrs.evolve(self._latest, leaves=solved[:-BASELINES])
        self._learner.note_misses(
            games, weights.leave_model(self._finder.tiles), solved[-BASELINES:]
        )
        step = self._learner.step()
        corrections = self._learner.corrections(step, self._guess, _IN_A_CORRECTION)
        self._latest = attrs.evolve(weights, corrections=corrections, step=step)
        self.leaves = self._latest.leave_model(self._finder.tiles)

    def weights(self) -> Weights:
        curve, key = self._swings.curve(self._start.curve), store.key_of(self._finder)
        return attrs.evolve(self._latest, curve=curve, games=self.census.games, key=key)
