"""How the moves of a position are shown."""

from collections.abc import Sequence

from ...base.errors import counted, printable
from ...base.points import score_text
from ...games.board import Board
from ...games.scrabble import Move, Position
from .formats import Layout, number

MOVES = Layout(
    ["coordinate", "word", "score"],
    lambda move: [move.coordinate, move.word, number(move.points)],
    str,
    ["Square", "Word", "Score"],
    lambda move: [move.coordinate, move.word, score_text(move.points)],
)


def draw_moves(board: Board, position: Position, moves: Sequence[Move], top: int) -> None:
    from .board import NEW_TILE, draw_board, marked
    from .tables import console, draw_table

    marks = marked(moves[0].placed if moves else (), "[]", NEW_TILE)
    picture = draw_board(board, position.rows, marks)
    picture.append(f"\n\nRack {printable(position.rack.upper())}: {counted(len(moves), 'move')}")
    if moves:
        draw_table(MOVES.headings, list(map(MOVES.cells, moves[:top])), beside=picture)
    else:
        console().print(picture)
