"""CGP, a position on one line."""

import re
from itertools import groupby
from typing import NamedTuple

from ...base.errors import InputError, quoted
from ...base.points import ONE, score_text
from ...lexicon.alphabet import bracketed
from ...lexicon.language import Language
from ..squares import Rows, frozen_rows
from ..tiles import with_brackets
from .names import named_in
from .rows import SQUARE, checked_board, checked_text, checked_tile

_OMITTED = ("", "/", "0/0", "0", "")  # what each field is if the line ends before it
_COMMAND = r"(?i)^\s*cgp\s+"  # which MAGPIE's users paste with the line
_OPTION = r"(?<!\S)-(?=[A-Za-z])"  # starts an opcode as MAGPIE writes it, as in -lex NWL23
_SCORE = r"-?\d{1,15}(\.\d{1,3})?"


class Fields(NamedTuple):
    rows: Rows
    racks: tuple[str, ...]
    scores: tuple[float, ...]
    scoreless_turns: int
    opcodes: tuple[tuple[str, str], ...]


def is_cgp(text: str) -> bool:
    """Whether this looks like a CGP line, and not like a path or a row of a grid."""
    board = "".join(re.sub(_COMMAND, "", text).split()[:1])
    return board.count("/") >= 2 and board[0] not in "./~" and "." not in board[-5:]


def parse_cgp(text: str, language: Language | None = None) -> Fields:
    """The language, or else the one that the line names, tells tiles of several letters."""
    board, racks, scores, scoreless, rest = _fields(text)
    if not re.fullmatch(f"{_SCORE}(/{_SCORE})*", scores):
        raise InputError(f"the scores {quoted(scores)} are not numbers such as 0/10")
    if not re.fullmatch(r"\d{1,9}", scoreless):
        raise InputError(f"the count of scoreless turns, {quoted(scoreless)}, is not a number")
    opcodes = _opcodes(rest)
    if not language and opcodes and (code := named_in(opcodes).language):
        language = Language.load(code)
    if language:
        board = with_brackets(board, language)
    rows = [_read_row(row, number) for number, row in enumerate(board.split("/"), 1)]
    return Fields(
        frozen_rows(checked_board(rows)),
        tuple(racks.split("/")),
        tuple(float(score) if "." in score else int(score) for score in scores.split("/")),
        int(scoreless),
        opcodes,
    )


def opcodes_in(text: str) -> tuple[tuple[str, str], ...]:
    return _opcodes(_fields(text)[-1])


def tiles_in(text: str) -> str:
    """The board and the racks, as they are written."""
    board, racks, *_ = _fields(text)
    return board + racks


def _fields(text: str) -> list[str]:
    line, *options = re.split(_OPTION, re.sub(_COMMAND, "", checked_text(text)))
    given: list[str] = line.split(maxsplit=len(_OMITTED) - 1)
    *fields, opcodes = [*given, *_OMITTED[len(given) :]]
    return [*fields, ";".join([opcodes, *options])]


def _opcodes(text: str) -> tuple[tuple[str, str], ...]:
    entries = (entry.split(maxsplit=1) for entry in text.split(";") if entry.strip())
    return tuple((entry[0].lower(), "".join(entry[1:]).strip()) for entry in entries)


def format_cgp(fields: Fields) -> str:
    racks = "/".join("".join(rack.replace(",", " ").split()) for rack in fields.racks)
    texts = [
        "/".join(map(_row_text, fields.rows)),
        racks or "/",
        "/".join(score_text(round(score * ONE)) for score in fields.scores),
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
