"""A game of finding a puzzle's words."""

from typing import Self

import attrs

from ...base.errors import InputError, option
from ...games.chance import SeededRandom
from ...games.game import Game, pose
from ...games.guessing.dealer import Dealer
from ...games.guessing.round import Round
from ...games.guessing.run import Run
from ..checking import check_inputs
from ..records import Result
from .playing import Playing, Request


@attrs.frozen
class GuessingGame(Playing):
    """A run of rounds on the full screen, or one round with no clock and no bonuses."""

    name: str
    dealer: Dealer
    first: Round
    run: Run | None

    @staticmethod
    def suits(game: Game) -> bool:
        return True

    @classmethod
    def start(cls, request: Request) -> Self:
        workspace, name, inputs = request.workspace, request.name, request.inputs
        request.options.refuse("is for board games", "two_players", "save", "resume")
        game = workspace.game(name)
        if game.deal is None and not inputs:
            way_out = "give its inputs, or use `wordrack solve`"
            raise InputError(f"{name} cannot deal a puzzle; {way_out}")
        check_inputs(workspace, pose(game, inputs, workspace.language).rack if inputs else None)
        words = request.words()
        if request.options.level and words.basic is None:
            workspace.reporter.note(
                f"{option('level')} picks among the shipped words, "
                f"so it does nothing with {option('source')}"
            )
        dealer = Dealer(game, words, SeededRandom(request.seed))
        first = dealer.round_of(inputs) if inputs else dealer.deal()
        run = Run(dealer, first, timed=not request.options.untimed)
        return cls(name, dealer, first, run if request.full_screen else None)

    def result(self) -> Result | None:
        """Nothing, if the player leaves without finding a word."""
        words, run, first = self.dealer.words, self.run, self.first
        level = words.level if words.basic else None
        is_over = run.round_is_over if run else not first.missing
        if not (is_over or first.found or first.extras):
            return None
        if run:
            return Result(self.name, "timed" if run.seconds else "untimed", level, run.points)
        return Result(self.name, "line", level, first.points)
