"""The commands that have the computer play itself."""

from pathlib import Path

import click

from ....app import self_play
from ....app.results.self_play import Entrant
from ....app.workspace import Workspace
from ....base import defaults
from ....base.errors import InputError, counted
from ....board.strategy.budget import Budget
from ...fitting import fit_with_bar
from ...messages import bar, note
from ...output.boards.self_play import STANDINGS, TILES, summary
from ...output.formats import show
from ...signals import stopping_on_ctrl_c
from .. import options

_MATCH_GAMES = 100
_shared = options.together(
    options.threads,
    options.board_game,
    options.word_filters,
    options.sources,
    options.output,
    options.with_workspace,
)


@click.command()
@options.seconds("How long to learn; by default, 30.")
@click.option(
    "--games", metavar="N", type=options.COUNT, help="Play N games, in any time or in --seconds."
)
@click.option("--seed", metavar="N", type=int, help="With --games, repeat exactly.")
@click.option("--save", metavar="FILE", type=options.FILE, help="Write the fair values there.")
@_shared
def fit(
    workspace: Workspace,
    seconds: float | None,
    games: int | None,
    seed: int | None,
    save: Path | None,
    threads: int | None,
    game: str | None,
    form: str,
) -> int:
    """Learn a table by self-play, and say whether it is fair.

    What is learnt is kept, for hints, analysis and the computer's play. A tile's worth is the
    points that keeping it brings. At its fair value, it would be as welcome as an average tile.
    Filters and --rule are house rules. Ctrl-C keeps what is done.

    \b
    Examples:
      wordrack fit --scores scrabble,q=100
      wordrack fit --save fair.csv
    """
    if save:
        self_play.check_new_table(save)
    finder = self_play.finder_for(workspace, game or defaults.GAME)
    result = fit_with_bar(finder, seconds, games, threads, seed)
    if save:
        self_play.save_fair_table(save, result.tiles, finder)
    status = show(result.tiles, TILES, form)
    if form == "text":
        print("", *summary(result.census), sep="\n")
    else:
        note("; ".join(summary(result.census)))
    return status


@click.command()
@options.two_bots
@click.option(
    "--games",
    metavar="N",
    type=options.COUNT,
    default=_MATCH_GAMES,
    help=f"An even number; by default, {_MATCH_GAMES}.",
)
@click.option("--seed", metavar="N", type=int, help="Repeat the deals.")
@_shared
def match(
    workspace: Workspace,
    bots: tuple[str, str],
    games: int,
    seed: int | None,
    threads: int | None,
    game: str | None,
    form: str,
) -> int:
    """Play two bots against each other.

    `wordrack list bots` shows them. Each deal is played twice, so that both start once. The margin
    of the share won is for 95%. Filters and --rule are house rules. Ctrl-C gives the games so far.

    \b
    Example:
      wordrack match hard medium --games 200
    """
    budget, tally = Budget(None, threads, None), None
    tallies = self_play.match(workspace, bots, game or defaults.GAME, games, seed, budget)
    with stopping_on_ctrl_c(budget.stop), bar(" against ".join(bots), "games") as progress:
        progress(0, games)
        for tally in tallies:
            progress(tally.games, games)
    if not tally:
        raise InputError("stopped before any pair of games was finished")
    if tally.games < games:
        note(f"stopped after {counted(tally.games, 'game')}")
    return show(map(Entrant, bots, tally.standings()), STANDINGS, form)
