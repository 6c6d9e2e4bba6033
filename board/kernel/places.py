"""Places: the board laid out twice, as rows and then as columns.

A line is a row or a column, and a place is a square as a part of one, so each square has two and
every word lies on consecutive places. Lines and offsets count from 1, which leaves an empty border.

    line:   is_down | the row or the column
    place:  the line | the offset along it
"""

from wordrack.base.limits import MAX_BOARD
from wordrack.base.native import bit, i32, inline

SIDE = MAX_BOARD + 2  # with the border
_OFFSET_BITS = SIDE.bit_length()
_OFFSETS = bit(_OFFSET_BITS)
DOWN = _OFFSETS  # added to a column's number, it gives its line
LINES = DOWN + SIDE
PLACES = LINES * _OFFSETS
NOWHERE = 0  # a corner of the border, which is where a pass or an exchange starts

assert LINES <= 64, "a set of lines is a u64"
assert SIDE < 32, "a set of offsets is a u32, with a bit to spare beyond the border"
assert bit(15) > PLACES, "a place is an i16"


@inline
def place_at(line: i32, offset: i32) -> i32:
    return line << _OFFSET_BITS | offset


@inline
def place_of(row: i32, column: i32, down: bool) -> i32:
    """Rows and columns count from 0."""
    return place_at(DOWN + column + 1, row + 1) if down else place_at(row + 1, column + 1)


@inline
def line_of(place: i32) -> i32:
    return place >> _OFFSET_BITS


@inline
def offset_of(place: i32) -> i32:
    return place & (_OFFSETS - 1)


@inline
def is_down(place: i32) -> bool:
    return line_of(place) >= DOWN


@inline
def crossing(place: i32) -> i32:
    """The same square's place in its other line."""
    line = line_of(place)
    return place_at(offset_of(place) | (~line & DOWN), line & ~DOWN)


@inline
def in_row(place: i32) -> i32:
    """The same square's place in its row."""
    return crossing(place) if is_down(place) else place


@inline
def row_of(place: i32) -> i32:
    return line_of(in_row(place)) - 1


@inline
def column_of(place: i32) -> i32:
    return offset_of(in_row(place)) - 1
