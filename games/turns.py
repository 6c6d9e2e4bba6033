"""A game with turns: the class that a plugin writes, and the plain data that it shows."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from ..base.errors import misuse
from ..base.points import Value, to_points
from .fields import is_a
from .host import Host

MARKS = ("right", "near", "wrong", "")
GAP = " "  # a cell that holds no tile at all

_is_text = is_a(str, "a string")


def _cells(cells: Iterable[str]) -> tuple[str, ...]:
    listed = tuple(cells) if isinstance(cells, Iterable) else (cells,)
    if not all(isinstance(cell, str) for cell in listed):
        raise misuse("a word or a list of strings for cells", cells)
    return listed


def _marks(marks: Iterable[str] | None) -> tuple[str, ...]:
    listed = tuple(marks) if isinstance(marks, Iterable) else () if marks is None else (marks,)
    if not all(mark in MARKS for mark in listed):
        raise misuse('a list of marks, each "right", "near", "wrong" or ""', marks)
    return listed


@attrs.frozen
class Row:
    """A line of tiles. A cell is "" where a tile is yet to come, and " " where none ever is."""

    cells: tuple[str, ...] = attrs.field(converter=_cells)
    marks: tuple[str, ...] = attrs.field(default=None, converter=_marks)
    note: str = attrs.field(default="", kw_only=True, validator=_is_text)

    def __attrs_post_init__(self) -> None:
        if not self.marks:
            object.__setattr__(self, "marks", ("",) * len(self.cells))
        if len(self.marks) != len(self.cells):
            raise misuse(f"a mark for each of the {len(self.cells)} cells", self.marks)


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


@attrs.frozen
class View:
    """What the player sees. `length` is how many tiles the next turn takes, if that is fixed."""

    rows: tuple[Row, ...] = attrs.field(converter=_rows)
    status: str = attrs.field(default="", kw_only=True, validator=_is_text)
    keyboard: dict[str, str] | None = attrs.field(default=None, kw_only=True, converter=_keyboard)
    length: int | None = attrs.field(default=None, kw_only=True, validator=is_a(int, "a number"))
    picture: str = attrs.field(default="", kw_only=True, validator=_is_text)


def _is_score(outcome: object, field: "attrs.Attribute[Any]", score: Any) -> None:
    try:
        to_points(round(score, 3))
    except (TypeError, ValueError, ArithmeticError):
        raise misuse("a number for score", score) from None


@attrs.frozen(kw_only=True)
class Outcome:
    """How a game has ended."""

    won: bool = attrs.field(converter=bool)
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


def gives_hints(game: TurnGame) -> bool:
    return type(game).hint is not TurnGame.hint
