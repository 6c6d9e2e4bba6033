"""Exact scores. Inside the engine every value is a whole number of thousandths, called points."""

from operator import index
from typing import TYPE_CHECKING, SupportsIndex, TypeAlias

from .errors import InputError, quoted
from .limits import MAX_VALUE

if TYPE_CHECKING:
    from decimal import Decimal
    from fractions import Fraction

Value: TypeAlias = "int | float | Decimal | Fraction"
ONE = 1000


def to_points(value: object) -> int:
    """A number in thousandths, refused if that would change it."""
    if type(value) is int and abs(value) <= MAX_VALUE:
        return value * ONE
    from decimal import Decimal
    from fractions import Fraction
    from numbers import Real

    if isinstance(value, bool) or not isinstance(value, Real | Decimal):
        raise InputError(f"{quoted(value)} is not a number")
    if value.is_nan() if isinstance(value, Decimal) else value != value:
        raise InputError(f"{quoted(value)} is not a number")
    if value < -MAX_VALUE or not value <= MAX_VALUE:
        raise InputError(f"a value's size may be {MAX_VALUE:,} at most")
    # The first test keeps 1e-999999999 from being expanded. str() makes 0.1 mean one tenth.
    tiny = value != 0 and abs(float(value)) < 0.0001
    if tiny or (points := Fraction(str(value) if value else 0) * ONE).denominator != 1:
        raise InputError(f"{quoted(value)} has more than three decimals")
    return int(points)


def to_score(points: int) -> int | float:
    """An int if the score is whole, and else the nearest float."""
    return points / ONE if points % ONE else points // ONE


def score_text(points: int) -> str:
    """The score's exact digits, which a float may lack."""
    whole, part = divmod(abs(points), ONE)
    return f"{'-' if points < 0 else ''}{whole}.{part:03}".rstrip("0").removesuffix(".")


def whole(value: object, name: str, least: int = 0) -> int:
    """An argument that counts something, as an int. NumPy's integers count too."""
    if isinstance(value, bool) or not isinstance(value, SupportsIndex) or index(value) < least:
        raise InputError(f"{name} is a whole number from {least} up, not {quoted(value)}")
    return index(value)
