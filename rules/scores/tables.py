"""Score tables: the shipped ones, and any other as points by tile."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple, TypeAlias

from ...base import defaults
from ...base.errors import InputError, quoted
from ...base.files import PathLike, locate
from ...base.points import Value, score_text, to_points
from ...lexicon.alphabet import Alphabet
from ...lexicon.language import Language
from .editions import edition
from .entries import Entry, tile_name

Table: TypeAlias = "PathLike | Changed | Mapping[str, Value] | Iterable[Iterable[str | Value]]"

_WITH_CHANGES = r"(.+?),\s*([^\s,;:=]+\s*[:=].*)"


class Changed(NamedTuple):
    """A table with other values for some letters. Pickles name this class."""

    base: Table
    changes: str  # typed out, as in q=1,z=2


def english(*numbers: int) -> dict[str, int]:
    return dict(zip("abcdefghijklmnopqrstuvwxyz", numbers, strict=True))


# `scrabble` is each language's own values.
SHIPPED: dict[str, dict[str, int] | None] = {
    "scrabble": None,
    "words-with-friends": english(
        1, 4, 4, 2, 1, 4, 3, 3, 1, 10, 5, 2, 4, 2, 1, 4, 10, 1, 1, 1, 2, 5, 4, 8, 3, 10
    ),
    "wordfeud": english(
        1, 4, 4, 2, 1, 4, 3, 4, 1, 10, 5, 1, 3, 1, 1, 4, 10, 1, 1, 1, 2, 4, 4, 8, 4, 10
    ),
}
SHORT_NAMES = {"wwf": "words-with-friends"}  # of a table, and of its game


def snapshot(table: Table) -> Table:
    """The table as a value that later changes to the original cannot reach."""
    if isinstance(table, str | os.PathLike | Changed):
        return table
    try:
        pairs = table.items() if isinstance(table, Mapping) else table
        return tuple((letter, value) for letter, value in pairs)
    except (TypeError, ValueError):
        raise InputError(
            f"a score table is a name, a path, a mapping or pairs, not {quoted(repr(table))}"
        ) from None


def is_typed(text: str) -> bool:
    """Whether this is a table written out, as in o=10,w=42."""
    is_path = re.search(r"[/\\]|^[A-Za-z]:.*\.[A-Za-z]+$", text) or _is_file(text)
    return ("=" in text or ":" in text[:4]) and not is_path


def split_changes(table: Table) -> tuple[str, str] | None:
    """The name or path and the changes of a text such as scrabble,q=1, or None for any other."""
    if not isinstance(table, str) or _is_file(table):
        return None
    found = re.fullmatch(_WITH_CHANGES, table)
    if found is None:
        return None
    base = found[1].strip()
    return None if re.search("[:=]", base) and not _is_file(base) else (base, found[2])


def _is_file(text: str) -> bool:
    return os.path.isfile(os.path.expanduser(text))  # noqa: PTH111, PTH113 (these never raise)


def load_table(
    table: Table, language: Language, encoding: str = defaults.ENCODING
) -> dict[int, int]:
    """Points by tile number. Letters that are not in the alphabet are left out."""
    alphabet = language.alphabet
    if parts := table if isinstance(table, Changed) else split_changes(table):
        from .readers import read_typed

        base, changes = parts
        return load_table(base, language, encoding) | _points(read_typed(changes), alphabet)
    if isinstance(table, str) and table in SHORT_NAMES and not _is_file(table):
        table = SHORT_NAMES[table]
    if isinstance(table, str) and table in SHIPPED:
        own = edition(table, language.tiled)
        table = own.values if own else SHIPPED[table] or language.values
    table = snapshot(table)
    if isinstance(table, str | os.PathLike):
        from .readers import read_file, read_typed

        if isinstance(table, str) and is_typed(table):
            return _points(read_typed(table), alphabet)
        path = locate(table, "score table", dict.fromkeys(SHIPPED, Path()))
        return _points(read_file(path, alphabet, encoding), alphabet)
    return _points((("the score table", letter, value) for letter, value in table), alphabet)


def _points(entries: Iterable[Entry], alphabet: Alphabet) -> dict[int, int]:
    found: dict[str, int] = {}
    for where, letter, value in entries:
        name = tile_name(letter, alphabet) if isinstance(letter, str) else None
        if name is None:
            raise InputError(f"{where}: {quoted(letter)} is not a tile in {alphabet.name}")
        shown = "the blank" if name == "?" else alphabet.upper(name)
        try:
            points = to_points(value)
        except InputError as error:
            raise InputError(f"{where}: {error} (the value for {shown})") from None
        if name == "?" and points:
            raise InputError(f"{where}: a blank always scores 0, not {score_text(points)}")
        if found.setdefault(name, points) != points:
            both = f"{score_text(found[name])} and {score_text(points)}"
            raise InputError(f"{where}: {shown} has two values, {both}; keep one")
    return {alphabet.numbers[name]: found[name] for name in found.keys() & alphabet.numbers}


def no_value(tile: int, alphabet: Alphabet) -> InputError:
    return InputError(f"the score table has no value for {alphabet.label(tile)}; add one")


def check_table(table: Table) -> Table:
    """The table, after such checks as need no language."""
    table = snapshot(table)
    for letter, value in () if isinstance(table, str | os.PathLike | Changed) else table:
        if not isinstance(letter, str):
            raise InputError(f"{quoted(letter)} is not a letter")
        to_points(value)
    return table
