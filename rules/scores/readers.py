"""The entries of a score table in a file or typed out, by the rules in docs/files.md."""

import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any

from ...base.errors import InputError, naming, quoted
from ...base.files import decode, extension, parse_toml, read_bytes, with_plain_line_ends
from ...base.sheets import (
    SheetRow,
    columns_of,
    header_at,
    is_number,
    rows_of,
    sample_of,
    separator_of,
)
from ...lexicon.alphabet import Alphabet
from ...lexicon.readers.literals import Pairs, parse_json, parse_python
from .entries import Entry, tile_name

_VALUE = re.compile(
    r"(?i)(?<![a-z])(values?|val|points?|pts|scores?|worth|punkte|wert|valeur|valor|puntos|punti"
    r"|punten|waarde|punkty|poäng|poeng|puan)(?![a-z])"
)
_COUNT = re.compile(r"(?i)count|freq|quantity|qty|number|amount|distribution|tiles|anzahl")
_PAIR = r"([^\s,;:=]++)\s*+[:=]\s*+([^\s,;:=]++(?:,\d+(?![^\s,;]))?)[\s,;]*+"


def read_typed(text: str) -> list[Entry]:
    where = f"the score table {quoted(text)}"
    if not (pairs := _pairs(text.strip())):
        raise InputError(f"{where} is not a list of letters and values, such as o=10,w=42")
    return [(where, letter, _number(value, where)) for letter, value in pairs]


def read_file(path: Path, alphabet: Alphabet, encoding: str) -> list[Entry]:
    text, kind = with_plain_line_ends(decode(path, read_bytes(path), encoding)), extension(path)
    toml, separator = parse_toml(path, text) if kind == ".toml" else None, ""
    with naming(path):
        if kind == ".py":
            found = _from_data(parse_python(text, "score table", _holds_pairs))
        elif kind in (".json", ".toml"):
            found = _from_data(parse_json(text) if toml is None else toml)
        else:
            separator = separator_of(text, sample_of(text)).strip(" ")
            top = [line.split(separator) for line in text.split("\n")[:5] if separator]
            is_headed = any(_VALUE.fullmatch(c.strip()) for row in top if row[1:] for c in row)
            separator = separator if is_headed or kind in (".csv", ".tsv") else ""
            rows = rows_of(text, separator) if separator else _typed_rows(text)
            found = _from_rows(list(rows), alphabet, separator)
    if not found:
        raise InputError(f'{path}: found no letters with values; write one a line, as in "o, 10"')
    return [(f"{path}{at}", tile, _number(v, f"{path}{at}", separator)) for at, tile, v in found]


def _pairs(line: str) -> list[tuple[str, str]]:
    """The pairs of a line that holds nothing else, as in o=10, w=42."""
    return re.findall(_PAIR, line) if re.fullmatch(f"(?:{_PAIR})+", line) else []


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


def _from_data(data: Any) -> list[Entry]:
    # The table may stand under a name, as in [scores], beside a title.
    while isinstance(data := _as_pairs(data), Pairs) and all(len(str(key)) > 2 for key, _ in data):
        if len(inner := [value for _, value in data if isinstance(value, list | dict)]) != 1:
            break
        data = inner[0]
    if not isinstance(data, list):
        raise InputError('expected letters with values, such as {"o": 10, "w": 42}')
    entries: list[Entry] = []
    for number, item in enumerate(map(_as_pairs, data), 1):
        if isinstance(item, Pairs):  # such as {"letter": "o", "count": 8, "value": 10}
            letters = [value for key, value in item if str(key).lower() in ("letter", "tile")]
            item = letters + [value for key, value in item if _VALUE.search(str(key))]
        if not _holds_pairs([item]) or any(isinstance(part, list | dict) for part in item):
            raise InputError(f"item {number}: expected a letter and its value")
        entries.append(("", item[0], item[1]))
    return entries


def _as_pairs(data: Any) -> Any:
    return Pairs(data.items()) if isinstance(data, dict) else data


