"""A board and its tiles as styled text. Every state has a sign as well as a colour."""

from collections.abc import Iterable, Mapping, Sequence
from string import ascii_uppercase

from rich.text import Text

from ....base.errors import printable
from ....board.board import Board
from ....board.squares import Placement, Rows
from ...paints import AMBER, GREEN, SQUARES, WOOD

TILE, NEW_TILE, LAST_TILE = (f"bold {paint.style}" for paint in (WOOD, GREEN, AMBER))
MARGIN = 3  # the columns of a row's number
# In two columns, labels would run together. These are the marks that Quackle has made usual.
_NARROW_LABELS = {"2L": "'", "3L": '"', "4L": "^", "2W": "-", "3W": "=", "4W": "~"}
Marks = Mapping[tuple[int, int], tuple[str, str]]  # by square: its text and its style


def marked(placed: Iterable[Placement], frame: Sequence[str], style: str) -> Marks:
    """Tiles set off by a frame such as `[]`."""
    return {(row, column): (frame[0] + tile + frame[1], style) for row, column, tile in placed}


def draw_board(board: Board, rows: Rows, marks: Marks, width: int = 3) -> Text:
    """The board with squares of this width."""
    text = Text(no_wrap=True, overflow="crop")
    names = "".join(name.center(width) for name in ascii_uppercase[: board.size])
    text.append(" " * MARGIN + names, "dim")
    for row, signs in enumerate(board.layout):
        text.append(f"\n{row + 1:>2} ", "dim")
        for column, sign in enumerate(signs):
            label, paint = SQUARES[sign]
            style = paint.style
            if width == 2:
                label = _NARROW_LABELS.get(label, label)
            if sign == "." and row == column == board.size // 2:
                label = "*"
            if rows[row][column]:
                label, style = rows[row][column], TILE
            label, style = marks.get((row, column), (label, style))
            if len(label.rstrip("])")) > width:  # a long tile keeps half its frame, or none
                label = label.strip("[]()")
            text.append(printable(label[:width]).center(width), style)
    return text
