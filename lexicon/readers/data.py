"""Word lists in JSON, Python or JavaScript data. Records and pairs are rows of a table."""

from collections.abc import Iterator
from itertools import chain, islice, starmap
from typing import Any

from ...base.errors import InputError, option, quoted
from ...base.limits import MAX_COLUMNS
from ...base.sheets import SheetRow, is_text, most
from .entries import Entry, Notes, unmarked
from .literals import Pairs
from .table import WORD_NAME, read_table

_DEEPEST = 50  # of the lists and objects within one cell
_FEW_KEYS = 10  # an object with more is the list itself, not a wrapper round it


def holds_words(data: list[Any]) -> bool:
    items = [item[0] if isinstance(item, list | tuple) and item else item for item in data]
    # Pairs of single letters and values are a score table, which such files often hold too.
    after = 0 if items == data else 1
    return any(isinstance(i, Pairs | tuple) or (type(i) is str and i[after:]) for i in items)


def read_data(data: Any, wanted: str | None, notes: Notes) -> Iterator[Entry]:
    while isinstance(data, Pairs) and wanted != "1" and (inner := _wrapped(data, wanted)):
        if len(inner) > 1:
            keys = ", ".join(quoted(key) for key, _ in inner)
            raise InputError(f"which holds the words? Give {option('column')} one of {keys}")
        key, value = inner[0]
        if key != wanted and (len(data) > 1 or isinstance(value, Pairs)):
            notes.add(0, key, "alone was read, as the list of words")
        data, wanted = value, None if key == wanted else wanted
    if not isinstance(data, list):
        raise InputError("expected an array of words, or an object with words as keys")
    if isinstance(data, Pairs):
        if lists := [key for key, value in data if _is_word_list(value)]:
            notes.add(0, lists[0], "and the other keys were read as the words, not their lists")
        wanted = "word" if wanted == "1" else wanted
    elif not any(isinstance(item, list) for item in data):
        return ((unmarked(i), "", None) for i in data if isinstance(i, str) and is_text(i))
    items = starmap(_record, data) if isinstance(data, Pairs) else iter(data)
    top = list(islice(items, 1000))
    fields = (str(key) for item in top if isinstance(item, Pairs) for key, _ in item)
    names = sorted(dict.fromkeys(fields), key=lambda name: name != "word")[:MAX_COLUMNS]
    rows = (SheetRow(0, _cells(item, names)) for item in chain(top, items))
    return read_table(filter(lambda r: r.filled, rows), "", wanted, notes, SheetRow(0, names))


def _record(key: object, value: object) -> Pairs:
    return Pairs([*(value if isinstance(value, Pairs) else [("", value)]), ("word", key)])


def _wrapped(data: Pairs, wanted: str | None) -> list[tuple[Any, Any]]:
    """The keys, with their values, under which the list that was meant could stand."""
    inner = [(key, value) for key, value in data if isinstance(value, list)]
    if (asked := [pair for pair in inner if pair[0] == wanted]) or len(data) > _FEW_KEYS:
        return asked
    named = [(key, value) for key, value in inner if WORD_NAME.fullmatch(str(key))]
    lone = [(k, v) for k, v in inner if len(inner) == 1 and v and isinstance(v[0], list | tuple)]
    return named[:1] or [pair for pair in inner if _is_word_list(pair[1])] or lone


def _is_word_list(value: object) -> bool:
    return isinstance(value, list) and most(type(item) is str and item.isalpha() for item in value)


def _cells(item: Any, names: list[str]) -> list[str]:
    if isinstance(item, Pairs):
        item = list(map({str(key): value for key, value in item}.get, names))
    return [_text(value) for value in (item if isinstance(item, list) else [item])]


def _text(value: object, depth: int = 0) -> str:
    if isinstance(value, list):
        if depth > _DEEPEST:
            raise InputError("the data is too deep to read; make it a flat list")
        parts = [part for _, part in value] if isinstance(value, Pairs) else value
        return "; ".join(filter(is_text, (_text(part, depth + 1) for part in parts)))
    return "" if value is None or isinstance(value, bool) else str(value).strip()
