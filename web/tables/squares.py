"""A board and its tiles as plain data, for a game, a review and the editor alike."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from ...base.errors import InputError
from ...base.points import score_text
from ...board.board import PREMIUMS
from ...board.cursor import BoardCursor, Place
from ...board.squares import Placement, Rows
from ...board.tiles import TileSet
from .table import Scene, keyboard


def about_the_board(tiles: TileSet) -> Scene:
    """What never changes: each square's letter and word premiums, and how each tile is drawn."""
    faces = {text: _face(text, tiles) for text in tiles.texts.values()}
    return {
        "premiums": [[PREMIUMS[sign] for sign in row] for row in tiles.board.layout],
        "rackSize": tiles.board.rack,
        "tiles": faces | {"?": {"face": "", "isBlank": True}},
        "keyboard": keyboard(tiles.alphabet),
    }


def _face(text: str, tiles: TileSet) -> Scene:
    if tiles.is_blank(text):
        return {"face": tiles.as_real(text), "isBlank": True}
    points = tiles.points.get(tiles.code(text))
    return {"face": text, "value": "" if points is None else score_text(points)}


def picture(
    rows: Rows, marked: Mapping[str, Iterable[Placement]], cursor: BoardCursor | None = None
) -> Scene:
    """`marked` has the tiles that stand out, by the name of their mark."""
    return {
        "rows": rows,
        "marks": {mark: [tile[:2] for tile in placed] for mark, placed in marked.items()},
        "cursor": cursor and {"place": cursor.place, "across": cursor.across},
    }


def counts(tiles: Sequence[str]) -> list[tuple[str, int]]:
    return list(Counter(tiles).items())


def square_at(row: int, column: int, size: int) -> Place:
    if row not in range(size) or column not in range(size):
        raise InputError("that square is off the board")
    return row, column
