"""A sitting among 100,000 cards and a million reviews, beside a start with none; and a cardbox."""

import json
import os
import sqlite3
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from wordrack import Lexicon
from wordrack.study.cards import CARDS
from wordrack.study.days import DAY_SECONDS

from .timing import WORDRACK, cost, use_caches_in

CARD_COUNT, REVIEW_COUNT, BOX_COUNT = 100_000, 1_000_000, 50_000
STARTS = 7
SPREAD = 400 * DAY_SECONDS  # of the due times, of which a tenth have passed


def write_cardbox(path: Path, questions: list[str]) -> None:
    now, random = int(time.time()), Random(1)
    dues = (now + random.randrange(SPREAD) - SPREAD // 10 for _ in questions)
    rows = (
        (it.upper(), min(due, now) - SPREAD // 10, due)
        for it, due in zip(questions, dues, strict=True)
    )
    with closing(sqlite3.connect(path)) as box, box:
        box.execute(
            "CREATE TABLE questions (question, correct, incorrect, last_correct, cardbox,"
            " next_scheduled)"
        )
        box.executemany("INSERT INTO questions VALUES (?, 8, 2, ?, 5, ?)", rows)


def log_reviews() -> None:
    start = int(time.time()) - REVIEW_COUNT * 60
    rows = ((n % CARD_COUNT + 1, start + n * 60, n % 5 > 0) for n in range(REVIEW_COUNT))
    with CARDS.transaction(writing=True) as database:
        database.executemany("INSERT INTO reviews (card, moment, is_right) VALUES (?, ?, ?)", rows)


def sitting(words: dict[str, list[str]], *, to_the_end: bool = False) -> list[float]:
    """The milliseconds until the first question, and then from each last answer to the next."""
    command, start = [str(WORDRACK), "study", "--format", "jsonl"], time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        assert run.stdin
        assert run.stdout
        state = json.loads(run.stdout.readline())
        times = [time.perf_counter() - start]
        while to_the_end and not state["outcome"]:
            for word in words["".join(state["rows"][0]["cells"])]:
                start = time.perf_counter()
                print(word, file=run.stdin, flush=True)
                state = json.loads(run.stdout.readline())
            times.append(time.perf_counter() - start)
            assert "Right" in state["message"]
    return [seconds * 1000 for seconds in times]


def starts(empty: Path, *, is_touched: bool = False) -> tuple[float, float]:
    """With all the cards and with none, in turns."""
    full, times = os.environ["XDG_DATA_HOME"], []
    for _ in range(STARTS):
        if is_touched:
            CARDS.path().touch()
        [ours] = sitting({})
        os.environ["XDG_DATA_HOME"] = str(empty)
        times.append((ours, *sitting({})))
        os.environ["XDG_DATA_HOME"] = full
    ours, theirs = map(median, zip(*times, strict=True))
    return ours, theirs


def main(folder: Path) -> None:
    words = defaultdict(list)
    for word in Lexicon.load("en"):
        words["".join(sorted(word))].append(word)
    questions = Random(1).sample(sorted(words), CARD_COUNT)
    for number, start in enumerate(range(0, CARD_COUNT, BOX_COUNT)):
        write_cardbox(box := folder / f"{number}.db", questions[start : start + BOX_COUNT])
        seconds = cost([WORDRACK, "deck", "add", "all", "--from", box]).seconds
        print(f"a cardbox of {BOX_COUNT:,}, to {start:,} cards: {seconds:.2f} s")
    log_reviews()

    def report(title: str, ours: float, empty: float) -> None:
        print(f"{title}: {ours:.0f} ms, {ours - empty:.0f} more than an empty start's {empty:.0f}")

    report("the first question", *starts(folder / "empty"))
    report("after another program was there", *starts(folder / "empty", is_touched=True))
    _, *times = sitting(words, to_the_end=True)
    slow = quantiles(times, n=1000)[-1]
    print(f"{len(times):,} answers: {median(times):.1f} ms, 99.9% within {slow:.1f}")
    print(f"the slowest: {max(times):.1f} ms; the last, with the summary: {times[-1]:.1f}")
    print(f"deck list: {cost([WORDRACK, 'deck', 'list']).seconds:.2f} s")
    with CARDS.transaction(writing=True) as database:
        database.execute("UPDATE cards SET due = reviewed")
    report("with every card due", *starts(folder / "empty"))


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        use_caches_in(temporary)
        os.environ["XDG_DATA_HOME"] = os.environ["XDG_CONFIG_HOME"] = temporary
        if not CARDS.path().is_relative_to(temporary):
            sys.exit("it runs only on Linux, where it can keep away from your own cards")
        main(Path(temporary))
