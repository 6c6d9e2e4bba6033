"""A board as a program prints it, with its premium squares marked and text beside it."""

import re
from itertools import islice
from typing import NamedTuple
from unicodedata import east_asian_width, normalize

from ...base.errors import InputError, quoted
from ..board import SIZES, Board
from .rows import checked_board, checked_tile

# The sign of a layout for each mark of an empty square.
_MARKS = {"'": "d", '"': "t", "^": "q", "-": "D", "=": "T", "~": "Q"}
_FRAMED_MARKS = _MARKS | {"": "."}
_OWN_MARKS = _MARKS | {
    "·": ".",
    "*": ".",
    "2L": "d",
    "3L": "t",
    "4L": "q",
    "2W": "D",
    "3W": "T",
    "4W": "Q",
}
_DRAWN_SIGNS = {"┃": "|", "━": "-", "┏": " ", "┓": " ", "➤": "->"}

_FRAMED_ROW = r"(?m)^[ \t]*(\d{1,2})\|(.*)"
_OWN_ROW = r"(?m)^[ \t]*(\d{1,2}) (.*)"
_OWN_HEADING = r"(?m)^ *A( {1,2})B\1C\1D\1E"
_OWN_PREMIUM = r"""(?m)^ *\d+ .*(?:[234][LW]|· +[="'^~(\[*])"""
# Macondo gives each square two columns. Quackle and MAGPIE put a space after every one.
_FRAMED_SQUARES = (r"(\[[^\[\]]+\]|[^ |][^|]|  )", r"([^ |]+| )(?: |(?=\|))")
_PLAYER = (  # beside the column letters and the top border: an arrow, a name, a rack and a score
    r"(?m)^ *+(?:A B C D E(?: [F-U]\b)*+|-{10,}+) ++(->)?+"
    r".*?\S(?: ++([^\s\da-z-]++))? ++(-?\d{1,9}) *$"
)
_SUGGESTED = r"\[|.\*"
_OWN_RACK = r"(?m)^Rack:? ([^\s:]+)"


class Diagram(NamedTuple):
    rows: list[list[str]]
    premiums: dict[tuple[int, int], str]  # by empty square, its sign in a layout
    rack: str = ""
    scores: tuple[int, int] = (0, 0)
    has_suggestion: bool = False  # whether it shows a move that was not played, and is left out

    def shows(self, board: Board) -> bool:
        """Whether its size and its premium squares are the board's."""
        return len(self.rows) == board.size and all(
            board.layout[row][column] == sign for (row, column), sign in self.premiums.items()
        )


def parse_printed(text: str) -> Diagram | None:
    """The board of Quackle, Macondo, MAGPIE or wordrack, if the text is one."""
    if "┃" in text:
        text = "".join(map(_narrowed, text))
    framed = re.findall(_FRAMED_ROW, text)
    # A typed grid may have a frame too, but has a sign for every square.
    inside = [row.partition("|")[0] for _, row in framed]
    if any(re.search(r"""   |[="']""", row) and not re.search("[._]", row) for row in inside):
        return _framed(_in_order(framed), text)
    if (heading := re.search(_OWN_HEADING, text)) and re.search(_OWN_PREMIUM, text):
        lines = _in_order(re.findall(_OWN_ROW, text[heading.start() :]))
        return _own(lines, len(heading[1]) + 1, text)
    return None


def _narrowed(char: str) -> str:
    """MAGPIE may draw a square as one wide character, in a frame of lines."""
    is_wide = east_asian_width(char) == "F"
    return normalize("NFKC", char) + " " if is_wide else _DRAWN_SIGNS.get(char, char)


def _in_order(rows: list[tuple[str, str]]) -> list[str]:
    for expected, (number, _) in enumerate(rows, 1):
        if int(number) == 1 < expected:
            raise InputError("it holds several boards; give one")
        if int(number) != expected:
            raise InputError(f"row {expected} is missing")
    if len(rows) > SIZES[-1]:
        raise InputError(f"the board has {len(rows)} rows; a standard one has 15")
    return [row for _, row in rows]


def _framed(lines: list[str], text: str) -> Diagram:
    """Without a right border, a row's last spaces may have been cut."""
    size, borders = len(lines), "|" if all("|" in line for line in lines) else "| "
    padded = (line + "  " * size + " " for line in lines)
    squares = [_framed_squares(row, number, size, borders) for number, row in enumerate(padded, 1)]
    diagram = _diagram(squares, _FRAMED_MARKS)
    players = sorted(re.findall(_PLAYER, text), key=lambda player: not player[0])
    match players:
        case [("->", rack, own), ("", _, other)]:
            return diagram._replace(rack=rack, scores=(int(own), int(other)))
    return diagram


def _framed_squares(line: str, number: int, size: int, borders: str) -> list[str]:
    """One of the borders must follow the last square."""
    for square in _FRAMED_SQUARES:
        found = list(islice(re.finditer(square, line), size))
        row = "".join(each[0] for each in found)
        if len(found) == size and any(line.startswith(row + border) for border in borders):
            return [each[1].strip(" []") for each in found]
    row = quoted(line.partition("|")[0].rstrip())
    raise InputError(f"row {number}, {row}, is not {size} squares of two columns each")


def _own(lines: list[str], width: int, text: str) -> Diagram:
    starts = range(0, len(lines) * width, width)
    squares = [[line[start : start + width].strip() for start in starts] for line in lines]
    for number, row in enumerate(squares, 1):
        if not all(square and " " not in square for square in row):
            raise InputError(f"row {number} is not {len(lines)} squares of {width} columns each")
    played = [["" if re.match(_SUGGESTED, it) else it.strip("()") for it in row] for row in squares]
    return _diagram(played, _OWN_MARKS)._replace(
        rack="".join(re.findall(_OWN_RACK, text)[-1:]),
        has_suggestion=not all(map(all, played)),
    )


def _diagram(squares: list[list[str]], marks: dict[str, str]) -> Diagram:
    rows = [
        [checked_tile(text, number) if text and text not in marks else "" for text in row]
        for number, row in enumerate(squares, 1)
    ]
    premiums = {
        (row, column): marks[text]
        for row, texts in enumerate(squares)
        for column, text in enumerate(texts)
        if text in marks
    }
    return Diagram(checked_board(rows), premiums)
