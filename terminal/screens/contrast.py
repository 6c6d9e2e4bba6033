"""Colours that do not depend on telling red from green, for any full screen."""

from functools import lru_cache

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.filter import LineFilter

from ..paints import AMBER, BLUE, GREEN, MINT, ORANGE
from .squares import shaded

_PAINTS = {GREEN: ORANGE, AMBER: BLUE, shaded(GREEN): shaded(ORANGE), shaded(AMBER): shaded(BLUE)}
_COLOURS = {old.ground: new.ground for old, new in _PAINTS.items()} | {MINT: BLUE.ground}


class Contrast(LineFilter):
    def apply(self, segments: list[Segment], background: object) -> list[Segment]:
        return [Segment(text, style and _recoloured(style)) for text, style, _ in segments]


@lru_cache(maxsize=1024)
def _recoloured(style: Style) -> Style:
    return style + Style(color=_instead_of(style.color), bgcolor=_instead_of(style.bgcolor))


def _instead_of(colour: Color | None) -> str | None:
    return _COLOURS.get(colour.get_truecolor().hex) if colour else None
