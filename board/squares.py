"""The tiles on a board, square by square."""

from collections.abc import Iterable
from string import ascii_uppercase
from typing import TypeAlias

Rows: TypeAlias = tuple[tuple[str, ...], ...]
Placement: TypeAlias = tuple[int, int, str]  # a row and a column from 0, and the tile


def frozen_rows(rows: Iterable[Iterable[str]]) -> Rows:
    return tuple(map(tuple, rows))


def empty_rows(size: int) -> Rows:
    return (("",) * size,) * size


def with_tiles(rows: Rows, placed: Iterable[Placement]) -> Rows:
    changed = [list(row) for row in rows]
    for row, column, tile in placed:
        changed[row][column] = tile
    return frozen_rows(changed)


def square_name(row: int, column: int) -> str:
    return f"{ascii_uppercase[column]}{row + 1}"
