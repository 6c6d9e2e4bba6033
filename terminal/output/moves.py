"""How the moves of a position are shown."""

import sys
from collections.abc import Sequence
from itertools import zip_longest
from shutil import get_terminal_size
from textwrap import shorten
from typing import Any

from ...base.errors import printable
from ...base.points import ONE, score_text
from ...board.board import Board
from ...board.move import Move
from ...board.position import Position
from ...board.strategy.verdict import Verdict
from .columns import aligned
from .formats import Layout, number

_GAP = 2  # between columns, and between the board and the table
_LEAST_ROOM = 20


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
VERDICTS = Layout(
    [*CHOICES.keys, "method", "win", "spread", "exact", "line"],
    lambda it: [*CHOICES.values(it), it.method, it.win, it.spread, it.exact, it.as_dict()["line"]],
    str,
    ["Move", "Score", "Leave", "Win", "Spread"],
    lambda it: [str(it), score_text(it.points), it.leave, f"{it.win:.1%}", spread_of(it)],
    titled=True,
)


def spread_of(verdict: Verdict) -> str:
    """With ~ before the result of an endgame that is not proved."""
    if verdict.method == "simulation":
        return f"{verdict.spread:+z.1f}"
    return f"{'' if verdict.exact else '~'}{verdict.spread:+}"


def write_line(verdict: Verdict) -> None:
    """An endgame's play to the end, in a column for each side."""
    turns = [
        (str(move), score_text(move.points)) if move else ("pass", "0") for move in verdict.line
    ]
    pairs = zip_longest(turns[::2], turns[1::2], fillvalue=("", ""))
    print()
    sys.stdout.writelines(aligned([[*a, *b] for a, b in pairs], ["Best play", "", "Reply", ""]))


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

    room = console().width - MARGIN - _GAP - _width(headings, cells)
    is_narrow = 2 * board.size <= room < 3 * board.size
    marks = marked(first.placed if first else (), ("", "*") if is_narrow else "[]", NEW_TILE)
    picture = draw_board(board, position.rows, marks, 2 if is_narrow else 3)
    picture.append(f"\n\nRack {printable(position.rack.upper())}: {caption}")
    if cells:
        draw_table(headings, cells, beside=picture)
    else:
        console().print(picture)


def on_one_line(layout: Layout, found: Sequence[Any]) -> Layout:
    """The layout with its last cell cut to the terminal, so that the best moves stay in view."""
    others = _width(layout.headings[:-1], [layout.cells(each)[:-1] for each in found])
    room = max(get_terminal_size().columns - others - _GAP, _LEAST_ROOM)

    def cells(each: Any) -> list[str]:
        *first, last = layout.cells(each)
        return [*first, shorten(last, room, placeholder="…")]

    return layout._replace(cells=cells)


def _width(headings: Sequence[str], cells: Sequence[Sequence[str]]) -> int:
    columns = zip(headings, *cells, strict=True)
    return sum(max(map(len, column)) + _GAP for column in columns) - _GAP
