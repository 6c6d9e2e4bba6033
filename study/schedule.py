"""What is known of a card, and what an answer makes of that. The model of memory is FSRS."""

from datetime import UTC, datetime, time
from typing import NamedTuple

import fsrs

from .days import day_of, start_of

EASIEST, HARDEST = 1, 10


class History(NamedTuple):
    """Its times are Unix seconds."""

    due: int | None = None  # a card without one is new
    right: int = 0
    wrong: int = 0
    reviewed: int | None = None  # the last time
    started: int | None = None  # when it was asked here as a new card
    stability: float | None = None  # the days until it is 90% likely to be recalled
    difficulty: float | None = None


def graded(history: History, is_right: bool, now: int) -> History:
    """A miss is due at once, and a right answer at the start of some later day."""
    reviewed = max(now, history.reviewed or now)  # a clock may have been set back
    card = fsrs.Card(card_id=0)
    if history.stability and history.reviewed:
        card.stability, card.difficulty = history.stability, history.difficulty
        card.last_review = _whole_day(history.reviewed)
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    rating = fsrs.Rating.Good if is_right else fsrs.Rating.Again
    card, _ = scheduler.review_card(card, rating, _whole_day(reviewed))
    return History(
        due=start_of(card.due.date()) if is_right else now,
        right=history.right + is_right,
        wrong=history.wrong + (not is_right),
        reviewed=reviewed,
        started=now if history.due is None else history.started,
        stability=card.stability,
        difficulty=card.difficulty,
    )


def _whole_day(moment: int) -> datetime:
    """To FSRS, this evening and tomorrow morning would be no days apart."""
    return datetime.combine(day_of(moment), time(), UTC)
