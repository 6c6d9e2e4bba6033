"""The command that opens a board to think on."""

import click

from ....app.workspace import Workspace
from ....base.errors import InputError
from .. import options


@click.command()
@click.argument("file", required=False, type=click.Path(readable=False))
@click.option("--turn", metavar="N", type=click.IntRange(min=1), help="Of a GCG file: start there.")
@options.together(options.board_game, options.sources, options.with_workspace)
def board(workspace: Workspace, file: str | None, turn: int | None, game: str | None) -> int:
    """Type a position or a whole game onto a board, and see its best moves.

    It opens empty, or on a CGP, grid or GCG file. It saves over CGP files and its own records,
    and over nothing else.

    \b
    Examples:
      wordrack board --game wwf
      wordrack board anna.cgp
      wordrack board game.gcg --turn 12
    """
    from ....app.editing.files import open_board  # which `--help` need not wait for
    from ....app.positions import at_turn
    from ....app.self_play import note_rough_equity
    from ...playing import has_screen

    board_file = open_board(workspace, file, game)
    at_turn(board_file.opened, turn)  # which refuses a turn that there is not
    if not has_screen():
        raise InputError("the board needs a terminal; `wordrack moves` lists a position's moves")
    from ...screens.boards.editor import edit

    edit(board_file, turn)
    opened = board_file.opened  # the screen may have had no room for the whole command
    note_rough_equity(opened.workspace, opened.game, opened.finder)
    return 0
