"""A fit on the command line, whether it was asked for or offered."""

from math import inf

import click

from ..base.errors import InputError, counted
from ..board.finder import MoveFinder
from ..board.strategy.budget import Budget
from ..board.strategy.self_play.fit import SECONDS, Fit, fit
from .messages import bar, note
from .signals import stopping_on_ctrl_c

_ENOUGH_GAMES = 5000


def offer_a_fit(finder: MoveFinder) -> None:
    """The game goes on whatever becomes of the fit."""
    try:
        if click.confirm(f"Learn it first? That takes {SECONDS} seconds, once.", default=True):
            fit_with_bar(finder)
    except InputError as error:
        note(error)
    except click.Abort:
        print()  # to end the line of the question
        raise


def fit_with_bar(
    finder: MoveFinder,
    seconds: float | None = None,
    games: int | None = None,
    threads: int | None = None,
    seed: int | None = None,
) -> Fit:
    budget = Budget(seconds, threads, None, otherwise=inf if games else SECONDS)
    with stopping_on_ctrl_c(budget.stop), bar("Learning (Ctrl-C keeps it)", "games") as show:

        def progress(done: int) -> None:
            share = max(budget.share_spent(), done / (games or inf))
            show(done, round(done / share) if share else None)

        show(0, games)
        result = fit(finder, budget, games, seed, progress)
    if (played := result.census.games) < _ENOUGH_GAMES:
        advice = f"{_ENOUGH_GAMES:,} or more give steady figures"
        note(f"a fit of {counted(played, 'game')} is rough; {advice}")
    if result.rival_games:
        note(f"a longer fit of this game, of {result.rival_games:,} games, stays in use")
    return result
