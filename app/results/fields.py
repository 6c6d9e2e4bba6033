"""A kind of result as plain data."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from ...base.points import ONE, score_text


class Fields(NamedTuple):
    keys: Sequence[str]
    values: Callable[[Any], Sequence[Any]]  # of a result, one for each key

    def record(self, result: Any) -> dict[str, Any]:
        return dict(zip(self.keys, self.values(result), strict=True))

    def then(self, more: "Fields") -> "Fields":
        return Fields([*self.keys, *more.keys], lambda it: [*self.values(it), *more.values(it)])

    def of(self, part: Callable[[Any], Any]) -> "Fields":
        """For a larger result, of which this kind is a part."""
        return Fields(self.keys, lambda result: self.values(part(result)))


class DecimalScore:
    """A score that is not whole. A float would lose digits of a large one."""

    def __init__(self, points: int) -> None:
        self.points = points

    def __str__(self) -> str:
        return score_text(self.points)


def number(points: int) -> int | DecimalScore:
    return DecimalScore(points) if points % ONE else points // ONE


def rounded(points: float) -> str:
    """An estimate, to one decimal."""
    return f"{points / ONE:z.1f}"
