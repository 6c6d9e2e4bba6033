"""How the moves of a position are shown."""

import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from shutil import get_terminal_size
from textwrap import shorten
from typing import Any

from ....app.results import moves, verdicts
from ....app.results.fields import rounded
from ....app.results.verdicts import spread_of, win_of
from ....base.errors import printable
from ....base.points import score_text
from ....board.board import Board
from ....board.move import Move
from ....board.position import Position
from ....board.strategy.verdict import Verdict
from ....board.strategy.weights.winning import LOSS, TIE, WIN
from ....lexicon.shipped import PHONE
from ..columns import aligned
from ..formats import Layout

_GAP = 2  # between columns, and between the board and the table
_LEAST_ROOM = 20
_RESULTS = {WIN: "Wins with", TIE: "Ties with", LOSS: "Loses with", None: "Not known"}
_LISTED_DRAWS = 10
_RARE = "†"  # a narrow board marks its new tiles with *


MOVES = Layout(
    moves.MOVES,
    str,
    ["Square", "Word", "Score"],
    lambda move: [move.coordinate, move.word, score_text(move.points)],
)
CHOICES = Layout(
    moves.CHOICES,
    str,
    ["Move", "Score", "Leave", "Equity"],
    lambda it: [str(it), score_text(it.points), it.leave, rounded(it.equity_points)],
)
VERDICTS = Layout(
    verdicts.VERDICTS,
    str,
    ["Move", "Score", "Leave", "Win", "Spread"],
    lambda it: [str(it), score_text(it.points), it.leave, win_of(it), spread_of(it)],
    titled=True,
)
WITH_DRAWS = VERDICTS._replace(fields=verdicts.WITH_DRAWS)


def write_line(verdict: Verdict) -> None:
    """An endgame's play to the end, in a column for each side."""
    turns = [
        (str(move), score_text(move.points)) if move else ("pass", "0") for move in verdict.line
    ]
    pairs = zip_longest(turns[::2], turns[1::2], fillvalue=("", ""))
    print()
    sys.stdout.writelines(aligned([[*a, *b] for a, b in pairs], ["Best play", "", "Reply", ""]))


def write_draws(verdicts: Sequence[Verdict]) -> None:
    """For each turn, what the bag must hold for it to win, to tie and to lose."""
    rows = [[str(verdict), *_draws_by_result(verdict)] for verdict in verdicts]
    used = [n for n, column in enumerate(zip(*rows, strict=True)) if any(column)]
    headings = ["Move", *_RESULTS.values()]
    print()
    sys.stdout.writelines(
        aligned([[row[n] for n in used] for row in rows], [headings[n] for n in used])
    )


def _draws_by_result(verdict: Verdict) -> Iterator[str]:
    """A list that would be long is only counted, and the shorter ones say what it is."""
    for result in _RESULTS:
        draws = [draw.tiles for draw in verdict.draws if draw.win == result]
        if len(draws) == len(verdict.draws):
            yield "all"
        elif len(draws) > _LISTED_DRAWS:
            yield f"{len(draws)} of {len(verdict.draws)}"
        else:
            yield " ".join(draws)


def draw_moves(
    board: Board,
    position: Position,
    first: Move | None,
    caption: str,
    headings: Sequence[str],
    cells: Sequence[Sequence[str]],
) -> None:
    """The board with the first move on it, as wide as leaves room for the table beside it."""
    from ..tables import console, draw_table
    from .board import MARGIN, NEW_TILE, draw_board, marked

    room = console().width - MARGIN - _GAP - _width(headings, cells)
    is_narrow = 2 * board.size <= room < 3 * board.size
    marks = marked(first.placed if first else (), ("", "*") if is_narrow else "[]", NEW_TILE)
    picture = draw_board(board, position.rows, marks, 2 if is_narrow else 3)
    picture.append(f"\n\nRack {printable(position.rack.upper())}: {caption}")
    if cells:
        draw_table(headings, cells, beside=picture)
    else:
        console().print(picture)


def with_rare_marks(layout: Layout, rare_in: Callable[[Any], list[str]]) -> Layout:
    """The layout with a mark after each move that forms a rare word."""
    place = layout.headings.index("Score") - 1

    def cells(each: Any) -> list[str]:
        row = list(layout.cells(each))
        row[place] += _RARE if rare_in(each) else ""
        return row

    return layout._replace(cells=cells)


def write_rare(words: list[str]) -> None:
    """On one line, so that the board stays in view."""
    from ..tables import console

    advice = f"; --dict {PHONE} leaves them out"
    room = max(get_terminal_size().columns - len(advice), _LEAST_ROOM)
    if listed := " ".join(dict.fromkeys(words)).upper():
        legend = shorten(f"{_RARE} rare words: {listed}", room, placeholder="…")
        console().print(legend + advice, style="dim")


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
