"""A game of finding a puzzle's words."""

from collections.abc import Callable
from typing import Self

import attrs

from ...base.chance import SeededRandom
from ...base.errors import InputError
from ...games.game import Game, pose
from ...games.guessing.dealer import Dealer
from ...games.guessing.round import Round
from ...games.guessing.run import Run
from ...games.levels import Level, Words
from ..checking import check_inputs
from ..stored.records import Result
from .playing import BOARD_OPTIONS, Playing, Request


@attrs.frozen
class GuessingGame(Playing):
    """A run of rounds on the full screen, or one round with no clock and no bonuses."""

    name: str
    dealer: Dealer
    first: Round
    run: Run | None
    best: int | None = None  # the points to beat
    meaning: Callable[[str], str] = lambda word: ""

    @staticmethod
    def suits(game: Game) -> bool:
        return True

    @staticmethod
    def spare_options(game: Game) -> set[str]:
        lacks = {"untimed": not game.rounds.seconds, "daily": not game.deal}
        return {*BOARD_OPTIONS, *filter(lacks.get, lacks)}

    @classmethod
    def start(cls, request: Request) -> Self:
        workspace, name, inputs = request.workspace, request.name, request.inputs
        request.options.refuse("is for board games", *BOARD_OPTIONS)
        game = workspace.game(name)
        if game.deal is None and not inputs:
            way_out = "give its inputs, or use `wordrack solve`"
            raise InputError(f"{name} cannot deal a puzzle; {way_out}")
        check_inputs(workspace, pose(game, inputs, workspace.language).rack if inputs else None)

        def deal(words: Words) -> tuple[Dealer, Round]:
            dealer = Dealer(game, words, SeededRandom(request.seed))
            return dealer, dealer.round_of(inputs) if inputs else dealer.deal()

        dealer, first = request.dealt(deal)
        if not request.full_screen:
            return cls(name, dealer, first, None)
        run = Run(dealer, first, timed=not request.options.untimed)
        best = request.best_points(name, _mode(run), _level(dealer))
        return cls(name, dealer, first, run, best, workspace.meaning)

    def next_request(self, request: Request) -> Request:
        return request.another(() if self.dealer.game.deal else request.inputs)

    def result(self) -> Result | None:
        """Nothing, if the player leaves without finding a word."""
        run, first = self.run, self.first
        is_over = run.round_is_over if run else not first.missing
        if not (is_over or first.found or first.extras):
            return None
        return Result(self.name, _mode(run), _level(self.dealer), (run or first).points)


def _mode(run: Run | None) -> str:
    return "line" if run is None else "timed" if run.seconds else "untimed"


def _level(dealer: Dealer) -> Level | None:
    """Not every list has levels."""
    return dealer.words.level if dealer.words.basic else None
