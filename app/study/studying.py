"""A sitting, as a front end drives it."""

from random import Random

from ...base.errors import InputError
from ...games.inputs import summary as first_paragraph
from ...study import days
from ...study.lesson import Lesson
from ...study.reports import summary
from ...study.sitting import Sitting
from ..playing.driven import DrivenGame
from ..workspace import Workspace
from .decks import shelf_of
from .lists import quiz_of, quizzes_of

_SLOW_CLOCK = 60 * 60  # seconds; less is no more than a clock being put right


class Studying(DrivenGame):
    """Of one deck, or of all."""

    name = "study"
    rules = first_paragraph(Sitting)

    def __init__(
        self, workspace: Workspace, deck: str | None, new_a_day: int, *, by_hand: bool
    ) -> None:
        shelf = shelf_of(workspace)
        with shelf.opened() as cards:
            decks = cards.decks() if deck is None else [cards.deck(deck)]
            last_review = cards.last_review()
        if len({deck.subject for deck in decks}) == 1:
            quizzes = {decks[0].subject: quiz_of(decks[0], workspace)}
        elif not (quizzes := quizzes_of(decks, workspace)) and decks:
            raise InputError("no deck has its word list")
        if last_review and last_review > days.now() + _SLOW_CLOCK:
            day = days.day_of(last_review)
            workspace.reporter.note(f"the clock is behind your last answer, given on {day}")
        decks = [deck for deck in decks if deck.subject in quizzes]
        self.subtitle = decks[0].name if len(decks) == 1 else "all decks"
        self.colours = workspace.settings.colours
        self.by_hand = by_hand
        self._lesson = Lesson(shelf, decks, quizzes, new_a_day)
        self._follow_the_card()
        self.drive(Sitting(self._lesson, Random()))

    def step(self, text: str) -> None:
        super().step(text)
        self._follow_the_card()

    def _follow_the_card(self) -> None:
        """Decks may be in different languages."""
        if asked := self._lesson.asked:
            self.alphabet = asked.quiz.alphabet

    def ending(self) -> str:
        return self.outcome.message if self.outcome else summary(self._lesson)
