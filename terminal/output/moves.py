"""How the moves of a position are shown."""

from collections.abc import Sequence

from ...base.errors import printable
from ...base.points import ONE, score_text
from ...games.board import Board
from ...games.scrabble.move import Move
from ...games.scrabble.position import Position
from .columns import aligned
from .formats import Layout, number

_GAP = 2  # between the board and the table


def rounded(points: float, sign: str = "") -> str:
    """An estimate, to one decimal."""
    return f"{points / ONE:{sign}z.1f}"


MOVES = Layout(
    ["coordinate", "word", "score"],
    lambda move: [move.coordinate, move.word, number(move.points)],
    str,
    ["Square", "Word", "Score"],
    lambda move: [move.coordinate, move.word, score_text(move.points)],
)
CHOICES = Layout(
    [*MOVES.keys, "leave", "equity"],
    lambda choice: [*MOVES.values(choice), choice.leave, choice.equity],
    str,
    ["Move", "Score", "Leave", "Equity"],
    lambda it: [str(it), score_text(it.points), it.leave, rounded(it.equity_points)],
)


def draw_moves(
    board: Board,
    position: Position,
    first: Move | None,
    caption: str,
    headings: Sequence[str],
    cells: Sequence[Sequence[str]],
) -> None:
    """The board with the first move on it, as wide as leaves room for the table beside it."""
    from .board import MARGIN, NEW_TILE, draw_board, marked
    from .tables import console, draw_table

    table_width = max(len(line.rstrip()) for line in aligned(cells, headings)) if cells else 0
    room = console().width - MARGIN - _GAP - table_width
    is_narrow = 2 * board.size <= room < 3 * board.size
    marks = marked(first.placed if first else (), ("", "*") if is_narrow else "[]", NEW_TILE)
    picture = draw_board(board, position.rows, marks, 2 if is_narrow else 3)
    picture.append(f"\n\nRack {printable(position.rack.upper())}: {caption}")
    if cells:
        draw_table(headings, cells, beside=picture)
    else:
        console().print(picture)
