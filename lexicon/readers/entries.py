"""The entries of a word list, by the rules in docs/files.md. The extension picks the reader."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ...base.errors import InputError
from ...base.files import extension
from ...base.sheets import Doubts, is_number, lines_of
from .literals import Pairs, parse_json, parse_python
from .plain import read_plain
from .sheet import has_header, names_words, read_sheet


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
            return read_sheet(path, text, doubts)
    if has_header(text):
        return read_sheet(path, text, doubts)
    return read_plain(path, lines_of(text), doubts)


def _holds_words(data: list[Any]) -> bool:
    items = [item[0] if isinstance(item, list | tuple) and item else item for item in data]
    # Pairs of single letters and values are a score table, which such files often hold too.
    shortest = 1 if items == data else 2
    return any(isinstance(item, str) and len(item) >= shortest for item in items)


def _read_data(path: Path, data: Any, doubts: Doubts) -> Iterator[str]:
    if isinstance(data, Pairs):
        named = [value for key, value in data if names_words(key) and isinstance(value, list)]
        data = named[0] if named and len(data) <= 10 else data
    if isinstance(data, Pairs):
        if wrappers := [key for key, value in data if _may_hold_words(value, len(data))]:
            doubts.add(None, str(wrappers[0]), "and any other keys are the words, not their lists")
        data = [key for key, _ in data]
    if not isinstance(data, list):
        raise InputError(f"{path}: expected an array of words, or an object with words as keys")
    for number, item in enumerate(data, 1):
        if isinstance(item, Pairs):
            item = [value for key, value in item if names_words(key)]
        if isinstance(item, list):
            texts = [part for part in item if isinstance(part, str)]
            if len(texts) != 1:
                raise InputError(f"{path}, item {number}: not one word; make it a flat list")
            item = texts[0]
        if isinstance(item, str) and not is_number(item):
            yield item


def _may_hold_words(value: object, keys: int) -> bool:
    """Whether a key's value could be the list that was meant, in an object of so many keys."""
    if not isinstance(value, list):
        return False
    words = sum(isinstance(item, str) and item.isalpha() for item in value)
    return 2 * words > len(value) or (keys <= 10 and len(value) > keys)
