"""The commands that look at a board: its moves, the best of them, and whole recorded games."""

import sys
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import attrs
import click

from ...app.moves import Wanted, main_word, move_of, note_rough_equity
from ...app.positions import Opened, note_doubts, open_bytes, open_position
from ...app.reviews import Review, review_file
from ...app.workspace import Workspace
from ...base.errors import InputError, counted, printable
from ...base.files import check_size
from ...base.limits import MAX_FILE_BYTES
from ...games.scrabble.analysis.equity import Choice, each_choice
from ...games.scrabble.move import Move
from ..messages import Ticker, note
from ..output.formats import Layout, noting_none, show
from ..output.meanings import acknowledge, with_meanings
from ..output.moves import CHOICES, MOVES, draw_moves
from ..output.review import faults_without_keys, review_layout, rows_of
from . import options

_DRAWN_MOVES = 20
_MEASURE = options.OneOf(["score", "equity"])
_position = options.together(
    click.argument("position", type=click.Path(readable=False)),
    click.argument("rack", required=False),
    click.option("--turn", metavar="N", type=int, help="Of a GCG file: just before its Nth turn."),
    options.board_game,
)
_shared = options.together(
    options.meanings, options.sources, options.output, options.with_workspace
)


@click.command()
@_position
@click.option("--sort", "order", type=_MEASURE, help="Equity counts the leave, and adds exchanges.")
@click.option("--at", metavar="SQUARE", help="Moves that put a tile there, such as H8.")
@click.option("--keep", metavar="TILES", help="Moves that leave these tiles.")
@options.together(options.top, options.filters, _shared)
def moves(
    workspace: Workspace,
    order: str | None,
    at: str | None,
    keep: str | None,
    top: int | None,
    meanings: bool,
    form: str,
    **where: Any,
) -> int:
    """Every move on a board, best first.

    POSITION is a CGP line, or a file (- for standard input) that holds one, a GCG game or a grid,
    with . for an empty square and lower case for a blank. Filters apply to a move's main word.

    \b
    Examples:
      wordrack moves board.txt 'AEINRS?'
      wordrack moves board.txt 'QUVWS?E' --sort equity --keep S
      wordrack moves '15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEINRS?/ 0/10 0'
    """
    opened = _open(workspace, **where)
    wanted, finder, position = Wanted(opened, at, keep), opened.finder, opened.position
    found: Iterable[Any]
    if order == "equity":
        every = (it for it in each_choice(finder, position) if it.move or it.thrown)
        layout, found = CHOICES, wanted.among(every)
        note_rough_equity(workspace, [finder])
    else:
        layout, found = MOVES, wanted.among(finder.moves(position))
    note_doubts(opened)
    if form == "text" and sys.stdout.isatty():
        found, top = found if isinstance(found, Sequence) else list(found), top or _DRAWN_MOVES
        caption = counted(len(found), "move")
        return _show(opened, found[:top], layout, caption, meanings, form)
    return _show(opened, islice(found, top), layout, "", meanings, form)


def _show(
    opened: Opened, found: Iterable[Any], layout: Layout, caption: str, meanings: bool, form: str
) -> int:
    """On a terminal the board is drawn too, unless meanings need the room."""
    workspace = opened.workspace
    if meanings:

        def meanings_of(each: Move | Choice) -> list[str]:
            return workspace.meanings.of(main_word(move)) if (move := move_of(each)) else []

        status = show(found, with_meanings(layout, meanings_of), form)
        acknowledge(workspace.meanings, form)
    elif form == "text" and sys.stdout.isatty():
        found = list(found)
        first, cells = move_of(found[0]) if found else None, list(map(layout.cells, found))
        draw_moves(opened.board, opened.position, first, caption, layout.headings, cells)
        status = int(not found)
    else:
        status = show(found, layout, form)
    return noting_none(status, form)


def _open(
    workspace: Workspace, position: str, rack: str | None, turn: int | None, game: str | None
) -> Opened:
    if position == "-":
        opened = open_bytes(workspace, Path("standard input"), _standard_input(), game, turn)
    else:
        opened = open_position(workspace, position, game, turn)
    if rack is not None:
        opened = attrs.evolve(opened, position=opened.position.with_rack(rack))
    if not opened.position.rack:
        way_out = ", or pick a turn with --turn" if opened.turns and turn is None else ""
        raise InputError(f"the position has no rack; give one after it, as in AEINRS?{way_out}")
    opened.tiles.read_rack(opened.position.rack)  # before the slow load
    return opened


def _standard_input() -> bytes:
    data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if hasattr(sys.stdin, "buffer") else b""
    check_size(Path("standard input"), len(data), MAX_FILE_BYTES)
    return data


@click.command()
@click.argument("records", metavar="RECORD...", type=options.FILE, nargs=-1, required=True)
@click.option("--by", type=_MEASURE, help="What the best play has most of; by default, score.")
@options.together(options.board_game, options.sources, options.output, options.with_workspace)
def review(
    workspace: Workspace, records: Sequence[Path], by: str | None, game: str | None, form: str
) -> int:
    """GCG games, rescored, with the best play of each turn.

    The exit status is 1 if a recorded score or total is wrong.

    \b
    Examples:
      wordrack review game.gcg
      wordrack review game.gcg --by equity
    """
    by_equity, ticker, reviews = by == "equity", Ticker(), []
    for path in records:
        try:
            reviews.append(
                review_file(workspace, path, game, by_equity=by_equity, progress=ticker.show)
            )
        except InputError as error:
            if len(records) == 1:
                raise
            ticker.clear()
            note(error)
        finally:
            ticker.clear()
    if by_equity:
        note_rough_equity(workspace, [each.finder for each in reviews])
    if reviews:
        _show_reviews(reviews, by_equity, len(records) > 1, form)
    is_wrong = any(line.is_wrong for each in reviews for line in each.lines)
    return 2 if len(reviews) < len(records) else int(is_wrong)


def _show_reviews(reviews: list[Review], by_equity: bool, names_files: bool, form: str) -> None:
    if form == "text":
        from ..output.sheet import write_sheet, write_summary

        for place, each in enumerate(reviews):
            if names_files:
                print("\n" * bool(place) + printable(str(each.path)))
            write_sheet(each, by_equity)
        write_summary(reviews, by_equity)
        return
    rows = (row for each in reviews for row in rows_of(each, by_equity))
    show(rows, review_layout(by_equity, names_files), form)
    for each in reviews:
        for line in each.lines:
            for fault in faults_without_keys(line):
                note(f"{each.path}, line {line.event.line}: {fault}")
