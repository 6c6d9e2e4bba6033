"""The board as a widget. Every state of a tile has a sign as well as a colour."""

from collections.abc import Iterable, Mapping
from string import ascii_uppercase
from typing import NamedTuple

import attrs
from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip
from textual.widget import Widget

from ....base.errors import InputError
from ....base.points import score_text
from ....board.cursor import BoardCursor, Place
from ....board.squares import Placement, Rows
from ....board.tiles import TileSet
from ...paints import AMBER, GREEN, SQUARES, WHITE, WOOD, Paint
from ..squares import Square, face_width, shaded, square
from ..tiles import Size, centred

MARGIN = Size(3, 1)  # for the rows' numbers and the columns' letters
_LABEL, _CURSOR_LABEL = Style(color="#8a8f94"), Style(color="#ffffff", bold=True)


class Mark(NamedTuple):
    paint: Paint
    frame: str
    sign: str  # for where the frame does not fit

    def on(self, placed: Iterable[Placement]) -> dict[Place, "Mark"]:
        return {(row, column): self for row, column, _ in placed}


NEW = Mark(GREEN, "[{}]", "+")
LAST = Mark(AMBER, "({})", "'")
PHONY = Mark(Paint("#1c1c1c", "#ff8f8f"), "*{}*", "*")


@attrs.frozen
class Picture:
    rows: Rows
    marks: Mapping[Place, Mark]
    cursor: BoardCursor | None = None


def value_of(tile: str, tiles: TileSet) -> str:
    """What a tile shows in its corner. A blank shows nothing."""
    try:
        return "" if tiles.is_blank(tile) else score_text(tiles.value(tile))
    except InputError:  # the table has no value for it
        return ""


class Grid(Widget):
    def __init__(self, tiles: TileSet) -> None:
        super().__init__(id="grid")
        self._tiles = tiles
        self._pitch = Size(1, 1)
        self._lines: list[list[Segment]] = []

    def draw(self, picture: Picture, pitch: Size) -> None:
        self._pitch, span = pitch, range(len(picture.rows))
        lines = [self._letters(picture)]
        for row in span:
            squares = [self._square(picture, (row, column)) for column in span]
            is_current = picture.cursor and picture.cursor.place[0] == row
            for line in range(pitch.height):
                number = f"{row + 1 if line == pitch.height // 2 else ''} ".rjust(MARGIN.width)
                label = Segment(number, _CURSOR_LABEL if is_current else _LABEL)
                lines.append([label, *(part for each in squares for part in each[line])])
        if lines != self._lines:
            self._lines = lines
            self.styles.width = MARGIN.width + len(span) * pitch.width
            self.styles.height = len(lines)
            self.refresh()

    def render_line(self, y: int) -> Strip:
        return Strip(self._lines[y] if y < len(self._lines) else []).apply_style(self.rich_style)

    def place_at(self, x: int, y: int) -> Place | None:
        row = (y - MARGIN.height) // self._pitch.height
        column = (x - MARGIN.width) // self._pitch.width
        size = self._tiles.board.size
        return (row, column) if 0 <= row < size and 0 <= column < size else None

    def _letters(self, picture: Picture) -> list[Segment]:
        current = picture.cursor.place[1] if picture.cursor else None
        labels = (
            Segment(
                centred(letter, face_width(self._pitch)).ljust(self._pitch.width),
                _CURSOR_LABEL if column == current else _LABEL,
            )
            for column, letter in enumerate(ascii_uppercase[: len(picture.rows)])
        )
        return [Segment(" " * MARGIN.width), *labels]

    def _square(self, picture: Picture, place: Place) -> Square:
        row, column = place
        tile, cursor, pitch = picture.rows[row][column], picture.cursor, self._pitch
        if cursor and cursor.place == place:
            face = tile + ("→" if cursor.across else "↓")
            keeps_its_place = tile and cell_len(face) < face_width(pitch)
            return square(f" {face}" if keeps_its_place else face, WHITE, pitch)
        if not tile:
            return square(*self._premium(row, column), pitch, bold=False)
        face, paint = tile, WOOD
        if mark := picture.marks.get(place):
            framed = mark.frame.format(tile)
            face = framed if cell_len(framed) <= face_width(pitch) else tile + mark.sign
            paint = mark.paint
        if pitch.height == 1 and (row + column) % 2:
            paint = shaded(paint)
        return square(face, paint, pitch, value_of(tile, self._tiles))

    def _premium(self, row: int, column: int) -> tuple[str, Paint]:
        board = self._tiles.board
        label, paint = SQUARES[board.layout[row][column]]
        return "★" if row == column == board.size // 2 else label, paint
