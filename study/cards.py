"""The database of decks, cards and reviews."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ..base.errors import InputError, quoted, unknown
from ..base.user.database import Database
from .schedule import History

LAST_MOMENT = 100_000_000_000  # in the year 5138, so that any date can be worked out

# SQLite tests each CHECK when it looks for damage, and text is never BETWEEN numbers.
_SUBJECTS = """
CREATE TABLE subjects (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    word_list TEXT NOT NULL,
    UNIQUE (kind, word_list)
)
"""
_DECKS = """
CREATE TABLE decks (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE CHECK (typeof(name) = 'text'),
    subject INTEGER NOT NULL REFERENCES subjects
)
"""
_CARDS = f"""
CREATE TABLE cards (
    id INTEGER PRIMARY KEY,
    subject INTEGER NOT NULL REFERENCES subjects,
    question TEXT NOT NULL CHECK (typeof(question) = 'text'),
    due INTEGER CHECK (due BETWEEN 0 AND {LAST_MOMENT}),
    rights INTEGER NOT NULL CHECK (typeof(rights) = 'integer'),
    wrongs INTEGER NOT NULL CHECK (typeof(wrongs) = 'integer'),
    reviewed INTEGER CHECK (reviewed BETWEEN 0 AND {LAST_MOMENT}),
    started INTEGER,
    stability REAL CHECK (stability BETWEEN 0 AND {LAST_MOMENT}),
    difficulty REAL CHECK (difficulty BETWEEN 1 AND 10),
    UNIQUE (subject, question)
)
"""
_PLACES = """
CREATE TABLE places (
    id INTEGER PRIMARY KEY,
    deck INTEGER NOT NULL REFERENCES decks,
    card INTEGER NOT NULL REFERENCES cards,
    UNIQUE (card, deck)
)
"""
_REVIEWS = f"""
CREATE TABLE reviews (
    id INTEGER PRIMARY KEY,
    card INTEGER NOT NULL REFERENCES cards,
    moment INTEGER NOT NULL CHECK (moment BETWEEN 0 AND {LAST_MOMENT}),
    is_right INTEGER NOT NULL,
    guess TEXT,
    is_undone INTEGER NOT NULL DEFAULT 0
)
"""
_BY_DUE = "CREATE INDEX cards_by_due ON cards (due)"
CARDS = Database("cards", [[_SUBJECTS, _DECKS, _CARDS, _PLACES, _REVIEWS, _BY_DUE]])

_HISTORY = "due, rights, wrongs, reviewed, started, stability, difficulty"
_CARD = f"cards.id, subject, question, {_HISTORY}"
_SET_HISTORY = f"UPDATE cards SET ({_HISTORY}) = (?, ?, ?, ?, ?, ?, ?) WHERE id = ?"
_ADD_CARD = f"""
INSERT INTO cards (subject, question, {_HISTORY}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
ON CONFLICT (subject, question) DO UPDATE SET
    due = excluded.due, reviewed = excluded.reviewed,
    rights = max(rights, excluded.rights), wrongs = max(wrongs, excluded.wrongs),
    stability = excluded.stability, difficulty = excluded.difficulty
WHERE due IS NULL OR (excluded.due IS NOT NULL AND excluded.reviewed > ifnull(reviewed, 0))
"""
_ADD_PLACE = """
INSERT OR IGNORE INTO places (deck, card)
SELECT ?, id FROM cards WHERE subject = ? AND question = ?
"""
_ADD_REVIEW = "INSERT INTO reviews (card, moment, is_right, guess) VALUES (?, ?, ?, ?)"
_READ_DECKS = """
SELECT decks.id, name, subject, kind, word_list FROM decks JOIN subjects ON subjects.id = subject
ORDER BY decks.id
"""


class Deck(NamedTuple):
    id: int
    name: str
    subject: int  # stands for its kind and its word list; decks of one subject share cards
    kind: str
    word_list: str


class Card(NamedTuple):
    id: int
    subject: int
    question: str
    history: History


class Review(NamedTuple):
    moment: int
    is_right: bool
    guess: str | None = None  # the word that made it a miss


class Grade(NamedTuple):
    """A review, and what is needed to take it back."""

    id: int
    card: int
    before: History
    after: History


class Shelf(NamedTuple):
    """Where the cards are kept."""

    database: Database

    @contextmanager
    def opened(self, *, writing: bool = False) -> Iterator["Cards"]:
        with self.database.transaction(writing=writing) as connection:
            yield Cards(connection)


class Cards:
    """All decks and cards, for the length of one transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._run = connection.execute

    def decks(self) -> list[Deck]:
        return list(map(Deck._make, self._run(_READ_DECKS)))

    def find_deck(self, name: str) -> Deck | None:
        return next((it for it in self.decks() if it.name.casefold() == name.casefold()), None)

    def deck(self, name: str) -> Deck:
        if deck := self.find_deck(name):
            return deck
        if names := [deck.name for deck in self.decks()]:
            raise unknown("deck", name, names)
        raise InputError(f"no deck named {quoted(name)}; there are none yet")

    def new_deck(self, name: str, kind: str, word_list: str) -> Deck:
        self._run("INSERT OR IGNORE INTO subjects VALUES (NULL, ?, ?)", (kind, word_list))
        subject = self._subject(kind, word_list)
        self._run("INSERT INTO decks VALUES (NULL, ?, ?)", (name, subject))
        return self.deck(name)

    def _subject(self, kind: str, word_list: str) -> int | None:
        query = "SELECT id FROM subjects WHERE kind = ? AND word_list = ?"
        return next((id for (id,) in self._run(query, (kind, word_list))), None)

    def add(self, deck: Deck, histories: Mapping[str, History]) -> int:
        """Returns how many questions it lacked. Of a card's two histories, the later one holds."""
        cards = ((deck.subject, question, *it) for question, it in histories.items())
        self._connection.executemany(_ADD_CARD, cards)
        places = ((deck.id, deck.subject, question) for question in histories)
        return self._connection.executemany(_ADD_PLACE, places).rowcount

    def remove(self, deck: Deck) -> None:
        self._run("DELETE FROM places WHERE deck = ?", [deck.id])
        self._run("DELETE FROM decks WHERE id = ?", [deck.id])

    def switch(self, deck: Deck, word_list: str) -> None:
        """Give its subject another word list."""
        other = self._subject(deck.kind, word_list)
        if other == deck.subject:
            return
        is_studied = (
            "SELECT 1 FROM cards WHERE subject = ? AND (due IS NOT NULL OR rights + wrongs)"
        )
        if self._run(is_studied, [other]).fetchone():
            raise InputError(f"that list has a history of {deck.kind} already, which would be lost")
        if twin := next((it for it in self.decks() if it.subject == other), None):
            raise InputError(f"the deck {quoted(twin.name)} has that list; remove it first")
        others_cards = "SELECT id FROM cards WHERE subject = ?"
        self._run(f"DELETE FROM reviews WHERE card IN ({others_cards})", [other])  # all undone
        self._run("DELETE FROM cards WHERE subject = ?", [other])
        self._run("DELETE FROM subjects WHERE id = ?", [other])
        self._run("UPDATE subjects SET word_list = ? WHERE id = ?", (word_list, deck.subject))

    def card(self, id: int) -> Card | None:
        return next(self._cards(f"SELECT {_CARD} FROM cards WHERE id = ?", id), None)

    def of(self, decks: Sequence[Deck], *, only_new: bool = False) -> Iterator[Card]:
        """In the order in which they were added. One that two decks share comes twice."""
        where = f"deck IN ({_ids(decks)}){' AND due IS NULL' * only_new}"
        join = "places CROSS JOIN cards ON cards.id = card"  # CROSS fixes the order of the loops
        return self._cards(f"SELECT {_CARD} FROM {join} WHERE {where} ORDER BY places.id")

    def _cards(self, query: str, *values: int) -> Iterator[Card]:
        for id, subject, question, *history in self._run(query, values):
            yield Card(id, subject, question, History._make(history))

    def due(self, decks: Sequence[Deck], now: int) -> list[tuple[int, int]]:
        """The number and the due time of each card that is due, the longest overdue first."""
        query = f"SELECT id, due FROM cards WHERE due <= ? AND {_in(decks)} ORDER BY due"
        return self._run(query, [now]).fetchall()

    def coming(self, decks: Sequence[Deck], now: int) -> Iterator[tuple[int, int]]:
        """Each later due time, in order, with how many cards have it."""
        where = f"due > ? AND {_in(decks)}"
        query = f"SELECT due, count(*) FROM cards WHERE {where} GROUP BY due ORDER BY due"
        return self._run(query, [now])

    def count_started(self, decks: Sequence[Deck], start: int, end: int) -> int:
        query = f"SELECT count(*) FROM cards WHERE started >= ? AND started < ? AND {_in(decks)}"
        count: int = self._run(query, (start, end)).fetchone()[0]
        return count

    def grade(self, card: Card, review: Review, after: History) -> Grade:
        self._run(_SET_HISTORY, (*after, card.id))
        logged = self._run(_ADD_REVIEW, (card.id, *review)).lastrowid
        assert logged
        return Grade(logged, card.id, card.history, after)

    def take_back(self, grade: Grade) -> None:
        card = self.card(grade.card)
        if not card or card.history != grade.after:
            raise InputError("that card has been graded again since, elsewhere")
        self._run(_SET_HISTORY, (*grade.before, grade.card))
        self._run("UPDATE reviews SET is_undone = 1 WHERE id = ?", [grade.id])

    def last_review(self) -> int | None:
        query = "SELECT moment FROM reviews ORDER BY id DESC"
        return next((moment for (moment,) in self._run(query)), None)

    def reviews(self, deck: Deck) -> dict[int, list[Review]]:
        """By card, the oldest first."""
        where = "NOT is_undone AND card IN (SELECT card FROM places WHERE deck = ?)"
        query = f"SELECT card, moment, is_right, guess FROM reviews WHERE {where} ORDER BY id"
        found = defaultdict(list)
        for card, moment, is_right, guess in self._run(query, [deck.id]):
            found[card].append(Review(moment, bool(is_right), guess and str(guess)))
        return found


def _ids(decks: Sequence[Deck]) -> str:
    return ", ".join(str(int(deck.id)) for deck in decks)


def _in(decks: Sequence[Deck]) -> str:
    """The condition that a card is in one of these."""
    return f"EXISTS (SELECT 1 FROM places WHERE card = cards.id AND deck IN ({_ids(decks)}))"
