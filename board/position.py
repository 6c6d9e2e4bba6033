"""A position: the board, the racks and the scores."""

from collections.abc import Iterable
from decimal import Decimal
from itertools import chain
from math import inf
from numbers import Real
from operator import index
from typing import Any

import attrs

from ..base.errors import InputError, misuse, quoted
from ..base.points import whole
from .notation.cgp import Fields, format_cgp, parse_cgp
from .notation.grid import parse_grid
from .notation.names import RULE_OPCODES
from .squares import Rows, frozen_rows

_MAX_RULE_DIGITS = 9


def _checked_rows(rows: Iterable[Iterable[str]]) -> Rows:
    try:
        frozen = frozen_rows(rows)
    except TypeError:
        raise misuse("a list of rows", rows) from None
    if strays := [it for it in filter(None, chain(*frozen)) if not isinstance(it, str)]:
        raise misuse("each square as a text", strays[0])
    return frozen


def _checked_opcodes(opcodes: Iterable[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    pairs: list[Any] = list(opcodes) if isinstance(opcodes, Iterable) else [None]
    if not all(isinstance(pair, tuple | list) and len(pair) == 2 for pair in pairs):
        raise misuse('the opcodes as pairs, as in opcodes=[("bb", "35")]', opcodes)
    return tuple((str(pair[0]), str(pair[1])) for pair in pairs)


def _checked_racks(racks: Iterable[str]) -> tuple[str, ...]:
    listed = tuple(racks) if isinstance(racks, Iterable) and not isinstance(racks, str) else ()
    if not listed or not all(isinstance(rack, str) for rack in listed):
        raise misuse('the racks as texts, as in racks=("CAT", "")', racks)
    return listed


def _checked_scores(scores: Iterable[Any]) -> tuple[float, ...]:
    """NumPy's small integers would overflow as points."""
    listed = list(scores) if isinstance(scores, Iterable) else [None]
    if not all(isinstance(it, Real | Decimal) and abs(float(it)) < inf for it in listed):
        raise misuse("the scores as numbers, as in scores=(10, 0)", scores)
    return tuple(index(score) if hasattr(score, "__index__") else score for score in listed)


def _checked_count(turns: int) -> int:
    return whole(turns, "scoreless_turns")


@attrs.frozen(repr=False)
class Position:
    """The tiles on a board, as text: `A`, `CH`, lower case for a blank and "" for no tile.

    Racks and scores start with the player to move. `opcodes` is the rest of a CGP line.
    """

    rows: Rows = attrs.field(converter=_checked_rows)
    racks: tuple[str, ...] = attrs.field(default=("", ""), kw_only=True, converter=_checked_racks)
    scores: tuple[float, ...] = attrs.field(default=(0, 0), kw_only=True, converter=_checked_scores)
    scoreless_turns: int = attrs.field(default=0, kw_only=True, converter=_checked_count)
    opcodes: tuple[tuple[str, str], ...] = attrs.field(
        default=(), kw_only=True, converter=_checked_opcodes
    )

    @property
    def rack(self) -> str:
        return self.racks[0]

    @property
    def both_scores(self) -> tuple[float, float]:
        """The mover's and the opponent's, with 0 for one that is not given."""
        mine, theirs, *_ = *self.scores, 0, 0
        return mine, theirs

    @property
    def other_rack(self) -> str:
        """What the player to move knows of it. The opcode `oru` says that this is nothing."""
        return "" if "oru" in dict(self.opcodes) else "".join(self.racks[1:2])

    @property
    def sets_rules(self) -> bool:
        return any(opcode in RULE_OPCODES for opcode, _ in self.opcodes)

    def rule(self, opcode: str) -> int | None:
        """The number that one of RULE_OPCODES sets, if it is there."""
        text = next((operands for name, operands in self.opcodes if name == opcode), None)
        if text is None:
            return None
        if not text.isdecimal() or len(text) > _MAX_RULE_DIGITS:
            fault = f"{quoted(text)} after {opcode} is not a number"
            raise InputError(f"{RULE_OPCODES[opcode]} {fault}")
        return int(text)

    @classmethod
    def from_cgp(cls, text: str) -> "Position":
        """A position from a CGP line, of which only the board must be there."""
        return cls(**parse_cgp(text)._asdict())

    @classmethod
    def from_grid(cls, text: str, rack: str = "") -> "Position":
        """A position from one line a row, with `.` for an empty square, or as programs print it."""
        grid = parse_grid(text)
        return cls(grid.rows, racks=(rack or grid.rack, ""), scores=grid.scores)

    def to_cgp(self) -> str:
        return format_cgp(Fields(**attrs.asdict(self, recurse=False)))

    def with_rack(self, rack: str) -> "Position":
        """The same position with another rack for the player to move."""
        return attrs.evolve(self, racks=(rack, *self.racks[1:]))

    def __repr__(self) -> str:
        return f"Position.from_cgp({self.to_cgp()!r})"
