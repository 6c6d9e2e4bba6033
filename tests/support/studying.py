"""Making decks and studying them through the command line."""

import shlex
import sqlite3
from contextlib import closing
from pathlib import Path

from helpers import as_user, write

WORDS = "act at cat cats cast dog god scat tab zoo"
DAY = 24 * 60 * 60


def deck(line):
    return as_user("deck", *shlex.split(line))


def add(line="d", words=WORDS):
    result = deck(f"add {line} --dict {write('w.txt', words)}")
    assert result.status == 0, result.stderr
    return result


def cards(name="d"):
    return {row["question"]: row for row in deck(f"export {name} --format json").rows}


def counts():
    rows = deck("list --format json").rows
    return {row["name"]: (row["cards"], row["new"], row["due"]) for row in rows}


def sit(turns="", line=""):
    """The state at the start and after each turn."""
    stdin = "".join(f"{turn}\n" for turn in turns.split())
    result = as_user("study", *line.split(), "--format", "jsonl", stdin=stdin)
    assert result.status == 0, result.stderr
    return result.rows


def asked(states):
    """Each state's question, or None once the sitting is over."""
    return [None if it["outcome"] else "".join(it["rows"][0]["cells"]) for it in states]


def cardbox(name, *rows):
    """Each row has a question, correct, incorrect, last_correct, cardbox and next_scheduled."""
    with closing(sqlite3.connect(name)) as box, box:
        box.execute(
            "CREATE TABLE questions (question varchar(16), correct integer, incorrect integer,"
            " streak integer, last_correct integer, difficulty integer, cardbox integer,"
            " next_scheduled integer)"
        )
        box.executemany("INSERT INTO questions VALUES (?, ?, ?, 1, ?, 50, ?, ?)", rows)
    return Path(name)
