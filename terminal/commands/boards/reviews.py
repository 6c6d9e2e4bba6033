"""The command that goes through recorded games."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from ....app.results.reviews import Review, review_file
from ....app.results.sheets import faults_without_keys, played, review_fields, rows_of
from ....app.workspace import Workspace
from ....base.errors import InputError, printable
from ...messages import Ticker, note
from ...output.formats import Layout, show
from .. import options


@click.command()
@click.argument("records", metavar="RECORD...", type=options.FILE, nargs=-1, required=True)
@click.option(
    "--by", type=options.MEASURE, help="What the best play has most of; by default, score."
)
@options.seconds("For each position with two tiles in the bag or fewer.")
@options.together(options.board_game, options.sources, options.output, options.with_workspace)
def review(
    workspace: Workspace,
    records: Sequence[Path],
    by: str | None,
    seconds: float | None,
    game: str | None,
    form: str,
) -> int:
    """GCG games, rescored, with the best play of each turn.

    The exit status is 1 if a recorded score or total is wrong.

    \b
    Examples:
      wordrack review game.gcg
      wordrack review game.gcg --by equity
    """
    by_equity, ticker, reviews = by == "equity", Ticker(), []
    if seconds and not by_equity:
        raise InputError("--seconds is for solving endgames, which needs --by equity")
    reviewed = partial(review_file, by_equity=by_equity, seconds=seconds, progress=ticker.show)
    for path in records:
        try:
            reviews.append(reviewed(workspace, path, game))
        except InputError as error:
            if len(records) == 1:
                raise
            ticker.clear()
            note(error)
        finally:
            ticker.clear()
    for caveat in dict.fromkeys(each.caveat for each in reviews if each.caveat):
        note(caveat)
    if reviews:
        _show_reviews(reviews, by_equity, len(records) > 1, form)
    is_wrong = any(line.is_wrong for each in reviews for line in each.lines)
    return 2 if len(reviews) < len(records) else int(is_wrong)


def _show_reviews(reviews: list[Review], by_equity: bool, names_files: bool, form: str) -> None:
    if form == "text":
        from ...output.boards.sheet import write_sheet, write_summary

        for place, each in enumerate(reviews):
            if names_files:
                print("\n" * bool(place) + printable(str(each.path)))
            write_sheet(each, by_equity)
        write_summary(reviews, by_equity)
        return
    rows = (row for each in reviews for row in rows_of(each, by_equity))
    show(rows, Layout(review_fields(by_equity, names_files), lambda row: played(row.line)), form)
    for each in reviews:
        for line in each.lines:
            for fault in faults_without_keys(line):
                note(f"{each.path}, line {line.event.line}: {fault}")
