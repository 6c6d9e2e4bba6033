"""The chance of winning from a lead, by a curve fitted in self-play."""

import tomllib
from functools import cache
from math import sqrt, tanh
from pathlib import Path
from typing import Any, Self

import attrs

from ...base.points import ONE
from ..tiles import TileSet
from .leaves import fitted_table, scale_of

CURVES_FILE = Path(__file__).with_name("winning.toml")

# Playouts end in a greedy endgame, so a narrow win in one is no sure win.
_ENDGAME_WIDTH = 4.0
_LEAST_SCALE = 1 / ONE  # for a table of zeros


@attrs.frozen
class Curve:
    """A logistic curve, which is the flatter the more tiles there are in the bag."""

    tempos: tuple[float, ...]  # what having the turn is worth, by the bag from 1; the last goes on
    base: float  # the square of the curve's width with nothing in the bag
    per_tile: float  # and what each tile adds to that
    scale: float = 1

    @classmethod
    def of(cls, tiles: TileSet) -> Self:
        """The table's own curve, or else Scrabble's in proportion to its values."""
        if table := fitted_table(tiles):
            return cls(**_fitted()[table])
        return cls(**_fitted()["scrabble"], scale=max(scale_of(tiles), _LEAST_SCALE))

    def tempo(self, in_bag: int) -> float:
        """In points, what the player to move gains on average by the end."""
        return self.tempos[min(in_bag, len(self.tempos)) - 1] * self.scale * ONE

    def width(self, in_bag: int) -> float:
        """In points, the lead that multiplies the odds of winning by e."""
        return sqrt(self.base + self.per_tile * in_bag) * self.scale * ONE

    @property
    def final_width(self) -> float:
        return _ENDGAME_WIDTH * self.scale * ONE


def chance(lead: float, width: float) -> float:
    """The logistic function, in a form that cannot overflow."""
    return 0.5 + 0.5 * tanh(0.5 * lead / width)


@cache
def _fitted() -> dict[str, dict[str, Any]]:
    tables = tomllib.loads(CURVES_FILE.read_text("utf-8"))
    return {name: curve | {"tempos": tuple(curve["tempos"])} for name, curve in tables.items()}
