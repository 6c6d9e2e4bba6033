"""A turn, with what it keeps and what it is worth."""

from abc import ABC
from typing import Any

import attrs

from ..base.points import ONE, to_score
from .move import Move, Turn
from .tiles import written


@attrs.frozen(repr=False)
class Choice(ABC):
    """A play, an exchange or a pass, with the tiles that it keeps and its equity."""

    move: Move | None
    thrown: tuple[str, ...]  # in an exchange
    kept: tuple[str, ...]
    equity_points: int

    @property
    def coordinate(self) -> str:
        """The play's coordinate, or `exchange`, or `pass`."""
        return self.move.coordinate if self.move else "exchange" if self.thrown else "pass"

    @property
    def word(self) -> str:
        """The play's word, or the tiles that are thrown."""
        return self.move.word if self.move else written(self.thrown)

    @property
    def points(self) -> int:
        return self.move.points if self.move else 0

    @property
    def score(self) -> int | float:
        return to_score(self.points)

    @property
    def leave(self) -> str:
        """The tiles that are kept, in upper case and with `?` for a blank."""
        return written(self.kept)

    @property
    def equity(self) -> float:
        return self.equity_points / ONE

    @property
    def turn(self) -> Turn:
        """The move, or the tiles to throw, or None for a pass."""
        return self.move or list(self.thrown) or None

    def as_dict(self) -> dict[str, Any]:
        keys = "coordinate", "word", "score", "leave", "equity"
        return {key: getattr(self, key) for key in keys}

    def __str__(self) -> str:
        return f"{self.coordinate} {self.word}".rstrip()

    def __repr__(self) -> str:
        return f"<Choice {self} {self.score}, leave {self.leave or '-'}, equity {self.equity}>"
