"""What analysis says of one choice."""

from typing import Any, Literal, NamedTuple, Self

import attrs

from ...base.pickles import Growing
from ..choice import Choice
from ..move import Move

WIN_DIGITS = 4


class Draw(NamedTuple):
    """One way for the last tiles to lie in the bag, with the first to be drawn first."""

    tiles: str
    win: float | None  # 1, 0, a half for a tie, or None if there was no time to find out


@attrs.frozen(repr=False, getstate_setstate=False)
class Verdict(Growing, Choice):
    """A Choice, with the chance of winning after it and the points that it gains by the end."""

    method: Literal["simulation", "pre-endgame", "endgame"]
    win: float  # from 0 to 1, where a tie counts as half
    spread: int | float  # from here on, with this turn and the final adjustments
    exact: bool  # whether an endgame's spread is proved, or a pre-endgame's chance
    line: tuple[Move | None, ...]  # in an endgame, the play of both sides, with None for a pass
    draws: tuple[Draw, ...] = ()  # in a pre-endgame, each as likely as the next
    rivals: int = 0  # how many other turns there may yet prove better than the best

    @classmethod
    def on(cls, choice: Choice, *findings: Any) -> Self:
        return cls(choice.move, choice.thrown, choice.kept, choice.equity_points, *findings)

    @property
    def choice(self) -> Choice:
        """Without the findings."""
        return Choice(self.move, self.thrown, self.kept, self.equity_points)

    def as_dict(self) -> dict[str, Any]:
        keys = "method", "win", "spread", "exact"
        found = {key: getattr(self, key) for key in keys}
        found["line"] = [str(move) if move else "pass" for move in self.line]
        if self.draws:
            found["draws"] = [draw._asdict() for draw in self.draws]
        return super().as_dict() | found

    def __repr__(self) -> str:
        return f"<Verdict {self} {self.score}, win {self.win}, spread {self.spread}>"
