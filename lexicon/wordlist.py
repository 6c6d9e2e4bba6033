"""The entries of a word list, by the rules in docs/files.md. The extension picks the reader."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, takewhile
from pathlib import Path
from typing import Any

from .errors import InputError, quoted
from .files import extension
from .literals import Pairs, parse_json, parse_python
from .plainlist import read_plain
from .sheets import Doubts, Row, is_number, is_total, lines_of, rows_of, separator_of

_WORD_COLUMN = re.compile(
    r"(head ?)?words?|word ?list|vocab(ulary)?|lemma|terms?|entry|entries"
    r"|mots?|wort|wörter|palabras?|parol[ae]|woord(en)?|słow[oa]|paraul(a|es)|ord|kelime",
    re.IGNORECASE,
)
_COLUMN_NAME = re.compile(r"(?i)(?!(n/?a|nan|inf|null|none|unknown)$)[^\W\d][^\d!]*")


def read_entries(path: Path, text: str, doubts: Doubts) -> Iterable[str]:
    match extension(path):
        case ".dic":
            raise InputError(
                f"{path}: a Hunspell file holds stems, not words; expand it with "
                f"`unmunch {path.name} {path.stem}.aff > words.txt` (from hunspell-tools)"
            )
        case ".json":
            return _read_data(path, parse_json(path, text), doubts)
        case ".py":
            data = parse_python(path, text, "list of words", _holds_words)
            return _read_data(path, data, doubts)
        case ".csv" | ".tsv":
            return _read_sheet(path, text, doubts)
    if _has_header(text):
        return _read_sheet(path, text, doubts)
    return read_plain(path, lines_of(text), doubts)


def _holds_words(data: list[Any]) -> bool:
    items = [item[0] if isinstance(item, list | tuple) and item else item for item in data]
    # Pairs of single letters and values are a score table, which such files often hold too.
    shortest = 1 if items == data else 2
    return any(isinstance(item, str) and len(item) >= shortest for item in items)


def _read_data(path: Path, data: Any, doubts: Doubts) -> Iterator[str]:
    if isinstance(data, Pairs):
        named = [value for key, value in data if _names_words(key) and isinstance(value, list)]
        data = named[0] if named and len(data) <= 10 else data
    if isinstance(data, Pairs):
        if data and all(_is_word_list(value) for _, value in data):
            doubts.add(None, str(data[0][0]), "and the other keys are the words, not their lists")
        data = [key for key, _ in data]
    if not isinstance(data, list):
        raise InputError(f"{path}: expected an array of words, or an object with words as keys")
    for number, item in enumerate(data, 1):
        if isinstance(item, Pairs):
            item = [value for key, value in item if _names_words(key)]
        if isinstance(item, list):
            texts = [part for part in item if isinstance(part, str)]
            if len(texts) != 1:
                raise InputError(f"{path}, item {number}: not one word; make it a flat list")
            item = texts[0]
        if isinstance(item, str) and not is_number(item):
            yield item


def _is_word_list(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(x, str) and x.isalpha() for x in value)


def _names_words(name: object) -> bool:
    return isinstance(name, str) and bool(_WORD_COLUMN.fullmatch(name))


def _has_header(text: str) -> bool:
    """Whether plain text is a sheet: a header with a word column, over rows of as many cells."""
    lines = [line.strip() for line in islice(lines_of(text), 20) if line.strip("|-: \r\n")]
    rows = [re.split(r" *[\t,;|] *", line) for line in lines if not line.startswith("#")]
    header, *body = [row for row in rows if len(row) > 1] or [[]]
    if not any(map(_names_words, header)) or any(map(is_number, header)) or not body:
        return False
    return any(is_number(cell) or " " in cell for cell in body[0])


def _read_sheet(path: Path, text: str, doubts: Doubts) -> Iterable[str]:
    separator = separator_of(text)
    rows = rows_of(path, text, separator)
    top = list(islice(rows, 200))
    if all(len(row.filled) == 1 for row in top[len(top) // 2 :]):
        return _read_column(path, top, rows, doubts)
    titles = list(takewhile(lambda row: len(row.filled) == 1, top))
    for place, row in enumerate(top[: len(titles) + 5]):
        if len(row.filled) > 1 and (column := _named_column(row, top[place + 1 :])) is not None:
            return _cells(chain(top[place + 1 :], rows), column)
    top = top[len(list(takewhile(lambda row: not row.filled[0].isalpha(), titles))) :]
    if len(top) == 1:
        return [cell for cell in top[0].filled if not is_number(cell)]
    if _is_header(top[0], top[1:]):
        top = top[1:]
    columns = [n for n in range(max(len(row.cells) for row in top)) if _holds_a_word(top, n)]
    if len(columns) > 1 and separator != "\t":
        raise InputError(
            f"{path}, line {top[0].line}: both {quoted(top[0].cell(columns[0]))} and "
            f'{quoted(top[0].cell(columns[1]))} could be the word; add a header that names "word"'
        )
    if len(columns) > 1:
        doubts.add(top[0].line, " ".join(top[0].filled), "was read as one word and a note")
    return _cells(chain(top, rows), columns[0] if columns else 0)


def _read_column(path: Path, top: list[Row], rest: Iterator[Row], doubts: Doubts) -> Iterable[str]:
    """A sheet with one cell a row is a plain list, which may have a header under its title."""
    for place, row in enumerate(top):
        if (column := _named_column(row, top[place + 1 :])) is not None:
            if any(map(_names_words, row.cells)) or len(row.filled) > 1:
                return _cells(chain(top[place + 1 :], rest), column)
        elif row.filled[0].isalpha():
            break
    return read_plain(path, _as_lines(chain(top, rest)), doubts)


def _as_lines(rows: Iterable[Row]) -> Iterator[str]:
    line = 1
    for row in rows:
        yield from [""] * (row.line - line)
        yield ", ".join(row.filled)
        line = row.line + 1


def _named_column(row: Row, body: list[Row]) -> int | None:
    """The column that this row names as the words', if it is a header."""
    if any(map(is_number, row.cells)):
        return None
    exact = [n for n, cell in enumerate(row.cells) if _names_words(cell)]
    loose = [n for n, cell in enumerate(row.cells) if re.search(r"(?i)[ _]word$", cell)]
    return next((n for n in exact + loose if _may_be_words(body, n)), None)


