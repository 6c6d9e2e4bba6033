"""Which reader a word list needs: decided once, from the whole file, as docs/files.md says."""

import re
from collections.abc import Iterator
from itertools import islice, repeat

from ...base.errors import InputError
from ...base.limits import MAX_CELLS, check_count
from ...base.sheets import header_at, lines_of, rows_of, sample_of, separator_of
from .data import holds_words, read_data
from .entries import Entry, Notes, most
from .literals import Pairs, parse_json, parse_python, parse_script
from .plain import is_glossary, read_plain
from .table import WORD_NAME, columns_of, is_name, read_table

_SIGNS = [*' \t,;:|"#+$·=0123456789', "---"]  # without these, each line is just a word
_HUNSPELL = (
    "a Hunspell file holds stems, not words; `unmunch NAME.dic NAME.aff > words.txt` expands "
    "most, and `cut -d/ -f1 NAME.dic > words.txt` keeps the stems alone"
)
_SCRIPT = r"\.([cm]?[jt]s|[jt]sx)"
_SCRIPT_START = r"""\s*+(\[\s*'|[\w .:\[\]]{1,80}=\s*\[\s*["'])"""
_SOURCE = r"\.(c|cc|cpp|cs|dart|go|h|hpp|html?|java|kt|lua|php|pl|r|rb|rs|sh|sql|swift|xml)"


def read_entries(text: str, extension: str, column: str | None, notes: Notes) -> Iterator[Entry]:
    """The entries of a text whose lines end in \\n. `notes` is complete once all are read."""
    check_count(sum(map(text.count, "\n\t,;|")), MAX_CELLS, "lines and cells")
    if extension == ".dic":
        raise InputError(_HUNSPELL)
    if extension == ".py":
        return read_data(parse_python(text, "list of words", holds_words), column, notes)
    if re.fullmatch(_SOURCE, extension) and re.search("[={(<]", text):
        raise InputError(f"{extension} source code is not read; save the words one a line")
    if re.fullmatch(_SCRIPT, extension) or re.match(_SCRIPT_START, text):
        return read_data(parse_script(text), column, notes)
    if extension in (".json", ".jsonl", ".ndjson") or re.match(r'\s*[\[{][\s\[{]*"', text):
        data = parse_json(text)
        is_record = extension in (".jsonl", ".ndjson") and isinstance(data, Pairs)
        return read_data([data] if is_record else data, column, notes)
    is_sheet = extension in (".csv", ".tsv")
    top = re.match(r"\s*([A-Z][a-z]+|(?i:words?))\n+[a-z]+\n[a-z]", text)
    if top and not column and not (is_sheet and is_name(top[1])):
        notes.add(0, top[1], "was read as a word, not as a header")
    if not (is_sheet or column or any(sign in text for sign in _SIGNS)):
        return zip(filter(None, lines_of(text)), repeat(""), repeat(None))
    sample = sample_of(text)
    separator = separator_of(text, sample)
    for sign in dict.fromkeys([separator, " "] if separator != " " or column else ", "):
        if column or text.startswith("sep=") or _is_table(text, sample, sign, is_sheet, notes):
            return read_table(rows_of(text, sign), sign, column, notes)
    return read_plain(text, is_glossary(sample), notes)


def _is_table(text: str, sample: list[str], separator: str, is_sheet: bool, notes: Notes) -> bool:
    """Whether the text has a header, or a column of something other than words."""
    top = list(islice(rows_of(text[:5000].replace('"', ""), separator), 50))
    at = header_at(top, WORD_NAME.fullmatch)
    names = [] if at is None else top[at].filled
    if separator != " " and len(names) > (not is_sheet) and all(map(is_name, names)):
        return True
    lines = "\n".join(re.sub(r'"[^"]*"', lambda q: re.sub(r"\W+", " ", q[0]), s) for s in sample)
    every = list(rows_of(lines.replace('"', ""), separator))
    rows = [row for row in every if len(row.filled) > 1]
    is_wide = most(len(rows), len(every)) or (is_sheet and any(r in rows for r in every[-2:]))
    if not is_wide or is_glossary(sample):
        return False
    columns, width = columns_of(rows), len(rows[-1].cells)
    even = sum(len(row.cells) == width for row in rows)
    has_data = any(column.is_numeric or column.is_tags for column in columns if column.is_full)
    if separator == " ":
        return has_data and most(even, len(every)) and (width == 2 or ". " not in lines)
    if len(rows) == 1:
        return has_data or (separator in "\t|" and not all(map(str.isalpha, rows[0].filled)))
    is_grid = even == len(rows) and all(row.cells[-1] for row in rows)
    has_prose = any(column.is_full and column.single < 0.5 for column in columns)
    if is_sheet or separator in "\t|" or has_data or has_prose:
        return True
    if is_grid:
        notes.add(0, sample[0], "and the like were read as several words, not as columns")
    return False
