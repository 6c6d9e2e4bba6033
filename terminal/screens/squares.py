"""Squares that pack into a grid, as a board's and a slot's do, and still read as single tiles."""

from functools import lru_cache
from typing import TypeAlias

from rich.cells import cell_len, set_cell_size
from rich.color import Color, blend_rgb
from rich.segment import Segment
from rich.style import Style

from .tiles import Paint, Size, centred

Square: TypeAlias = tuple[tuple[Segment, ...], ...]  # lines

_SUBSCRIPTS = str.maketrans("0123456789-", "₀₁₂₃₄₅₆₇₈₉₋")
_SHADE = 0.16  # how far towards black


@lru_cache(maxsize=4096)
def square(face: str, paint: Paint, pitch: Size, value: str = "", *, bold: bool = True) -> Square:
    """A square that fills the pitch if that is one line high, and else leaves a seam around it."""
    style = Style(color=paint.ink, bgcolor=paint.ground, bold=bold)
    if pitch.height == 1:
        return ((Segment(_fitted(face, pitch.width), style),),)
    width, light = pitch.width - 1, style + Style(bold=False)
    lines = [Segment("▄" * width, Style(color=paint.ground)), Segment(_fitted(face, width), style)]
    if pitch.height > 2:
        lines.append(Segment(value.rjust(width) if len(value) <= width else " " * width, light))
    elif value.removeprefix("-").isdigit() and cell_len(face + value) <= width:
        lines[1] = Segment(_with_subscript(face, value, width), style)
    return tuple((line, Segment(" ")) for line in lines)


def face_width(pitch: Size) -> int:
    return pitch.width if pitch.height == 1 else pitch.width - 1


def shaded(paint: Paint) -> Paint:
    """A little darker, for every other square of a grid that has no seams."""
    ground, black = (Color.parse(name).get_truecolor() for name in (paint.ground, "#000000"))
    return Paint(paint.ink, blend_rgb(ground, black, _SHADE).hex)


def _fitted(face: str, width: int) -> str:
    return set_cell_size(centred(face, width), width)


def _with_subscript(face: str, value: str, width: int) -> str:
    text = face + value.translate(_SUBSCRIPTS)
    return set_cell_size(text if cell_len(text) == width else f" {text}", width)
