"""Numbered games from the empty board, in the kernels or between any two functions."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import local
from typing import TypeAlias

from ....base.points import to_score
from ...choice import Choice
from ...finder import MoveFinder
from ...kernel.leave_model import LeaveModel
from ...playouts.games import GameLog, Games
from ...playouts.playout import Playout
from ...position import Position
from ...squares import Rows, empty_rows, with_tiles
from ...tiles import written
from ..bag import name_of
from ..budget import Budget
from ..equity import Equities
from ..playout_start import as_candidate, set_up

Chooser: TypeAlias = Callable[[Position], Choice]

_BATCH = 8  # games that a thread takes at a time
_QUEUED = 4096  # games


class Arena:
    """A game's bag depends on the seed and its number. Once the budget is spent, no game ends."""

    def __init__(self, finder: MoveFinder, leaves: LeaveModel, seed: int, budget: Budget) -> None:
        finder.tiles.bag_to_deal()
        self._finder, self._leaves, self._seed, self._budget = finder, leaves, seed, budget
        self._empty = empty_rows(finder.board.size)
        self._setup = set_up(finder, Position(self._empty), leaves)
        self._threads = local()

    def by_equity(self, numbers: Sequence[int], times: int = 1) -> Iterator[GameLog]:
        """Games in which both take the turn with the most equity. Each is played so many times."""
        with ThreadPoolExecutor(self._budget.threads) as pool:
            for first in range(0, len(numbers), _QUEUED):
                queued = [n for n in numbers[first : first + _QUEUED] for _ in range(times)]
                batches = [queued[n : n + _BATCH] for n in range(0, len(queued), _BATCH)]
                for batch in pool.map(self._play_batch, batches):
                    for game in batch:
                        if not game:
                            return
                        yield game

    def between(self, number: int, players: Sequence[Chooser]) -> GameLog | None:
        """One game, in which the first of the players starts."""
        games, rows = self._dealt(number), self._empty
        while not games.is_over:
            if self._budget.is_spent():
                return None
            choice = players[games.playout.mover](self._position(games, rows))
            games.take(*as_candidate(choice, self._finder))
            rows = with_tiles(rows, choice.move.placed) if choice.move else rows
        return games.finish()

    def _play_batch(self, numbers: list[int]) -> list[GameLog | None]:
        return [self._play_by_equity(number) for number in numbers]

    def _play_by_equity(self, number: int) -> GameLog | None:
        if self._finder.referee.rules.adds_points:  # in Python, which the kernels cannot follow
            return self.between(number, [self._best_choice] * 2)
        return None if self._budget.is_spent() else self._dealt(number).finish()

    def _best_choice(self, position: Position) -> Choice:
        return Equities(self._finder, position, self._leaves).every_choice()[0]

    def _dealt(self, number: int) -> Games:
        if not hasattr(self._threads, "games"):
            self._threads.games = Games(Playout(*self._setup))
        games: Games = self._threads.games
        games.deal(self._seed, number)
        return games

    def _position(self, games: Games, rows: Rows) -> Position:
        is_second, scores = games.playout.mover == 1, games.playout.scores
        rack = written(name_of(it, self._finder.tiles) for it in games.playout.rack_of(is_second))
        return Position(
            rows,
            racks=(rack, ""),
            scores=(to_score(scores[is_second]), to_score(scores[not is_second])),
            scoreless_turns=games.scoreless_turns,
        )
