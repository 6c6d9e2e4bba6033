"""What CGP lines and grids share: the signs in a row, and the shape of a board."""

import re
from collections import Counter
from unicodedata import normalize

from ...base.errors import InputError, counted, quoted
from ..board import SIZES

SQUARE = re.compile(r"\[([^\[\]]+)\]|(\d+)|(.)", re.DOTALL)  # a long tile, a number or one sign
_LONGEST_TEXT = 20_000


def checked_text(text: str) -> str:
    if not isinstance(text, str) or len(text) > _LONGEST_TEXT:
        raise InputError(f"a position is a text of at most {_LONGEST_TEXT:,} characters")
    return normalize("NFC", text)


def checked_tile(text: str, row: int) -> str:
    if not text[0].isalpha():
        raise InputError(
            f"row {row} has {quoted(text)}, which is neither a tile nor an empty square"
        )
    return text


def checked_board(rows: list[list[str]]) -> list[list[str]]:
    """The rows, if they make a board."""
    if len(rows) < SIZES[0]:
        raise InputError(f"the board has {counted(len(rows), 'row')}; a standard one has 15")
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise InputError(f"row {number} has {counted(len(row), 'square')}, not {width}")
    if len(rows) != width or width > SIZES[-1]:
        raise InputError(f"the board has {len(rows)} rows of {width}; a standard one has 15 of 15")
    return rows
