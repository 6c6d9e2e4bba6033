"""Where the next tile goes on a board, and which way the word runs."""

from typing import Self, TypeAlias

import attrs

from .squares import square_name

Place: TypeAlias = tuple[int, int]  # a row and a column


@attrs.frozen
class BoardCursor:
    size: int  # the board's
    place: Place
    across: bool = True

    @classmethod
    def at_centre(cls, size: int) -> Self:
        return cls(size, (size // 2, size // 2))

    def at(self, place: Place) -> Self:
        return attrs.evolve(self, place=place)

    def turned(self) -> Self:
        return attrs.evolve(self, across=not self.across)

    def pointed_at(self, place: Place) -> Self:
        """Moved there or, if it is there already, turned."""
        return self.turned() if place == self.place else self.at(place)

    def shifted(self, rows: int, columns: int) -> Self:
        """It stops at the edge."""
        (row, column), last = self.place, self.size - 1
        return self.at((min(max(row + rows, 0), last), min(max(column + columns, 0), last)))

    def stepped(self, squares: int = 1) -> Self:
        """Along the word."""
        return self.shifted(0, squares) if self.across else self.shifted(squares, 0)

    def __str__(self) -> str:
        return f"{'Across' if self.across else 'Down'} from {square_name(*self.place)}"
