"""The commands that look at a board: its moves, and a whole recorded game."""

import sys
from itertools import islice
from pathlib import Path

import click

from ...app.positions import note_doubts, position_in, read_position
from ...app.saves import read_record, saved_board, set_up_as
from ...app.workspace import Workspace
from ...base import defaults
from ...base.errors import InputError, naming
from ...base.limits import MAX_FILE_BYTES
from ...games.scrabble import MoveFinder, Position
from ...games.scrabble.analysis.review import review_record
from ...games.scrabble.tiles import TileSet
from ..output.formats import noting_none, show
from ..output.moves import MOVES, draw_moves
from ..output.review import review_layout, totals
from . import options

_DRAWN_MOVES = 20


@click.command()
@click.argument("position", type=click.Path(readable=False))
@click.argument("rack", required=False)
@options.together(
    options.board_game, options.top, options.sources, options.output, options.with_workspace
)
def moves(
    workspace: Workspace,
    position: str,
    rack: str | None,
    game: str | None,
    top: int | None,
    form: str,
) -> int:
    """Every move on a board, best first.

    POSITION is a CGP line, or a file (- for standard input) that holds one or a typed grid, with .
    for an empty square and lower case for a blank.

    \b
    Examples:
      wordrack moves board.txt 'AEINRS?'
      wordrack moves '15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEINRS?/ 0/10 0'
    """
    given = _position(position, rack, workspace.encoding)
    board = workspace.board(game or defaults.GAME)
    TileSet(workspace.language, board).read_rack(given.rack)  # before the slow load
    finder = MoveFinder(workspace.lexicon, board)
    found = finder.moves(given)
    note_doubts(given, finder.tiles, workspace, game)
    if form == "text" and sys.stdout.isatty():
        draw_moves(board, given, found, top or _DRAWN_MOVES)
        return noting_none(int(not found), form)
    return noting_none(show(islice(found, top), MOVES, form), form)


@click.command()
@click.argument("record", type=options.FILE)
@options.together(options.board_game, options.sources, options.output, options.with_workspace)
def review(workspace: Workspace, record: Path, game: str | None, form: str) -> int:
    """A GCG game, rescored, with the best play of each turn.

    The exit status is 1 if a recorded score is wrong.

    \b
    Example:
      wordrack review game.gcg
    """
    recorded, saved = read_record(record)
    if saved:
        workspace = set_up_as(workspace, saved.setup)
    board = (
        saved_board(workspace, saved.setup)
        if saved and not game
        else workspace.board(game or defaults.GAME)
    )
    lexicon = workspace.lexicon
    with naming(record):
        plays = review_record(recorded, lexicon, board)
    show(plays, review_layout(lexicon.alphabet), form)
    if form == "text":
        print()
        sys.stdout.writelines(totals(recorded, plays))
    return int(any(play.is_misscored for play in plays))


def _position(source: str, rack: str | None, encoding: str) -> Position:
    if source == "-":
        text = sys.stdin.read(MAX_FILE_BYTES).removeprefix("\ufeff")
        position = position_in(text, "standard input")
    else:
        position = read_position(source, encoding)
    position = position if rack is None else position.with_rack(rack)
    if not position.rack:
        raise InputError("the position has no rack; give one after it, as in AEINRS?")
    return position
