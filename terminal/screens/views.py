"""A TurnGame's view as tiles, as large as the room allows."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

import attrs
from rich.text import Text

from ...base.errors import printable
from ...games.turns import GAP, Row, View
from ...lexicon.alphabet import Alphabet
from ..output.marks import LEGEND, face
from .tiles import (
    AMBER,
    GREEN,
    LARGE,
    MEDIUM,
    SIZES,
    SLATE,
    SMALL,
    WOOD,
    Block,
    Size,
    beside,
    gap,
    stacked,
    tile,
    width_of,
)

_PAINTS = {"right": GREEN, "near": AMBER, "wrong": SLATE, "": WOOD}
_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS_A_ROW = 10
_SIDE_MARGIN = 4


@attrs.frozen
class Painter:
    alphabet: Alphabet
    solid: bool

    def draw(self, view: View, typed: Sequence[str] | None, room: Size) -> Block:
        """The first layout that fits. If none does, the smallest, which then scrolls."""
        for block in self._layouts(view, _with_typed(view, typed)):
            if width_of(block) <= room.width and len(block) <= room.height:
                break
        return block

    def _layouts(self, view: View, rows: list[Row]) -> Iterator[Block]:
        picture = [Text(printable(line)) for line in view.picture.splitlines()]
        for size in SIZES:
            tiles = stacked([picture, self._rows(rows, size)], 1)
            for key_size in (MEDIUM, SMALL) if size is LARGE else (SMALL,):
                keys = self._keyboard(view, key_size)
                yield stacked([tiles, keys], 1)
                yield beside([tiles, keys], _SIDE_MARGIN)
        yield stacked([tiles, keys], 1)

    def _rows(self, rows: list[Row], size: Size) -> Block:
        drawn = [
            beside(map(self._tile, row.cells, row.marks, [size] * len(row.cells))) for row in rows
        ]
        width = max(map(width_of, drawn), default=0)
        lines: Block = []
        for row, block in zip(rows, drawn, strict=True):
            note = [Text(printable(row.note), "dim")] if row.note else []
            lines += beside([beside([block, [Text(" " * (width - width_of(block)))]], 0), note], 2)
        return lines

    def _tile(self, cell: str, mark: str, size: Size) -> Block:
        if cell == GAP:
            return gap(size)
        paint = _PAINTS[mark] if cell else None
        return tile(face(cell, mark, self.alphabet), paint, size, solid=self.solid, letter=cell)

    def _keyboard(self, view: View, size: Size) -> Block:
        has_near = any("near" in row.marks for row in view.rows)
        legend = [Text(LEGEND if has_near else "", "dim")]
        if view.keyboard is None:
            return legend if has_near else []
        marks = view.keyboard
        rows = [
            beside(self._tile(k, marks.get(k, ""), size) for k in keys) for keys in self._keys()
        ]
        return stacked([*rows, legend], 1 if size is SMALL else 0)

    def _keys(self) -> Sequence[Sequence[str]]:
        letters = self.alphabet.letters
        if "".join(letters) == ascii_lowercase:
            return _QWERTY
        return [letters[n : n + _KEYS_A_ROW] for n in range(0, len(letters), _KEYS_A_ROW)]


def _with_typed(view: View, typed: Sequence[str] | None) -> list[Row]:
    """The rows, with what is being typed in the first empty one that fits it, or below."""
    rows = list(view.rows)
    if typed is None or view.length == 1:
        return rows
    entry = Row([*typed, *[""] * max((view.length or len(typed) + 1) - len(typed), 0)])
    for place, row in enumerate(rows):
        if len(row.cells) == view.length and not any(row.cells):
            return [*rows[:place], attrs.evolve(entry, note=row.note), *rows[place + 1 :]]
    return [*rows, entry]
