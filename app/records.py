"""Finished games, in a SQLite database in the user's data folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, datetime, timedelta
from pathlib import Path

import attrs

from ..base.errors import InputError
from ..base.folders import user_folder

SCHEMA_VERSION = 1
_SCHEMA = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    finished TEXT NOT NULL,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    level TEXT,
    thousandths INTEGER NOT NULL,
    won INTEGER,
    daily TEXT
)
"""
# SQLite lets another program put any kind of value in any column.
_FIND_STRAY = """
SELECT id FROM games WHERE typeof(game) != 'text' OR typeof(mode) != 'text'
    OR typeof(level) NOT IN ('text', 'null') OR typeof(thousandths) != 'integer'
    OR typeof(won) NOT IN ('integer', 'null') OR typeof(daily) NOT IN ('text', 'null')
"""
_WAIT_SECONDS = 30


@attrs.frozen
class Result:
    game: str
    mode: str  # such as timed, line, turns, computer or human; scores compare only within one
    level: str | None
    points: int
    won: bool | None = None
    daily: date | None = None


def database_path() -> Path:
    try:
        return user_folder("data") / "records.sqlite3"
    except OSError as error:
        raise InputError(f"records cannot be kept: {error}") from None


@contextmanager
def _transaction(*, writing: bool) -> Iterator[sqlite3.Connection | None]:
    """The checked database, or None if it holds nothing and nothing is to be written."""
    path = database_path()
    try:
        if writing:
            path.parent.mkdir(parents=True, exist_ok=True)
        elif not path.exists():
            yield None
            return
        with closing(
            sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)
        ) as database:
            database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            is_new = _check(database)
            if is_new and writing:
                database.execute(_SCHEMA)
                database.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
            yield None if is_new and not writing else database
            database.execute("COMMIT")
    except (sqlite3.Error, OSError, OverflowError, TypeError, ValueError) as error:
        raise InputError(f"{path}: {error}; it was left as it is") from None


def _check(database: sqlite3.Connection) -> bool:
    """Whether the database is new. One that cannot be trusted raises."""
    [version] = database.execute("PRAGMA user_version").fetchone()
    if version > SCHEMA_VERSION:
        raise sqlite3.DatabaseError(f"a newer wordrack wrote these records (version {version})")
    if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("the database is damaged")
    if version < 1 and database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise sqlite3.DatabaseError("this is not a database of wordrack's records")
    return bool(version < 1)


def record(result: Result) -> None:
    finished = datetime.now().astimezone().isoformat(timespec="seconds")
    daily = result.daily and result.daily.isoformat()
    row = finished, result.game, result.mode, result.level, result.points, result.won, daily
    with _transaction(writing=True) as database:
        assert database is not None
        database.execute(
            "INSERT INTO games (finished, game, mode, level, thousandths, won, daily) "
            "VALUES (?, ?, ?, ?, ?, ?, ?)",
            row,
        )


@attrs.frozen
class Standing:
    game: str
    mode: str
    level: str | None
    played: int
    won: int | None
    best_points: int
    streak: int


def standings(today: date) -> list[Standing]:
    with _transaction(writing=False) as database:
        if database is None:
            return []
        if stray := database.execute(_FIND_STRAY).fetchone():
            raise sqlite3.DatabaseError(f"game {stray[0]} holds a value of the wrong kind")
        dailies = set(database.execute("SELECT game, daily FROM games WHERE daily IS NOT NULL"))
        rows = database.execute(
            "SELECT game, mode, level, count(*), sum(won), max(thousandths) FROM games "
            "GROUP BY game, mode, level ORDER BY game, mode, level"
        )
        return [
            Standing(game, mode, level, played, won, best, _streak(game, dailies, today))
            for game, mode, level, played, won, best in rows
        ]


def best_points(game: str, mode: str, level: str | None) -> int | None:
    """The score to beat, if such a game has been recorded."""
    rows = (row for row in standings(date.today()) if row.game == game and row.mode == mode)
    return next((row.best_points for row in rows if row.level == level), None)


def _streak(game: str, dailies: set[tuple[str, str]], today: date) -> int:
    """The days in a row up to today. Today's puzzle may be yet to play."""
    last = today if (game, today.isoformat()) in dailies else today - timedelta(1)
    days = 0
    while (game, (last - timedelta(days)).isoformat()) in dailies:
        days += 1
    return days