def _typed_rows(text: str) -> Iterator[SheetRow]:
    for number, line in enumerate(text.split("\n"), 1):
        line = re.sub(r"(^|\s)#.*", "", line).strip()
        if len(pairs := _pairs(line)) > 1:
            yield from (SheetRow(number, list(pair)) for pair in pairs)
        elif line:
            # A comma between digits is a decimal one, unless commas part the cells.
            commas = "," if re.match(r"[^\s:=;]+\s*,", line) else r",(?!\d)"
            cells = re.split(rf'[\s:=;|"]+|{commas}', line)
            yield from _ungrouped(SheetRow(number, [c for c in cells if c not in ("", "-", "–")]))


def _ungrouped(row: SheetRow) -> list[SheetRow]:
    """A row for each letter of a line such as `3 points: B, C, M, P`."""
    numbers = list(filter(is_number, row.cells))
    letters = [c for c in row.cells if not is_number(c) and not _VALUE.fullmatch(c)]
    if len(numbers) == 1 and letters and all(len(letter) == 1 for letter in letters):
        return [SheetRow(row.line, [letter, *numbers]) for letter in letters]
    return [row]


def _from_rows(rows: list[SheetRow], alphabet: Alphabet, separator: str) -> list[Entry]:
    def is_letter(cell: str) -> bool:
        return any(map(str.isalpha, cell)) and tile_name(cell, alphabet) not in (None, "?")

    def is_entry(row: SheetRow) -> bool:
        numbers = any(map(is_number, row.cells))
        if not any(map(is_letter, row.cells)):
            return numbers and any(tile_name(cell, alphabet) == "?" for cell in row.filled)
        if numbers and separator:
            return True
        # "o lots" is a faulty entry; "A house table" and "Table A 2026" are titles.
        words = sum(len(cell) > 2 and cell.isalpha() for cell in row.cells)
        return is_letter(row.filled[0]) and (words < 2 or is_number(row.cell(1)))

    start = next((n for n, row in enumerate(rows) if is_entry(row)), len(rows))
    if not (body := [row for row in rows[start:] if not row.is_total]):
        return []
    at = max(columns_of(body), key=lambda c: len(set(filter(is_letter, c.cells)))).place
    above = [row for row in reversed(rows[:start]) if len(row.filled) > 1]
    if above and separator and any(map(is_number, above[0].cells)):
        raise above[0].fault(f"{quoted(above[0].cell(at))} is not a tile in {alphabet.name}")
    named = [row for row in above if separator and header_at([row], _VALUE.search) == 0]
    header = next(iter(named or above), None)  # the lowest, if there are several
    # Split on spaces, a title such as "Point values 2026" can look like a header.
    is_header = separator or (header and len(header.cells) == len(body[0].cells))
    values = _value_column(header if is_header else None, body, at)
    body = [row for row in body if row.cell(values) or tile_name(row.cell(at), alphabet) != "?"]
    return [(f", line {row.line}", row.cell(at), row.cell(values)) for row in body]


def _value_column(header: SheetRow | None, body: list[SheetRow], letters: int) -> int:
    columns = [column for column in columns_of(body, header) if column.place != letters]
    numeric = [column for column in columns if any(map(is_number, column.cells))]
    named = [column for column in columns if _VALUE.search(column.name)]
    named = [column for column in named if _VALUE.fullmatch(column.name)] or named
    for row in body:
        if header and any(map(is_number, row.cells[len(header.cells) :])):
            raise row.fault("more numbers than the header has names; write a decimal with a point")
    if len(named) != 1 and (len(numeric) > 1 or any(_COUNT.search(c.name) for c in numeric)):
        row = header or max(body, key=lambda row: sum(map(is_number, row.cells)) > 1)
        cause = (
            "cannot tell which column holds the values" if header else "several columns of numbers"
        )
        raise row.fault(f'{cause}; name one "value" in a header, as in letter,count,value')
    return next((c.place for c in (named if len(named) == 1 else numeric or columns)), 1)
