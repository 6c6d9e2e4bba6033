import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date

import pytest
from helpers import as_user, refusal, write

from wordrack.app.stored.records import RECORDS, Result, record, standings
from wordrack.testing import run

GAME = Result("text-twist", "line", None, 90_000)


def play(keys, call=as_user):
    return call("play", "text-twist", "--dict", write("w.txt", "sin sustain"), stdin=keys)


def test_a_game_is_recorded_only_if_something_was_played():
    play("q\n")
    play("sin\n", call=run)
    assert (as_user("stats").status, RECORDS.path().exists()) == (1, False)
    play("sin\n")
    play("sin\nsustain\n")
    assert as_user("stats", "--format", "json").rows == [
        {
            "game": "text-twist",
            "mode": "line",
            "level": None,
            "played": 2,
            "won": None,
            "best": 580,
            "streak": 0,
        }
    ]


@pytest.mark.parametrize(("today", "streak"), [(1, 1), (3, 1), (4, 2), (5, 2), (6, 0)])
def test_the_streak_lasts_until_a_day_is_missed(today, streak):
    for day in (1, 3, 4):
        record(Result("text-twist", "line", None, 0, daily=date(2026, 3, day)))
    assert standings(date(2026, 3, today))[0].streak == streak


def test_games_that_end_at_once_are_all_kept():
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(record, [GAME] * 16))
    assert standings(date.today())[0].played == 16


def test_a_kill_during_a_write_loses_nothing():
    record(GAME)
    killed = """if True:
        import os
        from wordrack.app.stored.records import RECORDS
        with RECORDS.transaction(writing=True) as database:
            database.execute("PRAGMA cache_size = 1")
            database.execute("UPDATE games SET game = hex(randomblob(100000))")
            os._exit(9)
    """
    assert subprocess.run([sys.executable, "-c", killed]).returncode == 9
    assert RECORDS.path().with_name("records.sqlite3-journal").exists()
    record(GAME)
    assert [(row.game, row.played) for row in standings(date.today())] == [("text-twist", 2)]


def newer():
    with closing(sqlite3.connect(RECORDS.path())) as database:
        database.execute("PRAGMA user_version = 2")


def cut_short():
    write(RECORDS.path(), RECORDS.path().read_bytes()[:5000])


def overwritten():
    write(RECORDS.path(), "not a database at all, though long enough to look like one" * 9)


@pytest.mark.parametrize("spoil", [newer, cut_short, overwritten])
def test_a_bad_database_is_reported_and_left_alone(spoil):
    record(GAME)
    spoil()
    before = RECORDS.path().read_bytes()
    result = play("sin\n")
    assert (result.status, result.stdout.endswith("Thanks for playing!\n")) == (0, True)
    assert "not recorded" in result.stderr
    assert "left as it is" in refusal(as_user("stats"))
    assert RECORDS.path().read_bytes() == before


@pytest.mark.parametrize("column", ["game", "mode", "level", "thousandths", "won", "daily"])
def test_a_blob_is_reported(column):
    record(GAME)
    with closing(sqlite3.connect(RECORDS.path())) as database, database:
        database.execute(f"UPDATE games SET {column} = x'ff00'")
    assert "game 1 holds a value of the wrong kind" in refusal(as_user("stats", "--format", "json"))


def test_only_the_first_daily_counts():
    daily = "play", "text-twist", "--daily", "--dict", write("w.txt", "sin sustain")
    as_user(*daily, stdin="sin\n")
    assert "only the first daily" in as_user(*daily, stdin="sin\nsustain\n").stderr
    [row] = standings(date.today())
    assert (row.spread, row.streak) == ({90_000: 1}, 1)


def test_a_stamp_amends_its_own_record_and_no_other():
    stamp = record(GAME)
    record(GAME)
    assert record(Result("text-twist", "line", None, 250_000), stamp) == stamp
    record(Result("text-twist", "line", None, 1000), "from another machine")
    assert standings(date.today())[0].spread == {1000: 1, 90_000: 1, 250_000: 1}


def bars(*scores):
    for score in scores:
        record(Result("mine", "turns", "easy", int(score * 1000)))
    lines = as_user("stats", "mine").stdout.partition("Scores (turns, easy)\n")[2].splitlines()
    return [(line.partition(" │")[0].strip(), line.count("█")) for line in lines]


@pytest.mark.parametrize(
    ("scores", "drawn"),
    [
        ([4, 4, 2], [("4", 40), ("3", 0), ("2", 20)]),
        ([0], [("0", 40)]),
        ([1.5, 0.5], [("1.5", 40), ("1", 0), ("0.5", 40)]),
    ],
)
def test_a_bar_for_each_score(scores, drawn):
    assert bars(*scores) == drawn


def test_a_wide_spread_has_round_ranges():
    drawn = bars(-90, 340, 399, 1500)
    assert (drawn[0], drawn[-3], drawn[-1]) == (
        ("1400 to 1599", 20),
        ("200 to 399", 40),
        ("-200 to -1", 20),
    )


def test_the_stats_of_one_game():
    record(GAME)
    record(Result("words-with-friends", "computer", "easy", 2500, won=True))
    [row] = as_user("stats", "wwf", "--format", "json").rows
    assert (row["won"], row["scores"]) == (1, [{"score": 2.5, "games": 1}])
    assert as_user("stats", "wordle").status == 1
    assert 'did you mean "wordle"' in refusal(as_user("stats", "wordel"))
