# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: from a position's texts to squares, and from a move's code back to texts."""

from typing import Any

from ....base.errors import InputError
from ....base.limits import MAX_BOARD
from ....base.native import bytes_of, i32, u8, u64, zeros
from .codes import EMPTY, MAX_SQUARES, first_square, is_down, tile_at, tile_count


def to_squares(rows: tuple[tuple[str, ...], ...], tiles: dict[str, int]) -> bytes:
    """The squares of a position. A KeyError names a text that is not among the tiles."""
    squares = zeros(u8, MAX_SQUARES)
    count: i32 = 0
    row: tuple[str, ...]
    for row in rows:
        if len(row) != len(rows) or len(row) > MAX_BOARD:
            raise InputError(f"the board must be square, with at most {MAX_BOARD} rows")
        for text in row:
            squares[count] = tiles[text] if text else EMPTY
            count += 1
    return bytes_of(squares, 0, count)


def to_placements(
    code: u64, rows: Any, texts: dict[int, str]
) -> tuple[tuple[tuple[int, int, str], ...], bool]:
    """The row, column and text of each new tile of a move, and whether it goes across."""
    size: i32 = len(rows)
    row, column = first_square(code) // size, first_square(code) % size
    count = tile_count(code)
    placed: list[tuple[int, int, str]] = []
    while len(placed) < count:
        if not rows[row][column]:
            placed.append((row, column, texts[tile_at(code, len(placed), count)]))
        if is_down(code):
            row += 1
        else:
            column += 1
    return tuple(placed), not is_down(code)
