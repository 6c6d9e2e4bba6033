"""The chance of winning, from how far games moved between a turn and their end."""

from collections.abc import Iterable
from math import pi
from statistics import linear_regression

from ...playouts.games import GameLog
from ..weights.winning import Curve

_STAGES = 24  # with more tiles than this in the bag, the turn is worth about the same
_ENOUGH = 100  # turns, to judge a stage by
_WIDTH_BY_VARIANCE = 3 / pi**2  # of a logistic curve, whose width is here squared


class Swings:
    """By the tiles in the bag, what the player to move went on to gain, beyond both leaves."""

    def __init__(self) -> None:
        self._stages = [_Stage() for _ in range(_STAGES)]

    def add(self, games: Iterable[GameLog]) -> None:
        for game in games:
            for in_bag, swing in game.swings():
                stage = self._stages[min(in_bag, _STAGES) - 1]
                stage.turns += 1
                stage.bags += in_bag
                stage.total += swing
                stage.squares += swing * swing

    def curve(self, guess: Curve) -> Curve:
        """The guess stands wherever there were too few turns."""
        known = [stage for stage in self._stages if stage.turns >= _ENOUGH]
        tempos = [
            stage.total / stage.turns if stage in known else guess.tempo(in_bag)
            for in_bag, stage in enumerate(self._stages, 1)
        ]
        if len(known) < 2:
            return Curve(tempos, guess.base, guess.per_tile)
        bags = [stage.bags / stage.turns for stage in known]
        per_tile, base = linear_regression(bags, [_WIDTH_BY_VARIANCE * it.variance for it in known])
        return Curve(tempos, max(base, 0), max(per_tile, 0))


class _Stage:
    turns = bags = total = squares = 0

    @property
    def variance(self) -> float:
        return (self.squares * self.turns - self.total**2) / self.turns**2
