"""A board typed or printed with a line for each row."""

import re
from string import ascii_uppercase

from ...lexicon.language import Language
from ..board import SIZES
from ..tiles import with_brackets
from .printed import Diagram, parse_printed
from .rows import SQUARE, checked_board, checked_text, checked_tile

_EMPTY_SIGNS = "._·-"
_COLOUR = r"\x1b\[[\d;]*m"


def parse_grid(text: str, language: Language | None = None) -> Diagram:
    """The language tells tiles of several letters that are typed without brackets."""
    plain = re.sub(_COLOUR, "", text) if isinstance(text, str) else text
    lines = checked_text(plain).replace("\xa0", " ").splitlines()
    return parse_printed("\n".join(lines)) or Diagram(_typed(lines, language), {})


def _typed(lines: list[str], language: Language | None) -> list[list[str]]:
    lines = [line for line in map(str.strip, lines) if not _is_decoration(line)]
    while lines and _is_title(lines[0]):
        del lines[0]
    rows = []
    for number, line in enumerate(lines, 1):
        row = _read_row(line, number)
        if language and len(row) > len(lines):
            row = _read_row(with_brackets(line, language), number)
        rows.append(row)
    return checked_board(rows)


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


def _read_row(line: str, number: int) -> list[str]:
    bare = re.sub(r"^\d+[:)]?|\d+$|[\s|,;]", "", line)  # rows may be numbered
    signs = ("".join(parts) for parts in SQUARE.findall(bare))
    return ["" if sign in _EMPTY_SIGNS else checked_tile(sign, number) for sign in signs]
