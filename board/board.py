"""A crossword board, as data."""

from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Literal

import attrs

from ..base import defaults
from ..base.errors import InputError, quoted
from ..base.limits import MAX_BOARD
from ..base.pickles import Growing
from ..base.points import Value, to_points
from ..lexicon.language import MAX_COUNT, Language
from ..rules.scores.editions import edition
from ..rules.scores.tables import Table, snapshot

SIZES = range(5, MAX_BOARD + 1, 2)  # odd, so that there is a centre
# What each sign in a layout multiplies the letter and the word by.
PREMIUMS = {
    ".": (1, 1),
    "d": (2, 1),
    "t": (3, 1),
    "q": (4, 1),
    "D": (1, 2),
    "T": (1, 3),
    "Q": (1, 4),
}


def _rows(layout: str | Iterable[str]) -> tuple[str, ...]:
    lines = layout.splitlines() if isinstance(layout, str) else layout
    rows = tuple(row for line in lines if (row := "".join(str(line).split())))
    if len(rows) not in SIZES:
        raise InputError(f"a layout has an odd number of rows from 5 to 21, not {len(rows)}")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows):
            raise InputError(f"row {number} of the layout has {len(row)} squares, not {len(rows)}")
        if strays := [sign for sign in row if sign not in PREMIUMS]:
            signs = " ".join(PREMIUMS)
            raise InputError(f"row {number} of the layout has {quoted(strays[0])}; use {signs}")
    return rows


@attrs.frozen(getstate_setstate=False)
class Board(Growing):
    """Premium squares, tiles, and the rules in which crossword games differ."""

    layout: tuple[str, ...] = attrs.field(converter=_rows)
    bonus: Value = attrs.field(default=50, kw_only=True)
    scores: Table = attrs.field(
        default=defaults.SCORES, kw_only=True, converter=snapshot, hash=False
    )
    bag: Mapping[str, int] | None = attrs.field(default=None, kw_only=True, hash=False)
    language: str | None = attrs.field(default=None, kw_only=True)
    ending: Literal["tournament", "casual"] = attrs.field(default="tournament", kw_only=True)

    def __attrs_post_init__(self) -> None:
        to_points(self.bonus)
        if self.ending not in ("tournament", "casual"):
            raise InputError(f'the ending is "tournament" or "casual", not {quoted(self.ending)}')
        if any(
            not isinstance(n, Integral) or isinstance(n, bool) or not 0 <= int(n) <= MAX_COUNT
            for n in (self.bag or {}).values()
        ):
            raise InputError(f"a bag holds 0 to {MAX_COUNT} of each tile")

    @property
    def size(self) -> int:
        return len(self.layout)

    def in_language(self, language: Language) -> "Board":
        """The board with the tiles for this language, if its scores and bag are for another."""
        if self.language in (None, language.code):
            return self
        if own := edition(self.scores, language):
            return attrs.evolve(self, bag=own.counts, language=language.code)
        return attrs.evolve(self, scores=defaults.SCORES, bag=None, language=None)


# Scrabble's, which is the board wherever none is named.
STANDARD = Board(
    """
    T . . d . . . T . . . d . . T
    . D . . . t . . . t . . . D .
    . . D . . . d . d . . . D . .
    d . . D . . . d . . . D . . d
    . . . . D . . . . . D . . . .
    . t . . . t . . . t . . . t .
    . . d . . . d . d . . . d . .
    T . . d . . . D . . . d . . T
    . . d . . . d . d . . . d . .
    . t . . . t . . . t . . . t .
    . . . . D . . . . . D . . . .
    d . . D . . . d . . . D . . d
    . . D . . . d . d . . . D . .
    . D . . . t . . . t . . . D .
    T . . d . . . T . . . d . . T
    """
)