def _is_header(row: Row, body: list[Row]) -> bool:
    """Whether the row has names above a column of numbers, or capitals above lower case."""
    capitals = all(cell[0].isupper() and not cell.isupper() for cell in row.filled)
    if len(row.filled) > 1 and capitals and all(below.filled[0].islower() for below in body[:20]):
        return True
    names = [n for n, cell in enumerate(row.cells) if _COLUMN_NAME.fullmatch(cell)]
    return any(all(is_number(below.cell(n)) for below in body[:20]) for n in names)


def _may_be_words(rows: list[Row], column: int) -> bool:
    """False of a column named "words" that counts them."""
    cells = [cell for row in rows if (cell := row.cell(column))]
    return 2 * sum(map(is_number, cells)) <= len(cells)


def _holds_a_word(rows: list[Row], column: int) -> bool:
    cells = [cell for row in rows if (cell := row.cell(column))]
    return 2 * sum(cell[0].isalpha() and " " not in cell for cell in cells) > len(cells)


def _cells(rows: Iterable[Row], column: int) -> Iterator[str]:
    """The column's words, without a row whose numbers are the totals of those above."""
    sums: Counter[int] = Counter()
    for row in rows:
        counts = {n: int(c) for n, c in enumerate(row.cells) if c.isdecimal() and len(c) < 30}
        is_sum = any(count == sums[n] > 0 for n, count in counts.items())
        if is_total(row) and (is_sum or (sums and len(row.filled) == 1)):
            continue
        sums.update(counts)
        if (cell := row.cell(column)) and any(map(str.isalpha, cell)) and not is_number(cell):
            yield cell
