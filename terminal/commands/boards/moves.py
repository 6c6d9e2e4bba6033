"""The commands that look at a board: its moves, and the best of them."""

import sys
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from threading import Event
from typing import Any

import click

from ....app.positions import Opened, open_bytes, open_position, with_rack
from ....app.results.moves import best_first, main_word, move_of, rare_words
from ....app.results.verdicts import Analyst, spread_of, win_of
from ....app.workspace import Workspace
from ....base.errors import counted
from ....base.files import check_size
from ....base.limits import MAX_FILE_BYTES
from ....board.move import Move
from ....board.strategy.equity import Choice
from ....board.strategy.verdict import Verdict
from ...messages import Ticker, note
from ...output.boards.moves import (
    CHOICES,
    MOVES,
    VERDICTS,
    WITH_DRAWS,
    draw_moves,
    on_one_line,
    with_rare_marks,
    write_draws,
    write_line,
    write_rare,
)
from ...output.formats import Layout, show
from ...output.meanings import acknowledge, with_meanings
from ...signals import stopping_on_ctrl_c
from .. import options

_DRAWN_MOVES = 20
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
@click.option(
    "--sort", "order", type=options.MEASURE, help="Equity counts the leave, and adds exchanges."
)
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
    with . for an empty square and lower case for a blank. Filters apply to a move's main word,
    and a --rule that scores adds to every word formed.

    \b
    Examples:
      wordrack moves board.txt 'AEINRS?'
      wordrack moves board.txt 'QUVWS?E' --sort equity --keep S
      wordrack moves '15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEINRS?/ 0/10 0'
    """
    opened, by_equity = _open(workspace, **where), order == "equity"
    found: Iterable[Any] = best_first(opened, by_equity=by_equity, at=at, keep=keep)
    layout = CHOICES if by_equity else MOVES
    if form == "text" and sys.stdout.isatty():
        found, top = found if isinstance(found, Sequence) else list(found), top or _DRAWN_MOVES
        caption = counted(len(found), "move")
        return _show(opened, found[:top], layout, caption, meanings, form)
    return _show(opened, islice(found, top), layout, "", meanings, form)


@click.command()
@_position
@click.option(
    "--with", "including", metavar="MOVE", multiple=True, help="Judge this too, as in '8H CAT'."
)
@options.seconds("How long to think; by default, 5.")
@click.option(
    "--iterations",
    metavar="N",
    type=options.COUNT,
    help="Simulate N deals, in any time or in --seconds.",
)
@options.threads
@click.option("--seed", metavar="N", type=int, help="With --iterations, repeat exactly.")
@options.together(options.top, _shared)
def analyse(
    workspace: Workspace,
    position: str,
    rack: str | None,
    turn: int | None,
    game: str | None,
    top: int | None,
    meanings: bool,
    form: str,
    **effort: Any,
) -> int:
    """The moves most likely to win, by simulation or by solving the last turns.

    POSITION is as for `moves`. Spread is what a move gains on the opponent from here to the end.
    Ctrl-C gives the best so far.

    \b
    Examples:
      wordrack analyse board.txt 'QUVWS?E' --seconds 1
      wordrack analyse board.txt 'QUVWS?E' --seconds 1 --with 'exchange QUV'
    """
    opened, ticker, stop = _open(workspace, position, rack, turn, game), Ticker(), Event()
    analyst = Analyst(opened)

    def progress(so_far: list[Verdict]) -> None:
        best = so_far[0]
        ticker.show(f"Best so far: {best}, wins {win_of(best)}, {spread_of(best)}. Ctrl-C stops.")

    try:
        with stopping_on_ctrl_c(stop):
            verdicts = analyst.verdicts(top, progress=progress, stop=stop, **effort)
    finally:
        ticker.clear()
    best = verdicts[0]
    caption = f"{analyst.setting}\nScore {' to '.join(map(str, opened.position.scores))}"
    has_draws = best.method == "pre-endgame"
    status = _show(opened, verdicts, WITH_DRAWS if has_draws else VERDICTS, caption, meanings, form)
    if form == "text" and has_draws:
        write_draws(verdicts)
    elif form == "text" and best.exact and len(best.line) > 1:
        write_line(best)
    for doubt in analyst.doubts(verdicts, top, "more --seconds"):
        note(doubt)
    return status


def _show(
    opened: Opened, found: Iterable[Any], layout: Layout, caption: str, meanings: bool, form: str
) -> int:
    if form == "text" and sys.stdout.isatty():
        status = _draw(opened, list(found), layout, caption, meanings)
    elif meanings:
        status = _show_meanings(opened.workspace, list(found), layout, form)
    else:
        status = show(found, layout, form)
    if status and form == "text":
        note("nothing found" + ("; --sort equity lists exchanges too" if layout is MOVES else ""))
    return status


def _draw(opened: Opened, found: list[Any], layout: Layout, caption: str, meanings: bool) -> int:
    """With the board, unless meanings need the room."""
    rare_in = partial(rare_words, lexicon=opened.finder.lexicon)
    layout = with_rare_marks(layout, rare_in)
    if meanings:
        _show_meanings(opened.workspace, found, layout, "text")
    else:
        first, cells = move_of(found[0]) if found else None, list(map(layout.cells, found))
        draw_moves(opened.board, opened.position, first, caption, layout.headings, cells)
    write_rare([word for each in found for word in rare_in(each)])
    return int(not found)


def _show_meanings(workspace: Workspace, found: list[Any], layout: Layout, form: str) -> int:
    def meanings_of(each: Move | Choice) -> list[str]:
        return workspace.meanings.of(main_word(move)) if (move := move_of(each)) else []

    explained = with_meanings(layout, meanings_of)
    if form == "text" and sys.stdout.isatty():
        explained = on_one_line(explained, found)
    status = show(found, explained, form)
    acknowledge(workspace.meanings, form)
    return status


def _open(
    workspace: Workspace, position: str, rack: str | None, turn: int | None, game: str | None
) -> Opened:
    if position == "-":
        opened = open_bytes(workspace, Path("standard input"), _standard_input(), game, turn)
    else:
        opened = open_position(workspace, position, game, turn)
    return with_rack(opened, rack, turn)


def _standard_input() -> bytes:
    data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if hasattr(sys.stdin, "buffer") else b""
    check_size(Path("standard input"), len(data), MAX_FILE_BYTES)
    return data
