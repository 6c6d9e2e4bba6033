"""SQLite files in the user's data folder: their versions, their migrations and their faults."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ..errors import InputError
from .folders import user_folder

_WAIT_SECONDS = 30  # for another writer


class DatabaseError(InputError):
    """A database cannot be used, through no fault of what was just asked."""


class Database(NamedTuple):
    """Its version, SQLite's `user_version`, is the number of migrations that it has had."""

    name: str  # of the file, and of what it holds
    migrations: Sequence[Sequence[str]]  # the statements of each; only ever add to these
    in_memory: bool = False  # so that each transaction finds it empty, and stores nothing

    def path(self) -> Path:
        try:
            return user_folder("data") / f"{self.name}.sqlite3"
        except OSError as error:
            raise DatabaseError(f"{self.name} cannot be kept: {error}") from None

    @contextmanager
    def transaction(self, *, writing: bool, checked: bool = False) -> Iterator[sqlite3.Connection]:
        """All of the block is stored, or none. Writers take turns, and a reader makes no file.

        The whole file is `checked` if that is asked for, or if another program has been there.
        """
        path = self.path()
        try:
            is_on_disk = not self.in_memory and (writing or path.exists())
            if is_on_disk and writing:
                path.parent.mkdir(parents=True, exist_ok=True)
            place = path if is_on_disk else ":memory:"
            with closing(sqlite3.connect(place, _WAIT_SECONDS, isolation_level=None)) as database:
                # To migrate is to write, and SQLite does not wait for a reader to become a writer.
                is_behind = _version(database) < len(self.migrations)
                database.execute("BEGIN IMMEDIATE" if writing or is_behind else "BEGIN")
                if checked or not _is_as_left(path):
                    check_integrity(database)
                self._migrate(database)
                yield database
                database.execute("COMMIT")
            if is_on_disk:
                _remember(path)
        except (sqlite3.Error, OSError, OverflowError) as error:
            raise DatabaseError(f"{path}: {error}; it was left as it is") from None

    def _migrate(self, database: sqlite3.Connection) -> None:
        version = _version(database)
        if version == len(self.migrations):
            return
        if version > len(self.migrations):
            raise sqlite3.DatabaseError(f"a newer wordrack wrote it (version {version})")
        if version < 1 and (version or database.execute("SELECT 1 FROM sqlite_master").fetchone()):
            raise sqlite3.DatabaseError(f"this is not a database of wordrack's {self.name}")
        for migration in self.migrations[version:]:
            for statement in migration:
                database.execute(statement)
        database.execute(f"PRAGMA user_version = {len(self.migrations)}")


def check_integrity(database: sqlite3.Connection) -> None:
    """This reads every page."""
    if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("the database is damaged")


def _is_as_left(path: Path) -> bool:
    try:
        return _memo(path).read_bytes() == _fingerprint(path)
    except OSError:
        return False


def _remember(path: Path) -> None:
    with suppress(OSError):  # without the memo it is only slower
        if not _is_as_left(path):
            _memo(path).parent.mkdir(parents=True, exist_ok=True)
            _memo(path).write_bytes(_fingerprint(path))


def _memo(path: Path) -> Path:
    return user_folder("cache") / f"{path.stem}.checked"


def _fingerprint(path: Path) -> bytes:
    status = path.stat()
    return ascii((status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)).encode()


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])
