"""Finished games, and how a player stands in each."""

import sqlite3
from collections import defaultdict
from datetime import date, datetime, timedelta

import attrs

from ...base.errors import InputError
from ...base.points import to_score
from ...base.user.database import Database
from ..results.fields import Fields, number

_GAMES = """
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
# Release 1.1 opens version 1 alone, so anything new goes into a database of its own.
RECORDS = Database("records", [[_GAMES]])

# SQLite lets another program put any kind of value in any column.
_FIND_STRAY = """
SELECT id FROM games WHERE typeof(game) != 'text' OR typeof(mode) != 'text'
    OR typeof(level) NOT IN ('text', 'null') OR typeof(thousandths) != 'integer'
    OR typeof(won) NOT IN ('integer', 'null') OR typeof(daily) NOT IN ('text', 'null')
"""
_FIND_DAILY = "SELECT 1 FROM games WHERE daily = :daily AND game = :game"
_ADD = """
INSERT INTO games (finished, game, mode, level, thousandths, won, daily)
VALUES (:finished, :game, :mode, :level, :points, :won, :daily)
"""
_AMEND = """
UPDATE games SET mode = :mode, thousandths = :points, won = :won
WHERE finished = :finished AND game = :game
"""
_BEST = """
SELECT max(thousandths) FROM games
WHERE game = ? AND mode = ? AND level IS ? AND typeof(thousandths) = 'integer'
"""
_TALLIES = """
SELECT game, mode, level, thousandths, count(*), sum(won) FROM games
GROUP BY game, mode, level, thousandths ORDER BY game, mode, level, thousandths
"""


@attrs.frozen
class Result:
    game: str
    mode: str  # such as timed, line, turns, computer or human; scores compare only within one
    level: str | None
    points: int
    won: bool | None = None
    daily: date | None = None


def record(result: Result, stamp: str | None = None) -> str:
    """Returns the record's stamp. A game that has gone on gives that, and stays one record."""
    row = attrs.asdict(result) | {"daily": result.daily and result.daily.isoformat()}
    with RECORDS.transaction(writing=True) as database:
        if stamp and database.execute(_AMEND, row | {"finished": stamp}).rowcount:
            return stamp
        if result.daily and database.execute(_FIND_DAILY, row).fetchone():
            raise InputError(f"only the first daily {result.game} of a day counts")
        stamp = datetime.now().astimezone().isoformat()
        database.execute(_ADD, row | {"finished": stamp})
    return stamp


def best_points(game: str, mode: str, level: str | None) -> int | None:
    """The score to beat, if such a game has been recorded."""
    with RECORDS.transaction(writing=False) as database:
        best: int | None = database.execute(_BEST, (game, mode, level)).fetchone()[0]
    return best


@attrs.frozen
class Standing:
    game: str
    mode: str
    level: str | None
    spread: dict[int, int]  # how many games had each number of points, the lowest first
    won: int | None
    streak: int

    @property
    def played(self) -> int:
        return sum(self.spread.values())

    @property
    def best_points(self) -> int:
        return max(self.spread)


def _scores(row: Standing) -> list[dict[str, int | float]]:
    return [{"score": to_score(points), "games": games} for points, games in row.spread.items()]


STANDINGS = Fields(
    ["game", "mode", "level", "played", "won", "best", "streak"],
    lambda it: [it.game, it.mode, it.level, it.played, it.won, number(it.best_points), it.streak],
)
WITH_SCORES = STANDINGS.then(Fields(["scores"], lambda row: [_scores(row)]))


def standings(today: date) -> list[Standing]:
    with RECORDS.transaction(writing=False, checked=True) as database:
        if stray := database.execute(_FIND_STRAY).fetchone():
            raise sqlite3.DatabaseError(f"game {stray[0]} holds a value of the wrong kind")
        dailies = set(database.execute("SELECT game, daily FROM games WHERE daily IS NOT NULL"))
        tallies = database.execute(_TALLIES).fetchall()
    spreads: dict[tuple[str, str, str | None], dict[int, int]] = defaultdict(dict)
    wins: dict[tuple[str, str, str | None], int] = {}
    for game, mode, level, points, count, won in tallies:
        spreads[kind := (game, mode, level)][points] = count
        if won is not None:
            wins[kind] = wins.get(kind, 0) + won
    return [
        Standing(*kind, spread, wins.get(kind), _streak(kind[0], dailies, today))
        for kind, spread in spreads.items()
    ]


def dailies_of(day: date) -> set[str]:
    """The games whose puzzle of that day is recorded."""
    with RECORDS.transaction(writing=False) as database:
        rows = database.execute("SELECT game FROM games WHERE daily = ?", [day.isoformat()])
        return {game for (game,) in rows}


def _streak(game: str, dailies: set[tuple[str, str]], today: date) -> int:
    """The days in a row up to today. Today's puzzle may be yet to play."""
    last = today if (game, today.isoformat()) in dailies else today - timedelta(1)
    days = 0
    while (game, (last - timedelta(days)).isoformat()) in dailies:
        days += 1
    return days
