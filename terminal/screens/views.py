"""A TurnGame's view as tiles, as large as the room allows."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from string import ascii_lowercase
from typing import NamedTuple

import attrs
from rich.text import Text

from ...base.errors import printable
from ...games.turns import GAP, Row, View
from ...lexicon.alphabet import Alphabet
from ..output.marks import face, legend
from ..paints import AMBER, GREEN, SLATE, WOOD
from .tiles import LARGE, MEDIUM, SMALL, Block, Size, beside, gap, stacked, tile, width_of

_PAINTS = {"right": GREEN, "near": AMBER, "wrong": SLATE, "": WOOD}
_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS_A_ROW = 10
_SIDE_MARGIN = 4
_ROOMY = 30  # lines, below which the largest tiles look out of scale


class Drawing(NamedTuple):
    lines: Block
    focus: int  # the line to keep in view


@attrs.frozen
class Painter:
    alphabet: Alphabet
    solid: bool

    def draw(self, view: View, typed: Sequence[str] | None, room: Size) -> Drawing:
        """The first layout that fits. If none does, the smallest, which then scrolls."""
        rows, active = _with_typed(view, typed)
        for lines in self._layouts(view, rows, room):
            if width_of(lines) <= room.width and len(lines) <= room.height:
                break
        return Drawing(lines, len(view.picture.splitlines()) + active)

    def _layouts(self, view: View, rows: list[Row], room: Size) -> Iterator[Block]:
        picture = [Text(printable(line)) for line in view.picture.splitlines()]
        across = max((len(row.cells) for row in rows), default=0)
        for size in (LARGE, MEDIUM, SMALL) if room.height >= _ROOMY else (MEDIUM, SMALL):
            is_narrow = across * (size.width + 1) - 1 > room.width
            if size is not SMALL and (is_narrow or len(rows) * size.height > room.height):
                continue
            tiles = stacked([picture, self._rows(rows, size, space=0 if is_narrow else 1)], 1)
            for key_size in (MEDIUM, SMALL) if size is LARGE else (SMALL,):
                keys = self._keyboard(view, key_size)
                yield stacked([tiles, keys], 1)
                yield beside([tiles, keys], _SIDE_MARGIN)
        yield stacked([tiles, keys], 1)

    def _rows(self, rows: list[Row], size: Size, space: int) -> Block:
        drawn = [
            beside((self._tile(*it, size) for it in zip(row.cells, row.marks, strict=True)), space)
            for row in rows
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
        explained, marks = [Text(legend(view), "dim")], view.keyboard
        if marks is None:
            return explained if legend(view) else []
        rows = [
            beside(self._tile(k, marks.get(k, ""), size) for k in keys) for keys in self._keys()
        ]
        return stacked([*rows, explained], 1 if size is SMALL else 0)

    def _keys(self) -> Sequence[Sequence[str]]:
        letters = self.alphabet.letters
        if "".join(letters) == ascii_lowercase:
            return _QWERTY
        return [letters[n : n + _KEYS_A_ROW] for n in range(0, len(letters), _KEYS_A_ROW)]


def _with_typed(view: View, typed: Sequence[str] | None) -> tuple[list[Row], int]:
    """The rows with what is being typed, in the first that has room for it or below; and which."""
    rows = list(view.rows)
    if typed is None or view.length == 1:
        return rows, len(rows)
    entry = [*typed, *[""] * ((view.length or len(typed) + 1) - len(typed))]
    for place, row in enumerate(rows):
        runs = [list(run) for _, run in groupby(row.cells, GAP.__eq__)]
        if view.length and (room := [""] * view.length) in runs:
            cells = [cell for run in runs for cell in (entry if run == room else run)]
            return [*rows[:place], attrs.evolve(row, cells=cells), *rows[place + 1 :]], place
    return [*rows, Row(entry)], len(rows)
