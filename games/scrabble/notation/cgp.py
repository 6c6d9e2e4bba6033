"""CGP, a position on one line."""

import re
from itertools import groupby
from typing import NamedTuple

from ....base.errors import InputError, quoted
from ....lexicon.alphabet import bracketed
from ..squares import Rows, frozen_rows
from .rows import SQUARE, checked_board, checked_text, checked_tile

_OMITTED = ("", "/", "0/0", "0", "")  # what each field is if the line ends before it


class Fields(NamedTuple):
    rows: Rows
    racks: tuple[str, ...]
    scores: tuple[float, ...]
    scoreless_turns: int
    opcodes: tuple[tuple[str, str], ...]


def is_cgp(text: str) -> bool:
    """Whether this looks like a CGP line, and not like a path or a row of a grid."""
    board = "".join(text.split()[:1])
    return board.count("/") >= 2 and board[0] not in "./~" and "." not in board[-5:]


def parse_cgp(text: str) -> Fields:
    fields = checked_text(text).split(maxsplit=len(_OMITTED) - 1)
    board, racks, scores, scoreless, rest = *fields, *_OMITTED[len(fields) :]
    if not re.fullmatch(r"-?\d{1,15}(/-?\d{1,15})*", scores):
        raise InputError(f"the scores {quoted(scores)} are not numbers such as 0/10")
    if not re.fullmatch(r"\d{1,9}", scoreless):
        raise InputError(f"the count of scoreless turns, {quoted(scoreless)}, is not a number")
    rows = [_read_row(row, number) for number, row in enumerate(board.split("/"), 1)]
    entries = (entry.split(maxsplit=1) for entry in rest.split(";") if entry.strip())
    return Fields(
        frozen_rows(checked_board(rows)),
        tuple(racks.split("/")),
        tuple(map(int, scores.split("/"))),
        int(scoreless),
        tuple((entry[0], "".join(entry[1:]).strip()) for entry in entries),
    )


def format_cgp(fields: Fields) -> str:
    racks = "/".join("".join(rack.replace(",", " ").split()) for rack in fields.racks)
    texts = [
        "/".join(map(_row_text, fields.rows)),
        racks or "/",
        "/".join(map(str, fields.scores)),
        str(fields.scoreless_turns),
        *(f"{name} {operands}".strip() + ";" for name, operands in fields.opcodes),
    ]
    return " ".join(texts)


def _read_row(text: str, number: int) -> list[str]:
    squares: list[str] = []
    for long, empty, char in SQUARE.findall(text):
        if len(empty) > 2:
            raise InputError(f"row {number} has {quoted(empty)} empty squares, which is too many")
        squares += [""] * int(empty) if empty else [checked_tile(long or char, number)]
    return squares


def _row_text(row: tuple[str, ...]) -> str:
    runs = groupby(row, bool)
    return "".join("".join(map(bracketed, run)) if full else str(len([*run])) for full, run in runs)
