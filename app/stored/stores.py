"""A game's store: JSON values that outlast it, kept turn by turn."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from contextlib import ExitStack, contextmanager
from typing import Any, TypeAlias

from ...base.errors import Misuse, misuse, naming, quoted
from ...base.limits import MAX_STORE_BYTES
from ...base.user.database import Database

Changes: TypeAlias = dict[str, str | None]  # each key's JSON, or None if it has gone

_ENTRIES = """
CREATE TABLE entries (
    game TEXT NOT NULL,
    key TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (game, key)
)
"""
STORES = Database("stores", [[_ENTRIES]])

_READ = "SELECT key, json FROM entries WHERE game = ? ORDER BY rowid"
_WRITE = "INSERT INTO entries VALUES (?, ?, ?) ON CONFLICT (game, key) DO UPDATE SET json = ?3"
_REMOVE = "DELETE FROM entries WHERE game = ? AND key = ?"


class Store(MutableMapping[str, Any]):
    """As with a dict, a list or a dict that it gives out may be changed in place."""

    def __init__(self, before_use: Callable[[], None]) -> None:
        self._before_use = before_use
        self._texts: dict[str, str] = {}
        self._lent: dict[str, Any] = {}
        self._size = 0  # in bytes

    def __getitem__(self, key: str) -> Any:
        self._before_use()
        if key in self._lent:
            return self._lent[key]
        value = json.loads(self._texts[key])
        if isinstance(value, list | dict):
            self._lent[key] = value
        return value

    def __setitem__(self, key: str, value: Any) -> None:
        self._before_use()
        self._write(key, value)
        if self._lent.get(key) is not value:
            self._lent.pop(key, None)

    def __delitem__(self, key: str) -> None:
        self._before_use()
        if key not in self._texts:
            raise KeyError(key)
        self.take_in({key: None})

    def __iter__(self) -> Iterator[str]:
        self._before_use()
        return iter(list(self._texts))

    def __len__(self) -> int:
        self._before_use()
        return len(self._texts)

    def __repr__(self) -> str:
        return repr(dict(self))

    def setdefault(self, key: str, default: Any = None, /) -> Any:
        """It gives the store's own copy, so that changes to that are kept."""
        if key not in self:
            self[key] = default
        return self[key]

    @property
    def has_lent(self) -> bool:
        return bool(self._lent)

    def texts(self) -> dict[str, str]:
        """Each value as JSON, as it was last written."""
        return dict(self._texts)

    def write_back(self) -> None:
        """Take what was done in place to the values that were given out."""
        for key, value in self._lent.items():
            self._write(key, value)

    def take_in(self, changes: Changes) -> None:
        """A list or a dict that the game holds follows them, or it would undo them."""
        for key, text in changes.items():
            self._put(key, text)
            held = self._lent.pop(key, None)
            if held is not None and text and type(value := json.loads(text)) is type(held):
                held.clear()
                (held.extend if isinstance(held, list) else held.update)(value)
                self._lent[key] = held

    def _write(self, key: str, value: Any) -> None:
        text = _as_json(key, value)
        if self._size + _size(key, text) - _size(key, self._texts.get(key)) > MAX_STORE_BYTES:
            limit = f"the limit of {MAX_STORE_BYTES >> 20} MiB"
            raise Misuse(f"with that value for {quoted(key)}, the store is larger than {limit}")
        self._put(key, text)

    def _put(self, key: str, text: str | None) -> None:
        self._size += _size(key, text) - _size(key, self._texts.get(key))
        if text is None:
            self._texts.pop(key, None)
        else:
            self._texts[key] = text


def _size(key: str, text: str | None) -> int:
    return 0 if text is None else len((key + text).encode())


def _as_json(key: object, value: object) -> str:
    if not isinstance(key, str):
        raise misuse("a string for a key of the store", key)
    try:
        text = json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
        if _has_text_keys(value) and _size(key, text):
            return text
    except (TypeError, ValueError, RecursionError):
        pass
    kinds = "None, bools, numbers, strings, lists, and dicts with strings for keys"
    raise Misuse(f"the value for {quoted(key)} is not JSON; a store holds {kinds}")


def _has_text_keys(value: object) -> bool:
    """JSON would turn any other key into text."""
    if isinstance(value, dict):
        return all(isinstance(key, str) and _has_text_keys(it) for key, it in value.items())
    return not isinstance(value, list | tuple) or all(map(_has_text_keys, value))


def are_changes(changes: Any) -> bool:
    """Whether what a file holds can be taken in."""
    try:
        for key, text in changes.items():
            _as_json(key, text if text is None else json.loads(text))
    except (AttributeError, TypeError, ValueError, RecursionError):
        return False
    return True


def _changes(before: Mapping[str, str], after: Mapping[str, str]) -> Changes:
    gone: Changes = {key: None for key in before if key not in after}
    return gone | {key: text for key, text in after.items() if before.get(key) != text}


class Keeper:
    """Makes each turn one transaction, so that games which run at once take turns with a store."""

    def __init__(self, game: str, *, in_memory: bool) -> None:
        self.store = Store(self._open)
        self._game = game
        self._in_memory = in_memory
        self._must_open = False  # if this turn uses the store
        self._opened: tuple[sqlite3.Connection, dict[str, str]] | None = None
        self._news: Changes = {}
        self._ending = ExitStack()

    @contextmanager
    def turn(self, replayed: Changes | None) -> Iterator[Changes]:
        """Gives what the turn finds changed. A replay is told that, and stores nothing."""
        self._must_open = replayed is None and not self._in_memory
        self._opened, self._news = None, dict(replayed or {})
        self.store.take_in(self._news)
        with self._ending:
            if self.store.has_lent:
                self._open()
            yield self._news
            with naming(f"the game {quoted(self._game)}"):
                self.store.write_back()
            if self._opened:
                self._write(*self._opened, self.store.texts())

    def _open(self) -> None:
        if not self._must_open:
            return
        with ExitStack() as opening:
            database = opening.enter_context(STORES.transaction(writing=True))
            stored = dict(database.execute(_READ, [self._game]))
            news = _changes(self.store.texts(), stored)
            if not are_changes(news):
                raise sqlite3.DatabaseError(f"the store of {self._game} holds what is not JSON")
            self._ending.push(opening.pop_all())
        self._must_open, self._opened = False, (database, stored)
        self._news.update(news)
        self.store.take_in(news)

    def _write(
        self, database: sqlite3.Connection, old: dict[str, str], new: dict[str, str]
    ) -> None:
        for key, text in _changes(old, new).items():
            if text is None:
                database.execute(_REMOVE, (self._game, key))
            else:
                database.execute(_WRITE, (self._game, key, text))
