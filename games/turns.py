"""A game with turns: the class that a plugin writes, and the plain data that it shows."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral, Real
from typing import Any

import attrs

from ..base.errors import InputError, misuse, quoted
from ..base.pickles import Growing
from ..base.points import Value, to_points
from .fields import is_a, strings
from .host import Host

MARKS = ("right", "near", "wrong", "")
GAP = " "  # a cell that holds no tile at all
MOST_SECONDS = 24 * 60 * 60
MOST_BUTTONS = 9

_is_text = is_a(str, "a string")


def _cells(cells: Iterable[str]) -> tuple[str, ...]:
    return strings(cells, "a word or a list of strings for cells")


def _keys(keys: Iterable[str] | None) -> tuple[str, ...] | None:
    return None if keys is None else strings(keys, "a list of strings for keys")


def _marks(marks: Iterable[str] | None) -> tuple[str, ...]:
    listed = tuple(marks) if isinstance(marks, Iterable) else () if marks is None else (marks,)
    if not all(mark in MARKS for mark in listed):
        raise misuse('a list of marks, each "right", "near", "wrong" or ""', marks)
    return listed


def marks(guess: Sequence[str], secret: Sequence[str]) -> tuple[str, ...]:
    """Right letters first, then near ones from the left, as far as the secret's letters go."""
    if len(guess) != len(secret):
        raise InputError(f"{quoted(''.join(guess))} has {len(guess)} letters, not {len(secret)}")
    unmatched = [wanted for given, wanted in zip(guess, secret, strict=True) if given != wanted]
    found = []
    for given, wanted in zip(guess, secret, strict=True):
        found.append("right" if given == wanted else "near" if given in unmatched else "wrong")
        if found[-1] == "near":
            unmatched.remove(given)
    return tuple(found)


@attrs.frozen(getstate_setstate=False)
class Row(Growing):
    """A line of tiles. A cell is "" where a tile is yet to come, and " " where none ever is."""

    cells: tuple[str, ...] = attrs.field(converter=_cells)
    marks: tuple[str, ...] = attrs.field(default=None, converter=_marks)
    note: str = attrs.field(default="", kw_only=True, validator=_is_text)
    keys: tuple[str, ...] | None = attrs.field(default=None, kw_only=True, converter=_keys)

    def __attrs_post_init__(self) -> None:
        if not self.marks:
            object.__setattr__(self, "marks", ("",) * len(self.cells))
        if len(self.marks) != len(self.cells):
            raise misuse(f"a mark for each of the {len(self.cells)} cells", self.marks)
        if self.keys is not None and len(self.keys) != len(self.cells):
            raise misuse(f"a key for each of the {len(self.cells)} cells", self.keys)


def _rows(rows: Iterable[Row]) -> tuple[Row, ...]:
    listed = tuple(rows) if isinstance(rows, Iterable) else None
    if listed is None or not all(isinstance(row, Row) for row in listed):
        raise misuse("a list of rows, as in View([Row(word)])", rows)
    return listed


def _keyboard(keys: Mapping[str, str] | None) -> dict[str, str] | None:
    if keys is None:
        return None
    if not isinstance(keys, Mapping):
        raise misuse("a dict of marks by letter for keyboard", keys)
    return dict(zip(_cells(keys), _marks(list(keys.values())), strict=True))


def _seconds(seconds: float | None) -> float | None:
    """As an int or a float, which JSON can hold."""
    if seconds is None:
        return None
    is_number = isinstance(seconds, Real) and not isinstance(seconds, bool)
    if not (is_number and 0 < seconds <= MOST_SECONDS):
        raise misuse(f"a number above 0 and at most {MOST_SECONDS:,} for seconds", seconds)
    return int(seconds) if isinstance(seconds, Integral) else float(seconds)


def _buttons(labels: Mapping[str, str]) -> dict[str, str]:
    expected = f'up to {MOST_BUTTONS} labels by turn for buttons, as in {{"/pass": "Pass"}}'
    if not isinstance(labels, Mapping) or len(labels) > MOST_BUTTONS:
        raise misuse(expected, labels)
    if not all(isinstance(text, str) and text.strip() for text in [*labels, *labels.values()]):
        raise misuse(expected, labels)
    return dict(labels)


@attrs.frozen(getstate_setstate=False)
class View(Growing):
    """What the player sees. `length` is how many tiles the next turn takes, if that is fixed."""

    rows: tuple[Row, ...] = attrs.field(converter=_rows)
    status: str = attrs.field(default="", kw_only=True, validator=_is_text)
    keyboard: dict[str, str] | None = attrs.field(default=None, kw_only=True, converter=_keyboard)
    length: int | None = attrs.field(default=None, kw_only=True, validator=is_a(int, "a number"))
    picture: str = attrs.field(default="", kw_only=True, validator=_is_text)
    seconds: float | None = attrs.field(default=None, kw_only=True, converter=_seconds)
    buttons: dict[str, str] = attrs.field(
        factory=dict, kw_only=True, converter=_buttons, hash=False
    )


def _is_score(outcome: object, field: "attrs.Attribute[Any]", score: Any) -> None:
    try:
        to_points(round(score, 3))
    except (TypeError, ValueError, ArithmeticError):
        raise misuse("a number for score", score) from None


@attrs.frozen(kw_only=True)
class Outcome:
    """How a game has ended. `won` is None for a draw, or where there is only a score."""

    won: bool | None = attrs.field(default=None, converter=attrs.converters.optional(bool))
    score: Value = attrs.field(default=0, validator=_is_score)
    message: str = attrs.field(default="", validator=_is_text)
    word: str = attrs.field(default="", validator=_is_text)  # whose meaning the player is shown

    @property
    def points(self) -> int:
        return to_points(round(self.score, 3))


class TurnGame(ABC):
    """A game's logic, and nothing else. Its docstring is its help.

    The parameters of `__init__` after the host are the command line's inputs.
    """

    def __init__(self, host: Host) -> None:
        self.host = host

    @abstractmethod
    def play(self, text: str) -> str | None:
        """Take a turn, and maybe return a message. An InputError refuses it."""

    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def outcome(self) -> Outcome | None:
        """None until the game has ended."""

    def hint(self) -> str | None:
        return None

    def timeout(self) -> str | None:
        """The view's seconds have run out. A game that does not define this is then lost."""
        return None


def defines(game: Any, method: str) -> bool:
    """Whether a game, which may be in a guard, has its own version of an optional method."""
    own = type(inspect.unwrap(game))
    return getattr(own, method) is not getattr(TurnGame, method)
