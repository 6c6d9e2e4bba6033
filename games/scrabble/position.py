"""Positions, and their two notations: a CGP line and a typed grid."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from string import ascii_uppercase
from typing import TypeAlias
from unicodedata import normalize

import attrs

from ...base.errors import InputError, counted, quoted
from ...lexicon.alphabet import bracketed
from ..board import SIZES

Rows: TypeAlias = tuple[tuple[str, ...], ...]
Placement: TypeAlias = tuple[int, int, str]  # a row and a column from 0, and the tile

_LONGEST_TEXT = 20_000
_SQUARE = re.compile(r"\[([^\[\]]+)\]|(\d+)|(.)", re.DOTALL)
_EMPTY_SIGNS = "._·-"


def _frozen(rows: Iterable[Iterable[str]]) -> Rows:
    return tuple(map(tuple, rows))


@attrs.frozen(repr=False)
class Position:
    """The tiles on a board, as text: `A`, `CH`, lower case for a blank and "" for no tile.

    Racks and scores start with the player to move. `opcodes` is the rest of a CGP line.
    """

    rows: Rows = attrs.field(converter=_frozen)
    racks: tuple[str, ...] = attrs.field(default=("", ""), kw_only=True)
    scores: tuple[int, ...] = attrs.field(default=(0, 0), kw_only=True)
    scoreless_turns: int = attrs.field(default=0, kw_only=True)
    opcodes: tuple[tuple[str, str], ...] = attrs.field(default=(), kw_only=True)

    @property
    def rack(self) -> str:
        return self.racks[0]

    @classmethod
    def from_cgp(cls, text: str) -> "Position":
        """A position from a CGP line, of which only the board must be there."""
        fields = _checked(text).split(maxsplit=4)
        board, racks, scores, scoreless, rest = fields + ["", "/", "0/0", "0", ""][len(fields) :]
        if not re.fullmatch(r"-?\d{1,15}(/-?\d{1,15})*", scores):
            raise InputError(f"the scores {quoted(scores)} are not numbers such as 0/10")
        if not re.fullmatch(r"\d{1,9}", scoreless):
            raise InputError(f"the count of scoreless turns, {quoted(scoreless)}, is not a number")
        entries = (entry.split(maxsplit=1) for entry in rest.split(";") if entry.strip())
        return cls(
            _square([_cgp_row(row, n) for n, row in enumerate(board.split("/"), 1)]),
            racks=tuple(racks.split("/")),
            scores=tuple(map(int, scores.split("/"))),
            scoreless_turns=int(scoreless),
            opcodes=tuple((entry[0], "".join(entry[1:]).strip()) for entry in entries),
        )

    @classmethod
    def from_grid(cls, text: str, rack: str = "") -> "Position":
        """A position from one line a row, with `.` for an empty square."""
        lines = [line.strip() for line in _checked(text).splitlines()]
        lines = [line for line in lines if not _is_decoration(line)]
        while lines and _is_title(lines[0]):
            del lines[0]
        rows = [_grid_row(line, number) for number, line in enumerate(lines, 1)]
        return cls(_square(rows), racks=(rack, ""))

    def to_cgp(self) -> str:
        racks = "/".join("".join(rack.replace(",", " ").split()) for rack in self.racks)
        fields = [
            "/".join(map(_cgp_text, self.rows)),
            racks or "/",
            "/".join(map(str, self.scores)),
            str(self.scoreless_turns),
            *(f"{name} {operands}".strip() + ";" for name, operands in self.opcodes),
        ]
        return " ".join(fields)

    def with_rack(self, rack: str) -> "Position":
        """The same position with another rack for the player to move."""
        return attrs.evolve(self, racks=(rack, *self.racks[1:]))

    def __repr__(self) -> str:
        return f"Position.from_cgp({self.to_cgp()!r})"


def empty_rows(size: int) -> Rows:
    return (("",) * size,) * size


def with_tiles(rows: Rows, placed: Iterable[Placement]) -> Rows:
    changed = [list(row) for row in rows]
    for row, column, tile in placed:
        changed[row][column] = tile
    return _frozen(changed)


def square_name(row: int, column: int) -> str:
    return f"{ascii_uppercase[column]}{row + 1}"


def _checked(text: str) -> str:
    if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
        raise InputError(f"a position is a text of at most {_LONGEST_TEXT:,} characters")
    return normalize("NFC", text)


def _tile(text: str, row: int) -> str:
    if not text[0].isalpha():
        raise InputError(
            f"row {row} has {quoted(text)}, which is neither a tile nor an empty square"
        )
    return text


def _cgp_row(text: str, number: int) -> list[str]:
    squares: list[str] = []
    for long, empty, char in _SQUARE.findall(text):
        if len(empty) > 2:
            raise InputError(f"row {number} has {quoted(empty)} empty squares, which is too many")
        squares += [""] * int(empty) if empty else [_tile(long or char, number)]
    return squares


def _cgp_text(row: tuple[str, ...]) -> str:
    runs = groupby(row, bool)
    return "".join("".join(map(bracketed, run)) if full else str(len([*run])) for full, run in runs)


def _is_decoration(line: str) -> bool:
    """An empty line, a comment, a border, or the letters of the columns."""
    bare = re.sub(r"[\s|,;]", "", line)
    if len(bare) >= SIZES[0] and ascii_uppercase.startswith(bare.upper()):
        return True
    return not bare or line.startswith("#") or bool(re.fullmatch(r"\+[-+=]+|=+|-{22,}", bare))


def _is_title(line: str) -> bool:
    """Words, and no run of empty squares."""
    return not re.search(r"[._·]\s*[._·]", line) and bool(
        re.search(r"[^\W\d]{2}.*[ :]|[a-z]{3}", line)
    )


def _grid_row(line: str, number: int) -> list[str]:
    bare = re.sub(r"^\d+[:)]?|\d+$|[\s|,;]", "", line)  # rows may be numbered
    signs = ("".join(parts) for parts in _SQUARE.findall(bare))
    return ["" if sign in _EMPTY_SIGNS else _tile(sign, number) for sign in signs]


def _square(rows: list[list[str]]) -> list[list[str]]:
    """The rows, if they make a board."""
    if len(rows) < SIZES[0]:
        raise InputError(f"the board has {counted(len(rows), 'row')}; a standard one has 15")
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise InputError(f"row {number} has {counted(len(row), 'square')}, not {width}")
    if len(rows) != width or width > SIZES[-1]:
        raise InputError(f"the board has {len(rows)} rows of {width}; a standard one has 15 of 15")
    return rows
