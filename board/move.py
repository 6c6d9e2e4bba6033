"""A move, and the notation that describes it."""

from abc import ABC
from collections.abc import Sequence
from itertools import groupby
from typing import Any, TypeAlias

import attrs

from ..base.points import to_score
from ..lexicon.alphabet import bracketed
from .squares import Placement, Rows, square_name


@attrs.frozen(repr=False)
class Move(ABC):
    """Tiles put on the board: `placed` has a (row, column, tile) for each, counting from 0."""

    placed: tuple[Placement, ...]
    across: bool
    points: int
    rows: Rows = attrs.field(hash=False)  # the board before the move

    @property
    def score(self) -> int | float:
        return to_score(self.points)

    @property
    def coordinate(self) -> str:
        """Where the whole word starts: `8H` across, `H8` down."""
        row, column, _ = word_through(self.rows, self.placed, self.across)[0]
        return coordinate_of(row, column, self.across)

    @property
    def word(self) -> str:
        """The word with blanks in lower case and old tiles in brackets: `C(AT)s`."""
        runs = groupby(word_through(self.rows, self.placed, self.across), self.placed.__contains__)
        texts = ((new, "".join(bracketed(tile) for *_, tile in run)) for new, run in runs)
        return "".join(text if new else f"({text})" for new, text in texts)

    @property
    def words(self) -> tuple[str, ...]:
        """Every word that it forms, the main one first, with blanks in lower case."""
        words = words_formed(self.rows, self.placed, self.across)
        return tuple("".join(tile for *_, tile in word) for word in words)

    def as_dict(self) -> dict[str, Any]:
        return {"coordinate": self.coordinate, "word": self.word, "score": self.score}

    def __str__(self) -> str:
        return f"{self.coordinate} {self.word}"

    def __repr__(self) -> str:
        return f"<Move {self} {self.score}>"

    def __getstate__(self) -> dict[str, Any]:
        return attrs.asdict(self, recurse=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        # Pickles made by 1.0 say `_points` and `_rows`.
        for name, value in state.items():
            object.__setattr__(self, name.removeprefix("_"), value)


Turn: TypeAlias = Move | Sequence[str] | None  # a play, tiles to exchange, or a pass


def coordinate_of(row: int, column: int, across: bool) -> str:
    name = square_name(row, column)
    return name[1:] + name[0] if across else name


def words_formed(rows: Rows, placed: tuple[Placement, ...], across: bool) -> list[list[Placement]]:
    crossing = [word_through(rows, (tile,), not across) for tile in placed]
    return [word for word in [word_through(rows, placed, across), *crossing] if len(word) > 1]


def word_through(rows: Rows, placed: tuple[Placement, ...], across: bool) -> list[Placement]:
    """The unbroken run of old and new tiles through the first new one."""
    row, column, _ = placed[0]
    line = list(rows[row]) if across else [each[column] for each in rows]
    for new_row, new_column, tile in placed:
        if new_row == row if across else new_column == column:
            line[new_column if across else new_row] = tile
    start = end = column if across else row
    while start and line[start - 1]:
        start -= 1
    while end < len(line) and line[end]:
        end += 1
    return [(row, n, line[n]) if across else (n, column, line[n]) for n in range(start, end)]
