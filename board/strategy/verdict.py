"""What analysis says of one choice."""

from typing import Any, Literal, Self

import attrs

from ..move import Move
from .equity import Choice


@attrs.frozen(repr=False)
class Verdict(Choice):
    """A Choice, with the chance of winning after it and the points that it gains by the end."""

    method: Literal["simulation", "endgame"]
    win: float  # from 0 to 1, where a tie counts as half
    spread: int | float  # from here on, with this turn and the final adjustments
    exact: bool  # whether the spread is proved
    line: tuple[Move | None, ...]  # in an endgame, the play of both sides, with None for a pass

    @classmethod
    def on(cls, choice: Choice, *findings: Any) -> Self:
        return cls(choice.move, choice.thrown, choice.kept, choice.equity_points, *findings)

    def as_dict(self) -> dict[str, Any]:
        keys = "method", "win", "spread", "exact"
        line = [str(move) if move else "pass" for move in self.line]
        return super().as_dict() | {key: getattr(self, key) for key in keys} | {"line": line}

    def __repr__(self) -> str:
        return f"<Verdict {self} {self.score}, win {self.win}, spread {self.spread}>"
