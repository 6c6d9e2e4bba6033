"""Tiles of several sizes, and the blocks of text that they are laid out in."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from ..paints import Paint

Block: TypeAlias = list[Text]  # lines


class Size(NamedTuple):
    width: int
    height: int


SMALL, MEDIUM, LARGE = Size(3, 1), Size(5, 3), Size(9, 5)
_OUTLINE = "#6b7075"


def tile(face: str, paint: Paint | None, size: Size, *, solid: bool, **meta: Any) -> Block:
    """A tile, or with no paint its empty place. Clicks on it carry the keywords.

    Without colour a tile cannot be `solid`, and is drawn as a box.
    """
    width = max(size.width, cell_len(face) + (0 if size.height == 1 else 2))
    clicks = Style.from_meta(meta)
    painted = Style(color=paint.ink, bgcolor=paint.ground, bold=True) if paint else None
    if size.height == 1:
        text = face if paint or face else "_"
        return [Text.assemble((centred(text, width), (painted or Style(color=_OUTLINE)) + clicks))]
    faces = [face if line == size.height // 2 else "" for line in range(1, size.height - 1)]
    edge, inside = Style(color=paint.ground if paint else _OUTLINE), width - 2
    if painted and solid:
        # Half blocks leave half a line between tiles that stand above one another.
        top, bottom = "▄" * width, "▀" * width
        middle = [Text.assemble((centred(text, width), painted + clicks)) for text in faces]
    else:
        top, bottom, side = f"╭{'─' * inside}╮", f"╰{'─' * inside}╯", ("│", edge + clicks)
        middle = [Text.assemble(side, (centred(text, inside), clicks), side) for text in faces]
    return [Text.assemble((top, edge + clicks)), *middle, Text.assemble((bottom, edge + clicks))]


def tile_row(tiles: Iterable[Block], room: int) -> Block:
    """Tiles side by side, and closed up if they would not fit."""
    tiles = list(tiles)
    spaced = beside(tiles)
    return spaced if width_of(spaced) <= room else beside(tiles, 0)


def gap(size: Size) -> Block:
    return [Text(" " * size.width)] * size.height


def centred(text: str, width: int) -> str:
    left = (width - cell_len(text)) // 2
    return " " * left + text + " " * (width - left - cell_len(text))


def width_of(block: Block) -> int:
    return max((line.cell_len for line in block), default=0)


def beside(blocks: Iterable[Block], space: int = 1) -> Block:
    """Blocks side by side, each centred on the tallest."""
    blocks = [block for block in blocks if block]
    height = max(map(len, blocks), default=0)
    columns = [_padded(block, height) for block in blocks]
    return [Text(" " * space).join(parts) for parts in zip(*columns, strict=True)]


def _padded(block: Block, height: int) -> Block:
    top, width = (height - len(block)) // 2, width_of(block)
    lines = [*[Text()] * top, *block, *[Text()] * (height - top - len(block))]
    return [line + " " * (width - line.cell_len) for line in lines]


def stacked(blocks: Sequence[Block], space: int = 0) -> Block:
    """Blocks one above another, each centred on the widest."""
    width = max(map(width_of, blocks), default=0)
    lines: Block = []
    for block in filter(None, blocks):
        margin = Text(" " * ((width - width_of(block)) // 2))
        lines += [Text()] * (space if lines else 0) + [margin + line for line in block]
    return lines


def as_text(block: Block) -> Text:
    """Every line is as wide as the widest, so that the block can be centred as one."""
    return Text("\n", no_wrap=True, overflow="crop").join(_padded(block, len(block)))
