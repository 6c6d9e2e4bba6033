"""A board typed out with a line for each row."""

import re
from string import ascii_uppercase

from ...board import SIZES
from .rows import SQUARE, checked_board, checked_text, checked_tile

_EMPTY_SIGNS = "._·-"


def parse_grid(text: str) -> list[list[str]]:
    lines = [line.strip() for line in checked_text(text).splitlines()]
    lines = [line for line in lines if not _is_decoration(line)]
    while lines and _is_title(lines[0]):
        del lines[0]
    return checked_board([_read_row(line, number) for number, line in enumerate(lines, 1)])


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
