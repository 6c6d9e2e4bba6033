"""Word lists in a sheet: the header, the column that holds the words, and a row of totals."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise, takewhile
from pathlib import Path

from ...base.errors import InputError, quoted
from ...base.sheets import Doubts, Row, is_number, is_total, lines_of, rows_of, separator_of
from .plain import ARTICLES, read_plain

_WORD_COLUMN = re.compile(
    r"(head ?)?words?|word ?list|vocab(ulary)?|lemma|terms?|entry|entries"
    r"|mots?|wort|wörter|palabras?|parol[ae]|woord(en)?|słow[oa]|paraul(a|es)|ord|kelime",
    re.IGNORECASE,
)
_COLUMN_NAME = re.compile(r"(?i)(?!(n/?a|nan|inf|null|none|unknown)$)[^\W\d][^\d!]*")
_NOTE_COLUMN = re.compile(
    r"(?i)(definition|meaning|description|translation|clue|hint|note|example)s?|part of speech"
)


def names_words(name: object) -> bool:
    return isinstance(name, str) and bool(_WORD_COLUMN.fullmatch(name))


def has_header(text: str) -> bool:
    """Whether plain text is a sheet: a header with a word column, over rows of as many cells."""
    lines = [line.strip() for line in islice(lines_of(text), 20) if line.strip("|-: \r\n")]
    rows = [re.split(r" *[\t,;|] *", line) for line in lines if not line.startswith("#")]
    header, *body = [row for row in rows if len(row) > 1] or [[]]
    if not any(map(names_words, header)) or any(map(is_number, header)) or not body:
        return False
    return any(is_number(cell) or " " in cell for cell in body[0])


def read_sheet(path: Path, text: str, doubts: Doubts) -> Iterable[str]:
    separator = separator_of(text)
    rows = rows_of(path, text, separator)
    top = list(islice(rows, 200))
    if all(len(row.filled) == 1 for row in top[len(top) // 2 :]):
        return _read_column(path, top, rows, doubts)
    titles = list(takewhile(lambda row: len(row.filled) == 1, top))
    for place, row in enumerate(top[: len(titles) + 5]):
        above, body = top[len(titles) : place], top[place + 1 :]
        named = _named_columns(row, body) if len(row.filled) > 1 else []
        if named and (not above or _is_set_off(row, above) or _is_header(row, body)):
            if above:
                doubts.add(above[0].line, above[0].text, "was skipped as a title")
            return _cells(chain(body, rows), named, doubts)
    top = top[len(list(takewhile(lambda row: not row.filled[0].isalpha(), titles))) :]
    if len(top) == 1:
        return [cell for cell in top[0].filled if not is_number(cell)]
    if _is_header(top[0], top[1:]):
        top = top[1:]
    elif any(map(_NOTE_COLUMN.fullmatch, top[0].filled[1:])):
        doubts.add(top[0].line, top[0].text, "was skipped as a header")
        top = top[1:]
    columns = [n for n in range(max(len(row.cells) for row in top)) if _holds_a_word(top, n)]
    if len(columns) > 1 and separator != "\t":
        raise InputError(
            f"{path}, line {top[0].line}: both {quoted(top[0].cell(columns[0]))} and "
            f'{quoted(top[0].cell(columns[1]))} could be the word; add a header that names "word"'
        )
    if len(columns) > 1:
        doubts.add(top[0].line, top[0].text, "was read as one word and a note")
    return _cells(chain(top, rows), columns[:1] or [0], doubts)


def _read_column(path: Path, top: list[Row], rest: Iterator[Row], doubts: Doubts) -> Iterable[str]:
    """A sheet with one cell a row is a plain list, which may have a header under its title."""
    for place, row in enumerate(top):
        body = top[place + 1 :]
        if named := _named_columns(row, body):
            if any(map(names_words, row.cells)) or len(row.filled) > 1:
                return _cells(chain(body, rest), named, doubts)
        elif row.filled[0].isalpha():
            if body and _has_capitals(row, body):
                doubts.add(row.line, row.filled[0], "was read as a word, not as a header")
            break
    return read_plain(path, _as_lines(chain(top, rest)), doubts)


def _as_lines(rows: Iterable[Row]) -> Iterator[str]:
    line = 1
    for row in rows:
        yield from [""] * (row.line - line)
        yield ", ".join(row.filled)
        line = row.line + 1


def _named_columns(row: Row, body: list[Row]) -> list[int]:
    """The column that this row names as the words' if it is a header, and any of the same name."""
    names = [cell.lower() for cell in row.cells]
    if any(is_number(name) or (" " in name and name.split()[0] in ARTICLES) for name in names):
        return []
    exact = [n for n, name in enumerate(names) if names_words(name) and _may_be_words(body, n)]
    loose = [n for n, name in enumerate(names) if name.endswith((" word", "_word"))]
    named = exact + [n for n in loose if _holds_a_word(body, n)]
    return [n for n in named if names[n] == names[named[0]]]


def _is_set_off(row: Row, above: list[Row]) -> bool:
    """Whether the rows above are a title: narrower than this one, or parted from it by a gap."""
    return row.line > above[-1].line + 1 or all(len(r.filled) < len(row.filled) for r in above)


def _has_capitals(row: Row, body: list[Row]) -> bool:
    capitals = all(cell[0].isupper() and not cell.isupper() for cell in row.filled)
    return capitals and all(below.filled[0].islower() for below in body[:20])


def _is_header(row: Row, body: list[Row]) -> bool:
    """Whether the row has names above a column of numbers, or capitals above lower case."""
    if len(row.filled) > 1 and _has_capitals(row, body):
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


def _cells(rows: Iterable[Row], columns: list[int], doubts: Doubts) -> Iterator[str]:
    """The columns' words, without a last row whose numbers are the totals of those above."""
    sums: Counter[int] = Counter()
    for row, below in pairwise(chain(rows, [Row(0, [])])):
        counts = {n: int(c) for n, c in enumerate(row.cells) if c.isdecimal() and len(c) < 30}
        is_sum = any(count == sums[n] > 0 for n, count in counts.items())
        if len(below.filled) < 2 and (is_sum or (sums and len(row.filled) == 1)) and is_total(row):
            doubts.add(row.line, row.text, "was skipped as a row of totals")
            continue
        sums.update(counts)
        for cell in map(row.cell, columns):
            if any(map(str.isalpha, cell)) and not is_number(cell):
                yield cell
