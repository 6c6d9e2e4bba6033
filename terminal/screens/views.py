"""A TurnGame's view as tiles, as large as the room allows."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from textwrap import wrap
from typing import NamedTuple

import attrs
from rich.cells import cell_len
from rich.text import Text

from ...base.errors import printable, printable_lines
from ...games.draft import DraftTurn, keyboard_rows, room_for_a_turn
from ...games.turns import GAP, MARKS, Row, View
from ...lexicon.alphabet import Alphabet
from ..output.marks import LEGEND, column_widths, face, note_with_keys
from ..paints import AMBER, GREEN, SLATE, WHITE, WOOD, Paint
from .tiles import LARGE, MEDIUM, SMALL, Block, Size, beside, gap, stacked, tile, width_of

_PAINTS = {"right": GREEN, "near": AMBER, "wrong": SLATE, "": WOOD}
_SIDE_MARGIN = 4
_WIDEST_TEXT = 70
_ROOMY = 30  # lines, below which the largest tiles look out of scale


class Drawing(NamedTuple):
    lines: Block
    focus: int  # the line to keep in view


@attrs.frozen
class Painter:
    alphabet: Alphabet
    in_colour: bool  # or else marks need their signs
    has_legend: bool

    def draw(self, view: View, draft: DraftTurn | None, room: Size, grid: Sequence[str]) -> Drawing:
        """The first layout that fits. If none does, the smallest, which then scrolls.

        A grid to share takes the keyboard's place.
        """
        rows, active = _with_draft(view, draft)
        chosen = set(draft.tiles if draft else ())
        for lines in self._layouts(view, rows, room, chosen, list(map(Text, grid))):
            if width_of(lines) <= room.width and len(lines) <= room.height:
                break
        if not all(row.cells for row in rows[:active]):  # a paragraph may take any number of lines
            return Drawing(lines, len(lines) - (len(rows) - active))
        return Drawing(lines, len(view.picture.splitlines()) + active)

    def _layouts(
        self, view: View, rows: list[Row], room: Size, chosen: set[str], grid: Block
    ) -> Iterator[Block]:
        picture = list(map(Text, printable_lines(view.picture)))
        across = max((len(row.cells) for row in rows), default=0)
        notes = dict.fromkeys([tuple(map(note_with_keys, rows)), tuple(row.note for row in rows)])
        for size in (LARGE, MEDIUM, SMALL) if room.height >= _ROOMY else (MEDIUM, SMALL):
            is_narrow = across * (size.width + 1) - 1 > room.width
            if size is not SMALL and (is_narrow or len(rows) * size.height > room.height):
                continue
            widths = column_widths(view, partial(self._width, size=size))
            drawn = [
                beside(self._tiles(row, widths(row), size.height, chosen), 0 if is_narrow else 1)
                for row in rows
            ]
            for shown in notes:  # with the rows' keys, and then without
                tiles = stacked([picture, *_with_texts(drawn, shown, room.width)], 1)
                for key_size in (MEDIUM, SMALL) if size is LARGE else (SMALL,):
                    keys = grid or self._keyboard(view, key_size)
                    yield stacked([tiles, keys], 1)
                    yield beside([tiles, keys], _SIDE_MARGIN)
        yield stacked([tiles, keys], 1)

    def _width(self, cell: str, size: Size) -> int:
        """With room on both sides, so that cells of several characters never run together."""
        widest = cell_len(self._face(cell, "right")) + 2
        return max(size.width, widest) if len(cell) > 1 else size.width

    def _tiles(self, row: Row, widths: list[int], height: int, chosen: set[str]) -> Iterator[Block]:
        for place, (cell, mark) in enumerate(zip(row.cells, row.marks, strict=True)):
            key, size = row.keys[place] if row.keys else None, Size(widths[place], height)
            is_chosen = key is not None and self.alphabet.lower(key).strip() in chosen
            yield self._tile(cell, mark, size, key, WHITE if is_chosen else None)

    def _tile(
        self, cell: str, mark: str, size: Size, key: str | None = None, paint: Paint | None = None
    ) -> Block:
        if cell == GAP:
            return gap(size)
        paint = paint or (_PAINTS[mark] if cell else None)
        click = {"letter": cell} if key is None else {"key": key}
        return tile(self._face(cell, mark), paint, size, solid=self.in_colour, **click)

    def _face(self, cell: str, mark: str) -> str:
        return face(cell, "" if self.in_colour else mark, self.alphabet)

    def _legend(self) -> Block:
        if not self.has_legend:
            return []
        if not self.in_colour:
            return [Text(LEGEND, "dim")]
        labels = (Text.assemble((f" {mark} ", _PAINTS[mark].style)) for mark in MARKS if mark)
        return [Text("  ").join(labels)]

    def _keyboard(self, view: View, size: Size) -> Block:
        explained, marks = self._legend(), view.keyboard
        if marks is None:
            return explained

        def key(letter: str) -> Block:
            """Wood would be too like a near letter's amber."""
            mark = marks.get(letter, "")
            return self._tile(letter, mark, size, paint=None if mark else WHITE)

        rows = [beside(map(key, letters)) for letters in keyboard_rows(self.alphabet)]
        return stacked([*rows, explained or [Text()]], 1 if size is SMALL else 0)


def _with_texts(drawn: list[Block], notes: Sequence[str], room: int) -> Iterator[Block]:
    """A row without tiles is its note, as a paragraph between the runs of other rows."""
    width = max(min(room - _SIDE_MARGIN, _WIDEST_TEXT), 1)
    for has_tiles, run in groupby(zip(drawn, notes, strict=True), lambda row: bool(row[0])):
        if has_tiles:
            yield _with_notes(list(run))
        else:
            yield [Text(line) for _, note in run for line in wrap(printable(note), width)]


def _with_notes(rows: list[tuple[Block, str]]) -> Block:
    width = max(width_of(block) for block, _ in rows)
    lines: Block = []
    for block, text in rows:
        note = [Text(printable(text), "dim")] if text else []
        lines += beside([beside([block, [Text(" " * (width - width_of(block)))]], 0), note], 2)
    return lines


def _with_draft(view: View, draft: DraftTurn | None) -> tuple[list[Row], int]:
    """The rows with what is being typed, in the first that has room for it or below; and which."""
    rows = list(view.rows)
    if draft is None or draft.length == 1:
        return rows, len(rows)
    typed, length = draft.faces, draft.length
    entry = [*typed, *[""] * ((length or len(typed) + 1) - len(typed))]
    if not (room := room_for_a_turn(view, length)):
        return [*rows, Row(entry)], len(rows)
    number, starts = room
    cells = list(rows[number].cells)
    for start in starts:
        cells[start : start + len(entry)] = entry
    rows[number] = attrs.evolve(rows[number], cells=cells)
    return rows, number
