"""What stands round the board: the rack, the scores and the unseen tiles."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from ....base.errors import counted
from ....board.tiles import TileSet
from ...paints import WHITE, WOOD, Paint
from ..game_app import NOTABLE, styled
from ..squares import square
from ..tiles import Block, Size
from .grid import value_of

RACK_PITCHES = Size(6, 3), Size(4, 2), Size(3, 1)


class RackTile(NamedTuple):
    tile: str
    paint: Paint = WOOD
    frame: str = "{}"


NO_TILE = RackTile("", Paint("#8a8f94", "#262b2e"))
NEXT_TILE = RackTile("", WHITE, "_")  # where typing goes


def rack_block(rack: Sequence[RackTile], tiles: TileSet, width: int) -> Block:
    """A place for each tile of a full rack, whose clicks carry `tile`."""
    pitch = next((p for p in RACK_PITCHES if tiles.board.rack * p.width <= width), RACK_PITCHES[-1])
    lines = [Text() for _ in range(pitch.height)]
    for place in range(tiles.board.rack):
        tile, paint, frame = rack[place] if place < len(rack) else NO_TILE
        drawn = square(frame.format(tile), paint, pitch, tile and value_of(tile, tiles))
        for line, segments in zip(lines, drawn, strict=True):
            parts = ((segment.text, segment.style or "") for segment in segments)
            line.append_text(Text.assemble(*parts, meta={"tile": place}))
    return lines


def spread(left: str, right: str, width: int) -> str:
    """Two texts at the ends of a line. The left one is cut if it must be."""
    room = max(width - cell_len(right) - 1, 1)
    cut = left if cell_len(left) <= room else set_cell_size(left, room - 1) + "…"
    return f"{set_cell_size(cut, room)} {right}"


def score_line(name: str, score: str, width: int, *, to_move: bool = False) -> Text:
    line = spread(f"{'▸' if to_move else ' '} {name}", score, width)
    return styled(line, NOTABLE if to_move else "bold")


def heading(title: str, width: int) -> Text:
    return styled(f"─ {title} ".ljust(width, "─") if title else "─" * width, "dim")


def unseen_block(unseen: Sequence[str], in_bag: int, width: int) -> Block:
    """The tiles in columns, each with its count."""
    cells = [
        Text.assemble((tile, "bold"), (f"×{count}" if count > 1 else "", "dim"))
        for tile, count in Counter(unseen).items()
    ]
    widest = max((cell.cell_len for cell in cells), default=1)
    for cell in cells:
        cell.align("left", widest)
    across = max((width + 1) // (widest + 1), 1)
    rows = (Text(" ").join(cells[n : n + across]) for n in range(0, len(cells), across))
    return [heading(f"{counted(len(unseen), 'tile')} unseen, bag {in_bag}", width), *rows]
