"""The chance of winning from a lead, by a curve fitted in self-play."""

from math import sqrt, tanh

import attrs

LOSS, TIE, WIN = 0.0, 0.5, 1.0

# Playouts end in a greedy endgame, so a narrow win in one is no sure win.
_FINAL_SHARE = 0.2  # of the curve's width with nothing in the bag
_LEAST_WIDTH = 1  # in points, for a table of zeros


@attrs.frozen
class Curve:
    """A logistic curve, which is the flatter the more tiles there are in the bag. In points."""

    # What having the turn is worth, by the bag from 1. The last goes on.
    tempos: tuple[float, ...] = attrs.field(converter=tuple[float, ...])
    base: float  # the square of the curve's width with nothing in the bag
    per_tile: float  # and what each tile adds to that

    def tempo(self, in_bag: int) -> float:
        """What the player to move gains on average by the end."""
        return self.tempos[min(in_bag, len(self.tempos)) - 1]

    def width(self, in_bag: int) -> float:
        """The lead that multiplies the odds of winning by e."""
        return max(sqrt(self.base + self.per_tile * in_bag), _LEAST_WIDTH)

    @property
    def final_width(self) -> float:
        return _FINAL_SHARE * self.width(0)

    def scaled(self, by: float) -> "Curve":
        return Curve(
            [by * tempo for tempo in self.tempos], by**2 * self.base, by**2 * self.per_tile
        )


def result_of(lead: int) -> float:
    return WIN if lead > 0 else LOSS if lead < 0 else TIE


def chance(lead: float, width: float) -> float:
    """The logistic function, in a form that cannot overflow."""
    return 0.5 + 0.5 * tanh(0.5 * lead / width)
