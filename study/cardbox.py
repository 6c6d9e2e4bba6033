"""A Zyzzyva cardbox: an SQLite file, which is only read."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from ..base.errors import InputError, quoted
from .cards import LAST_MOMENT
from .days import DAY_SECONDS
from .schedule import EASIEST, HARDEST, History

_NUMBERS = "correct", "incorrect", "last_correct", "cardbox", "next_scheduled"
_KINDS = {"anagrams": "anagrams", "anagrams with hooks": "anagrams", "hooks": "hooks"}
_USUAL_DIFFICULTY = 5


def is_cardbox(data: bytes) -> bool:
    return data.startswith(b"SQLite format 3\0")


def kind_of(path: Path) -> str | None:
    """Only the file's name says what its questions ask for."""
    return _KINDS.get(path.stem.lower())


def read_cardbox(path: Path) -> list[tuple[str, History]]:
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as database:
            tables = "SELECT 1 FROM sqlite_master WHERE type = 'table' AND name LIKE 'questions'"
            if not database.execute(tables).fetchone():
                raise sqlite3.DatabaseError("it has no table of questions")
            rows = database.execute(f"SELECT question, {', '.join(_NUMBERS)} FROM questions")
            return [
                (str(question), _history(question, *row)) for question, *row in rows if question
            ]
    except sqlite3.Error as error:
        raise InputError(f"it cannot be read as a Zyzzyva cardbox: {error}") from None


def _history(question: str, *numbers: Any) -> History:
    """Its memory is estimated as Aerolith's WordVault does."""
    for name, number in zip(_NUMBERS, numbers, strict=True):
        if not (number is None or (isinstance(number, int) and -1 <= number <= LAST_MOMENT)):
            raise InputError(f"{name} cannot be {quoted(number)}, as it is for {quoted(question)}")
    right, wrong, last_right, box, due = (-1 if it is None else it for it in numbers)
    history = History(right=max(right, 0), wrong=max(wrong, 0))
    if box < 0 or due < 0:
        return history
    history = history._replace(due=due, reviewed=last_right if last_right > 0 else None)
    # Box 0 holds what was missed since, so the time from its last right answer shows no memory.
    if box == 0 or not 0 < last_right < due:
        return history
    difficulty = _USUAL_DIFFICULTY + history.wrong - history.right / 2
    return history._replace(
        stability=(due - last_right) / DAY_SECONDS,
        difficulty=min(max(difficulty, EASIEST), HARDEST),
    )
