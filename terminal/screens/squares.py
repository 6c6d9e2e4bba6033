"""Squares that pack into a grid, as a board's and a slot's do, and still read as single tiles."""

from functools import lru_cache
from typing import TypeAlias

from rich.cells import cell_len, set_cell_size
from rich.color import Color, blend_rgb
from rich.segment import Segment
from rich.style import Style

from ..paints import Paint
from .tiles import Size, centred

Square: TypeAlias = tuple[tuple[Segment, ...], ...]  # lines

_SUBSCRIPTS = str.maketrans("0123456789-", "₀₁₂₃₄₅₆₇₈₉₋")
_CORNERED = 3  # lines, from which the value has one of its own
_VALUED = 3  # columns, below which a value would run into the next letter
_SHADE = 0.16  # how far towards black


@lru_cache(maxsize=4096)
def square(face: str, paint: Paint, pitch: Size, value: str = "", *, bold: bool = True) -> Square:
    """A square that fills the pitch if that is one line high, and else leaves a seam around it."""
    style = Style(color=paint.ink, bgcolor=paint.ground, bold=bold)
    width = face_width(pitch)
    middle = Segment(_fitted(face, width, value if pitch.height < _CORNERED else ""), style)
    if pitch.height == 1:
        return ((middle,),)
    top = Segment("▄" * width, Style(color=paint.ground))
    corner = Segment((value if len(value) <= width else "").rjust(width), style + Style(bold=False))
    return tuple((line, Segment(" ")) for line in (top, middle, corner)[: pitch.height])


def face_width(pitch: Size) -> int:
    return pitch.width if pitch.height == 1 else pitch.width - 1


def shaded(paint: Paint) -> Paint:
    """A little darker, for every other square of a grid that has no seams."""
    ground, black = (Color.parse(name).get_truecolor() for name in (paint.ground, "#000000"))
    return Paint(paint.ink, blend_rgb(ground, black, _SHADE).hex)


def _fitted(face: str, width: int, value: str) -> str:
    """The face, and the value as a subscript if there is room for it."""
    text = face + value.translate(_SUBSCRIPTS)
    if not value.removeprefix("-").isdigit() or cell_len(text) > width or width < _VALUED:
        return set_cell_size(centred(face, width), width)
    return set_cell_size(text if cell_len(text) == width else f" {text}", width)
