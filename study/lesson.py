"""The cards of one sitting: their order, their grades, and taking a grade back."""

from collections import Counter, deque
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

import attrs

from ..base.errors import InputError
from ..games.turns import Row
from . import days
from .cards import Card, Cards, Deck, Grade, Review, Shelf
from .quizzes import Quiz
from .schedule import graded

_CARDS_BEFORE_A_MISS = 5  # comes back


class _Waiting(NamedTuple):
    card: int
    due: int | None  # which changes if another sitting gets there first


@attrs.define
class Asked:
    card: Card
    quiz: Quiz
    rows: list[Row]
    answers: list[str]
    found: list[str] = attrs.field(factory=list)


class Graded(NamedTuple):
    asked: Asked
    review: Review
    grade: Grade


class Lesson:
    """What is due, and then new cards. A grade is stored before anything here shows it."""

    def __init__(
        self, shelf: Shelf, decks: Sequence[Deck], quizzes: Mapping[int, Quiz], new_a_day: int
    ) -> None:
        """The quizzes are by subject."""
        self._shelf, self.decks, self._quizzes = shelf, decks, quizzes
        self.graded: list[Graded] = []
        self.unanswerable: set[int] = set()  # cards that were passed over, as the list has changed
        with shelf.opened() as cards:
            today = days.day_of(now := days.now())
            day = days.start_of(today), days.start_of(today + timedelta(1))
            allowance = max(new_a_day - cards.count_started(decks, *day), 0)
            new = self._new_cards(cards, allowance + 1)
            self.has_more_new = len(new) > allowance
            self._waiting = deque([*map(_Waiting._make, cards.due(decks, now)), *new[:allowance]])
            self.asked = self._next(cards)

    def _new_cards(self, cards: Cards, most: int) -> list[_Waiting]:
        found: dict[_Waiting, None] = {}
        for card in cards.of(self.decks, only_new=True):
            if len(found) == most:
                break
            if self._quizzes[card.subject].answers(card.question):
                found[_Waiting(card.id, None)] = None
            else:
                self.unanswerable.add(card.id)
        return list(found)

    def _next(self, cards: Cards) -> Asked | None:
        while self._waiting:
            waiting = self._waiting.popleft()
            card = cards.card(waiting.card)
            if card and card.history.due == waiting.due:
                quiz = self._quizzes[card.subject]
                if answers := quiz.answers(card.question):
                    return Asked(card, quiz, quiz.rows(card.question), answers)
                self.unanswerable.add(card.id)
        return None

    @property
    def left(self) -> int:
        return len(self._waiting) + bool(self.asked)

    def grade(self, is_right: bool, guess: str | None = None) -> Graded:
        """Grade the card that is asked, and go on to the next."""
        assert self.asked
        review = Review(days.now(), is_right, guess)
        with self._shelf.opened(writing=True) as cards:
            card = cards.card(self.asked.card.id)  # another sitting may have graded it
            if card is None:
                raise InputError("this card has been removed; start again")
            grade = cards.grade(card, review, graded(card.history, is_right, review.moment))
        self.graded.append(Graded(self.asked, review, grade))
        if not is_right:
            self._waiting.insert(_CARDS_BEFORE_A_MISS, _Waiting(card.id, grade.after.due))
        with self._shelf.opened() as cards:
            self.asked = self._next(cards)
        return self.graded[-1]

    def take_back(self) -> None:
        """Undo the last grade, and ask its card again."""
        if not self.graded:
            raise InputError("there is no grade to take back")
        with self._shelf.opened(writing=True) as cards:
            cards.take_back(self.graded[-1].grade)
        asked = self.graded.pop().asked
        if self.asked:
            self._waiting.appendleft(_Waiting(self.asked.card.id, self.asked.card.history.due))
        self._waiting = deque(it for it in self._waiting if it.card != asked.card.id)
        self.asked = asked

    def coming(self, most_days: int) -> dict[date, int]:
        """How many cards fall due on each of the next days that have any."""
        counts: Counter[date] = Counter()
        with self._shelf.opened() as cards:
            for due, count in cards.coming(self.decks, days.now()):
                day = days.day_of(due)
                if day not in counts and len(counts) == most_days:
                    break
                counts[day] += count
        return counts
