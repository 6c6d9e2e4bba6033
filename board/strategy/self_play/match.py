"""A match: two bots play each deal twice, and change seats in between."""

from collections.abc import Callable, Iterator
from functools import partial
from math import sqrt
from typing import TypeAlias

import attrs

from ....base.chance import SeededRandom
from ....base.errors import InputError, option
from ....base.points import ONE, whole
from ...finder import MoveFinder
from ...playouts.games import GameLog
from ..bots import ask_bot
from ..budget import Budget, kernel_seed
from ..turns import AnyMove
from ..weights.valuation import valuation_of
from ..weights.winning import result_of
from .arena import Arena

Bot: TypeAlias = Callable[..., AnyMove]

_ERRORS_FOR_95_PERCENT = 1.96
# So many pairs won, and as many lost, are made up for the margin, as Agresti and Coull advise.
# Without them, a short match that went all one way would claim to be certain.
_MADE_UP = 2


@attrs.frozen
class Standing:
    """How one bot has done. The last three are means, for a game."""

    games: int
    win: float  # from 0 to 1, where a tie counts as half
    margin: float  # of that, for 95%
    spread: float
    score: float
    bingos: float


class Tally:
    """The pairs of games so far. The luck of a pair's two games is not independent."""

    def __init__(self) -> None:
        self.pairs = 0
        self._wins = self._squares = 0.0  # of the first bot's share of each pair
        self._scores, self._bingos = [0, 0], [0, 0]

    def add(self, first: GameLog, second: GameLog) -> None:
        """The first bot started the first game, and the other the second."""
        share = (result_of(first.lead) + result_of(-second.lead)) / 2
        self.pairs += 1
        self._wins += share
        self._squares += share**2
        for bot in (0, 1):
            self._scores[bot] += first.scores[bot] + second.scores[1 - bot]
            self._bingos[bot] += first.bingos[bot] + second.bingos[1 - bot]

    def standings(self) -> list[Standing]:
        if not (games := 2 * self.pairs):
            return []
        wins = self._wins / self.pairs, 1 - self._wins / self.pairs
        scores = [total / games / ONE for total in self._scores]
        return [
            Standing(games, wins[bot], self._margin(), scores[bot] - scores[1 - bot], scores[bot], self._bingos[bot] / games)
            for bot in (0, 1)
        ]

    def _margin(self) -> float:
        pairs = self.pairs + 2 * _MADE_UP
        mean, mean_square = (self._wins + _MADE_UP) / pairs, (self._squares + _MADE_UP) / pairs
        shift = abs(mean - self._wins / self.pairs)
        return shift + _ERRORS_FOR_95_PERCENT * sqrt((mean_square - mean**2) / pairs)


def pairs_of(
    finder: MoveFinder, bots: tuple[Bot, Bot] | None, games: int, seed: int | None, budget: Budget
) -> Iterator[tuple[GameLog, GameLog]]:
    """Without bots, both play by equity, in the kernels. Bots play one game at a time."""
    if whole(games, option("games"), 2) % 2:
        raise InputError(f"{option('games')} is an even number, as each deal is played twice")
    seed, numbers = kernel_seed(seed), range(games // 2)
    arena = Arena(finder, valuation_of(finder).leaves, seed, budget)
    if bots is None:
        played = arena.by_equity(numbers, times=2)
        yield from zip(played, played, strict=False)
        return
    for number in numbers:
        players = [
            partial(ask_bot, bot, finder, random=SeededRandom(f"{seed} {number} {n}"))
            for n, bot in enumerate(bots)
        ]
        first, second = arena.between(number, players), arena.between(number, players[::-1])
        if not first or not second:
            return
        yield first, second
