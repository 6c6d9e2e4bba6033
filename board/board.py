"""A crossword board, as data."""

from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Literal

import attrs

from ..base import defaults
from ..base.errors import InputError, quoted
from ..base.limits import MAX_BOARD, MAX_BOARD_RACK
from ..base.pickles import Growing
from ..base.points import Value, to_points
from ..lexicon.language import MAX_COUNT, Language
from ..rules.rule import Rule
from ..rules.scores.editions import edition
from ..rules.scores.tables import Table, snapshot
from .house_rules import for_a_board

SIZES = range(5, MAX_BOARD + 1, 2)  # odd, so that there is a centre
RACKS = range(2, MAX_BOARD_RACK + 1)
_TURNS_TO_STALL = {"tournament": 6, "casual": 3}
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


def _rack_size(size: int) -> int:
    if not _is_whole(size) or size not in RACKS:
        raise InputError(f"a rack holds {RACKS[0]} to {RACKS[-1]} tiles, not {quoted(size)}")
    return int(size)


def _copied(bonus: "Value | Mapping[int, Value]") -> "Value | Mapping[int, Value]":
    return dict(bonus) if isinstance(bonus, Mapping) else bonus


def _is_whole(number: object) -> bool:
    return isinstance(number, Integral) and not isinstance(number, bool)


@attrs.frozen(getstate_setstate=False)
class Board(Growing):
    """Premium squares, tiles, and the rules in which crossword games differ."""

    layout: tuple[str, ...] = attrs.field(converter=_rows)
    bonus: "Value | Mapping[int, Value]" = attrs.field(
        default=50, kw_only=True, converter=_copied, hash=False
    )
    scores: Table = attrs.field(
        default=defaults.SCORES, kw_only=True, converter=snapshot, hash=False
    )
    bag: Mapping[str, int] | None = attrs.field(default=None, kw_only=True, hash=False)
    language: str | None = attrs.field(default=None, kw_only=True)
    ending: Literal["tournament", "casual"] = attrs.field(default="tournament", kw_only=True)
    rack: int = attrs.field(default=7, kw_only=True, converter=_rack_size)
    rules: tuple[Rule, ...] = attrs.field(default=(), kw_only=True, converter=for_a_board)

    def __attrs_post_init__(self) -> None:
        for count, bonus in self.bonuses.items():
            to_points(bonus)
            if not _is_whole(count) or not 1 <= count <= self.rack:
                raise InputError(f"a bonus is for 1 to {self.rack} tiles, not {quoted(count)}")
        if self.ending not in ("tournament", "casual"):
            raise InputError(f'the ending is "tournament" or "casual", not {quoted(self.ending)}')
        if not all(_is_whole(n) and 0 <= n <= MAX_COUNT for n in (self.bag or {}).values()):
            raise InputError(f"a bag holds 0 to {MAX_COUNT} of each tile")

    @property
    def size(self) -> int:
        return len(self.layout)

    @property
    def bonuses(self) -> Mapping[int, Value]:
        """By the number of tiles played."""
        return self.bonus if isinstance(self.bonus, Mapping) else {self.rack: self.bonus}

    @property
    def turns_to_stall(self) -> int:
        """How many turns in a row without a play, or in a casual game passes, end the game."""
        return _TURNS_TO_STALL[self.ending]

    @property
    def out_multiplier(self) -> int:
        """Of the other rack's value, for going out. In a casual game, its holder loses it too."""
        return 2 if self.ending == "tournament" else 1

    def with_bingo_bonus(self, bonus: "Value | None") -> "Board":
        """With another bonus for the whole rack, if one is given."""
        if bonus is None:
            return self
        return attrs.evolve(self, bonus={**self.bonuses, self.rack: bonus})

    def with_rules(self, rules: Iterable[Rule]) -> "Board":
        """With these rules as well."""
        return attrs.evolve(self, rules=(*self.rules, *rules))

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
