"""A match: two bots play each deal twice, and change seats in between."""

from collections.abc import Callable, Iterator, Sequence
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

    @property
    def games(self) -> int:
        return 2 * self.pairs

    def standings(self) -> list[Standing]:
        return [self._standing(bot) for bot in (0, 1)]

    def _standing(self, bot: int) -> Standing:
        win = self._wins / self.pairs
        own, other = (self._scores[n] / self.games / ONE for n in (bot, 1 - bot))
        bingos = self._bingos[bot] / self.games
        return Standing(
            self.games, 1 - win if bot else win, self._margin(), own - other, own, bingos
        )

    def _margin(self) -> float:
        pairs = self.pairs + 2 * _MADE_UP
        mean, mean_square = (self._wins + _MADE_UP) / pairs, (self._squares + _MADE_UP) / pairs
        shift = abs(mean - self._wins / self.pairs)
        return shift + _ERRORS_FOR_95_PERCENT * sqrt((mean_square - mean**2) / pairs)


def tallies(
    finder: MoveFinder, bots: Sequence[Bot] | None, games: int, seed: int | None, budget: Budget
) -> Iterator[Tally]:
    """After each pair of games. Without bots, both play by equity, in the kernels."""
    if whole(games, option("games"), 2) % 2:
        raise InputError(f"{option('games')} is an even number, as each deal is played twice")
    seed, numbers, tally = kernel_seed(seed), range(games // 2), Tally()
    arena = Arena(finder, valuation_of(finder).leaves, seed, budget)
    logs = _between(arena, finder, bots, numbers, seed) if bots else arena.by_equity(numbers, 2)
    for first, second in zip(logs, logs, strict=False):
        tally.add(first, second)
        yield tally


def _between(
    arena: Arena, finder: MoveFinder, bots: Sequence[Bot], numbers: range, seed: int
) -> Iterator[GameLog]:
    """One game at a time, since a plugin's bot may not expect threads."""
    for number in numbers:
        players = [
            partial(ask_bot, bot, finder, random=SeededRandom(f"{seed} {number} {n}"))
            for n, bot in enumerate(bots)
        ]
        for seating in (players, players[::-1]):
            if not (game := arena.between(number, seating)):
                return
            yield game
