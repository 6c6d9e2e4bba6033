"""Lines and spreadsheet rows, numbered as an editor shows them."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from .errors import InputError, quoted

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_COMMENT = re.compile(r"#(?!$|N/A$|[A-Z/0]+[!?]$)")  # not a column named #, nor #DIV/0!
_NUMBER = re.compile(r"[-+−(]?\d[\d.,'\s]*(?:[eE][-+]?\d+)?[%.):]?|[-+−]?[.,]\d+")


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Doubts:
    """Readings that the rules decide but that a file's writer may not mean: the first of each."""

    def __init__(self) -> None:
        self.first: dict[str, str] = {}

    def add(self, line: int | None, text: str, reading: str) -> None:
        if reading not in self.first:
            where = f"line {line}, {quoted(text)}," if line else quoted(text)
            self.first[reading] = f"{where} {reading}"

    def __str__(self) -> str:
        return "; ".join(self.first.values())


def lines_of(text: str) -> Iterator[str]:
    """The lines, with their ends, one at a time: a list of millions would not be small."""
    return (found[0] for found in _LINE.finditer(text))


def is_total(row: Row) -> bool:
    label = next((cell for cell in row.filled if not is_number(cell)), "")
    return label.lower().rstrip(":") in ("total", "sum")


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def separator_of(text: str) -> str:
    """The separator that most lines have. A comma loses a tie, as it may be a decimal one."""
    lines = [line for line in islice(lines_of(text), 200) if not line.startswith("#")]
    bare = [re.sub(r'"[^"]*"|(?<=\d),(?=\d.*;)', "", line) for line in lines]
    best = max("\t;|,", key=lambda sign: sum(sign in line for line in bare))
    return best if any(best in line for line in bare) else ","


def rows_of(path: Path, text: str, separator: str) -> Iterator[Row]:
    """The rows that hold something, without `#` comments and Excel's `sep=` line."""
    lines = ("\n" if re.match(r"#\s|sep=.\s*$", line) else line for line in lines_of(text))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            row = Row(line, [cell.strip() for cell in cells])
            if line < reader.line_num and text.count('"') % 2:
                raise csv.Error("a quote is never closed")
            line = reader.line_num + 1
            if any(row.cells) and not _COMMENT.match(row.cells[0]):
                yield row
    except csv.Error as error:
        raise InputError(f"{path}, line {line}: {error}") from None
