"""The decks that there are: how each stands, all that is known of one, and changing one."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from ...base.errors import InputError, option
from ...study import days
from ...study.cards import CARDS, Card, Deck, Review, Shelf
from ...study.quizzes import Quiz
from ...study.schedule import History
from ..options import Options
from ..results.fields import Fields
from ..setups import with_saved
from ..workspace import Workspace
from .lists import described, options_of, quiz_in, quiz_of, quizzes_of, word_list_of

_DAYS_AHEAD = 14


def shelf_of(workspace: Workspace) -> Shelf:
    return Shelf(CARDS._replace(in_memory=not workspace.keeps_records))


def has_decks(workspace: Workspace) -> bool:
    with shelf_of(workspace).opened() as cards:
        return bool(cards.decks())


class Standing(NamedTuple):
    name: str
    cards: int
    new: int
    due: int
    ask: str
    word_list: str
    coming: dict[date, int]  # the cards for each day from today, with what is overdue


STANDINGS = Fields(Standing._fields, lambda it: it._replace(coming=list(it.coming.values())))


def standings(workspace: Workspace) -> tuple[list[Standing], dict[date, int]]:
    """Each deck's, and what is coming in all, where a card that decks share counts once."""
    with shelf_of(workspace).opened() as cards:
        decks = {deck: list(cards.of([deck])) for deck in cards.decks()}
    quizzes, now = quizzes_of(list(decks), workspace), days.now()
    horizon = days.start_of(days.day_of(now) + timedelta(_DAYS_AHEAD))
    found, every = [], dict[int, int]()
    for deck, own in decks.items():
        quiz = quizzes.get(deck.subject)
        near = (card for card in own if (card.history.due or now) < horizon)
        asked = [card for card in near if not quiz or quiz.answers(card.question)]
        dues = {card.id: card.history.due for card in asked if card.history.due is not None}
        counts = len(own), len(asked) - len(dues), sum(due <= now for due in dues.values())
        found.append(Standing(deck.name, *counts, deck.kind, described(deck), _by_day(dues, now)))
        every |= dues
    return found, _by_day(every, now)


def _by_day(dues: dict[int, int], now: int) -> dict[date, int]:
    today = days.day_of(now)
    counts = Counter(days.day_of(max(due, now)) for due in dues.values())
    return {day: counts[day] for day in (today + timedelta(n) for n in range(_DAYS_AHEAD))}


class Known(NamedTuple):
    """All that is known of a card."""

    question: str
    answers: list[str]
    history: History
    reviews: list[Review]


def _iso(moment: int | None) -> str | None:
    return None if moment is None else datetime.fromtimestamp(moment, UTC).isoformat()


def _values(card: Known) -> list[object]:
    history = card.history
    counts = _iso(history.due), history.right, history.wrong
    memory = _iso(history.reviewed), history.stability, history.difficulty
    reviews = [
        {"right": it.is_right, "guess": it.guess, "time": _iso(it.moment)} for it in card.reviews
    ]
    return [card.question, card.answers, *counts, *memory, reviews]


_COUNTS, _MEMORY = ("due", "right", "wrong"), ("reviewed", "stability", "difficulty")
KNOWN = Fields(["question", "answers", *_COUNTS, *_MEMORY, "reviews"], _values)


class Exported(NamedTuple):
    deck: Deck
    quiz: Quiz | None  # without its list, a deck still has its history
    cards: Iterator[Known]


def exported(workspace: Workspace, name: str, *, needs_words: bool) -> Exported:
    with shelf_of(workspace).opened() as cards:
        deck = cards.deck(name)
        own, reviews = list(cards.of([deck])), cards.reviews(deck)
    quiz = (
        quiz_of(deck, workspace) if needs_words else quizzes_of([deck], workspace).get(deck.subject)
    )

    def known(card: Card) -> Known:
        question = quiz.wording(card.question) if quiz else card.question
        answers = quiz.answers(card.question) if quiz else []
        return Known(question, answers, card.history, reviews.get(card.id, []))

    return Exported(deck, quiz, map(known, own))


def remove_deck(workspace: Workspace, name: str) -> Deck:
    shelf = shelf_of(workspace)
    with shelf.opened() as cards:
        cards.deck(name)  # so that a wrong name makes no file
    with shelf.opened(writing=True) as cards:
        cards.remove(deck := cards.deck(name))
    return deck


def switch_deck(workspace: Workspace, name: str) -> dict[Deck, int]:
    """Give the workspace's list to a deck, and so to all of its kind on its old list.

    Returns each of those, with the number of its cards that now have no answer.
    """
    if not any(workspace.given):
        raise InputError(f"name the new word list with {option('source')}")
    shelf = shelf_of(workspace)
    with shelf.opened() as cards:
        deck = cards.deck(name)
    workspace = with_saved(workspace, Options(language=options_of(deck).language))
    word_list, quiz = word_list_of(workspace), quiz_in(workspace, deck.kind)
    with shelf.opened(writing=True) as cards:
        cards.switch(deck, word_list)
        moved = {it: list(cards.of([it])) for it in cards.decks() if it.subject == deck.subject}
    return {it: sum(not quiz.answers(card.question) for card in moved[it]) for it in moved}
