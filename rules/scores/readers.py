"""The entries of a score table in a file or typed out, by the rules in docs/files.md."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any

from ...base.errors import InputError, naming, quoted
from ...base.files import decode, extension, parse_toml, read_bytes, with_plain_line_ends
from ...base.sheets import Row, header_at, is_number, rows_of, sample_of, separator_of
from ...lexicon.alphabet import Alphabet
from ...lexicon.readers.literals import Pairs, parse_json, parse_python
from .entries import Entry, tile_name

_VALUE_COLUMN = re.compile(
    r"(?i)(?<![a-z])(values?|val|points?|pts|scores?|worth|punkte|wert|valeur|valor|puntos|punti"
    r"|punten|waarde|punkty|poäng|poeng|puan)(?![a-z])"
)
_COUNT_COLUMN = re.compile(r"(?i)count|freq|quantity|qty|number|amount|distribution|tiles|anzahl")
_PAIR = r"([^\s,;:=]+)\s*[:=]\s*([^\s,;:=]+(?:,\d+(?![^\s,;]))?)[\s,;]*"


def read_typed(text: str) -> list[Entry]:
    where = f"the score table {quoted(text)}"
    pairs = _pairs(text.strip())
    if not pairs:
        raise InputError(f"{where} is not a list of letters and values, such as o=10,w=42")
    return [(where, letter, _number(value, where)) for letter, value in pairs]


def read_file(path: Path, alphabet: Alphabet, encoding: str) -> list[Entry]:
    text = with_plain_line_ends(decode(path, read_bytes(path), encoding))
    if extension(path) == ".toml":
        entries = _from_data(path, parse_toml(path, text))
    elif (is_python := extension(path) == ".py") or extension(path) == ".json":
        with naming(path):
            data = (
                parse_python(text, "score table", _holds_pairs) if is_python else parse_json(text)
            )
        entries = _from_data(path, data)
    else:
        separator = separator_of(text, sample_of(text)).strip(" ")
        if extension(path) not in (".csv", ".tsv") and not _is_sheet(text, separator):
            separator = ""
        with naming(path):
            rows = list(rows_of(text, separator) if separator else _typed_rows(text))
        entries = _from_rows(path, rows, alphabet, separator)
    if not entries:
        raise InputError(f'{path}: found no letters with values; write one a line, as in "o, 10"')
    return entries


def _is_sheet(text: str, separator: str) -> bool:
    """Whether a header names the values, between separators that typed lines may have too."""
    cells = [line.split(separator) for line in text.splitlines()[:5] if separator]
    return any(len(c) > 1 and _VALUE_COLUMN.fullmatch(n.strip()) for c in cells for n in c)


def _pairs(line: str) -> list[tuple[str, str]]:
    """The pairs of a line that holds nothing else, as in o=10, w=42."""
    pairs, pair = [], re.compile(_PAIR)
    end = 0
    while found := pair.match(line, end):
        pairs.append((found[1], found[2]))
        end = found.end()
    return pairs if end == len(line) else []


def _number(value: object, where: str, separator: str = "") -> object:
    """The number that a text spells. Anything else stays as it is, to be refused by name."""
    if not isinstance(value, str):
        return value
    text = value.strip().replace("−", "-")
    # With semicolons between cells the decimal sign is a comma, and otherwise mostly a point.
    if re.fullmatch(rf"[-+]?[1-9]\d{{0,2}}[{'.' if separator == ';' else ','}]\d{{3}}", text):
        whole, part = text[:-4], text[-3:]
        decimals = part[:2] if part.endswith("0") else part + "0"
        raise InputError(
            f"{where}: {quoted(text)} could be thousands or decimals; "
            f"write {whole}{part} or {whole}.{decimals}"
        )
    if re.fullmatch(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d{1,4})?", text):
        return Decimal(text.replace(",", "."))
    return value


def _holds_pairs(data: list[Any]) -> bool:
    return bool(data) and all(isinstance(item, list | tuple) and len(item) == 2 for item in data)


def _from_data(path: Path, data: Any) -> list[Entry]:
    data = Pairs(data.items()) if isinstance(data, dict) else data
    # The table may stand under a name, as in [scores], beside a title.
    while isinstance(data, Pairs) and all(len(str(key)) > 2 for key, _ in data):
        if len(inner := [value for _, value in data if isinstance(value, list | dict)]) != 1:
            break
        data = Pairs(inner[0].items()) if isinstance(inner[0], dict) else inner[0]
    if not isinstance(data, list):
        raise InputError(f'{path}: expected letters with values, such as {{"o": 10, "w": 42}}')
    entries: list[Entry] = []
    for number, item in enumerate(data, 1):
        if isinstance(item, Pairs | dict):
            item = _from_record(item.items() if isinstance(item, dict) else item)
        if not isinstance(item, list | tuple) or len(item) != 2:
            raise InputError(f"{path}, item {number}: expected a letter and its value")
        if any(isinstance(part, list | dict) for part in item):
            raise InputError(f"{path}, item {number}: expected a letter and its value, not a list")
        entries.append((str(path), item[0], _number(item[1], str(path))))
    return entries


def _from_record(record: Iterable[tuple[Any, Any]]) -> list[Any]:
    """The letter and value of an object such as {"letter": "o", "count": 8, "value": 10}."""
    fields = [(str(key), value) for key, value in record]
    letters = [value for key, value in fields if key.lower() in ("letter", "tile")]
    return letters + [value for key, value in fields if _VALUE_COLUMN.search(key)]


def _typed_rows(text: str) -> Iterator[Row]:
    for number, line in enumerate(text.split("\n"), 1):
        line = re.sub(r"(^|\s)#.*", "", line).strip()
        if len(pairs := _pairs(line)) > 1:
            yield from (Row(number, list(pair)) for pair in pairs)
        elif line:
            # A comma between digits is a decimal one, unless commas part the cells.
            commas = "," if re.match(r"[^\s:=;]+\s*,", line) else r",(?!\d)"
            cells = re.split(rf'[\s:=;|"]+|{commas}', line)
            yield from _ungrouped(Row(number, [c for c in cells if c not in ("", "-", "–")]))


def _ungrouped(row: Row) -> list[Row]:
    """A row for each letter of a line such as `3 points: B, C, M, P`."""
    numbers = list(filter(is_number, row.cells))
    letters = [c for c in row.cells if not is_number(c) and not _VALUE_COLUMN.fullmatch(c)]
    if len(numbers) == 1 and letters and all(len(letter) == 1 for letter in letters):
        return [Row(row.line, [letter, *numbers]) for letter in letters]
    return [row]


def _from_rows(path: Path, rows: list[Row], alphabet: Alphabet, separator: str) -> list[Entry]:
    def is_letter(cell: str) -> bool:
        return any(map(str.isalpha, cell)) and tile_name(cell, alphabet) not in (None, "?")

    def is_entry(row: Row) -> bool:
        numbers = any(map(is_number, row.cells))
        if not any(map(is_letter, row.cells)):
            return numbers and any(tile_name(cell, alphabet) == "?" for cell in row.filled)
        if numbers and separator:
            return True
        # "o lots" is a faulty entry; "A house table" and "Table A 2026" are titles.
        words = sum(len(cell) > 2 and cell.isalpha() for cell in row.cells)
        return is_letter(row.filled[0]) and (words < 2 or is_number(row.cell(1)))

    start = next((n for n, row in enumerate(rows) if is_entry(row)), len(rows))
    body = [row for row in rows[start:] if not row.is_total]
    if not body:
        return []
    columns = range(max(len(row.cells) for row in body))
    letters = max(columns, key=lambda n: len({r.cell(n) for r in body if is_letter(r.cell(n))}))
    above = [row for row in reversed(rows[:start]) if len(row.filled) > 1]
    at = header_at(rows, _VALUE_COLUMN.search) if separator else None
    header = rows[at] if at is not None and rows[at] in above else next(iter(above), None)
    if above and separator and any(map(is_number, above[0].cells)):
        raise InputError(
            f"{path}, line {above[0].line}: {quoted(above[0].cell(letters))} is not a tile "
            f"in {alphabet.name}"
        )
    values = _value_column(path, header, body, [n for n in columns if n != letters], separator)
    entries: list[Entry] = []
    for row in body:
        where = f"{path}, line {row.line}"
        if row.cell(values) or tile_name(row.cell(letters), alphabet) != "?":
            entries.append((where, row.cell(letters), _number(row.cell(values), where, separator)))
    return entries


def _value_column(
    path: Path, header: Row | None, body: list[Row], columns: list[int], separator: str
) -> int:
    numeric = [n for n in columns if any(is_number(row.cell(n)) for row in body)]
    # Split on spaces, a title such as "Point values 2026" can look like a header.
    if header and (separator or len(header.cells) == len(body[0].cells)):
        named = [n for n in columns if _VALUE_COLUMN.search(header.cell(n))]
        named = [n for n in named if _VALUE_COLUMN.fullmatch(header.cell(n))] or named
        if strays := [row for row in body if any(map(is_number, row.cells[len(header.cells) :]))]:
            raise InputError(
                f"{path}, line {strays[0].line}: more numbers than the header has names; "
                "write a decimal with a point"
            )
        if len(named) == 1:
            return named[0]
        if len(numeric) > 1 or any(_COUNT_COLUMN.search(header.cell(n)) for n in numeric):
            raise InputError(
                f"{path}, line {header.line}: cannot tell which column holds the values; "
                'name one, and only one, "value" in the header'
            )
    if len(numeric) > 1:
        line = next((row for row in body if sum(map(is_number, row.cells)) > 1), body[0]).line
        raise InputError(
            f"{path}, line {line}: several columns hold numbers; add a header that names one "
            '"value", as in letter,count,value'
        )
    return (numeric or columns or [1])[0]
