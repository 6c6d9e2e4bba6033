"""Recording a game among many, beside reading the database through before each write."""

import os
import sys
import time
from collections.abc import Callable
from statistics import median
from tempfile import TemporaryDirectory

from wordrack.app.stored.records import RECORDS, Result, record
from wordrack.app.stored.stores import Keeper

GAMES, KEYS, PASSES = 200_000, 10_000, 50
GAME = Result("wordle", "turns", "medium", 4000, won=True)


def checked_record() -> None:
    with RECORDS.transaction(writing=False, checked=True):
        pass
    record(GAME)


def milliseconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return (time.perf_counter() - start) * 1000


def turn_with_a_store(name: str, keys: int) -> Callable[[], None]:
    keeper = Keeper(name, in_memory=False)
    with keeper.turn(None):
        keeper.store.update({f"word {number}": [number, "x" * 60] for number in range(keys)})

    def turn() -> None:
        with keeper.turn(None):
            keeper.store["turns"] = keeper.store.get("turns", 0) + 1

    return turn


def main() -> None:
    record(GAME)
    with RECORDS.transaction(writing=True) as database:
        [(_, *row)] = database.execute("SELECT * FROM games")
        database.executemany("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", [row] * GAMES)
    jobs = {
        "a record, with the check": checked_record,
        "a record": lambda: record(GAME),
        "a turn, with an empty store": turn_with_a_store("small", 0),
        f"a turn, with {KEYS:,} keys": turn_with_a_store("large", KEYS),
    }
    passes = [list(map(milliseconds, jobs.values())) for _ in range(PASSES)]
    for name, times in zip(jobs, zip(*passes, strict=True), strict=True):
        print(f"{name:28} {median(times):6.1f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = os.environ["XDG_CACHE_HOME"] = folder
        if not RECORDS.path().is_relative_to(folder):
            sys.exit("it runs only on Linux, where it can keep away from your own records")
        main()
