# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: from a position's texts to squares."""

from wordrack.base.errors import InputError
from wordrack.base.limits import MAX_BOARD
from wordrack.base.native import bytes_of, i32, u8, zeros
from wordrack.board.kernel.codes import EMPTY, MAX_SQUARES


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
