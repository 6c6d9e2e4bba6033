"""A sitting: the game that asks a lesson's cards."""

from random import Random

from ..base.errors import InputError, counted
from ..games.turns import Outcome, Row, TurnGame, View
from .lesson import Asked, Lesson
from .quizzes import Anagrams
from .reports import feedback, summary

_GIVE_UP, _SHUFFLE, _UNDO = "?", "/shuffle", "/undo"
_BUTTONS = {_GIVE_UP: "Give up", _SHUFFLE: "Shuffle", _UNDO: "Undo"}


class Sitting(TurnGame):
    """Type each answer. A word that is not valid is a miss."""

    def __init__(self, lesson: Lesson, random: Random) -> None:
        self._lesson = lesson
        self._random = random

    def play(self, text: str) -> str | None:
        lesson, asked = self._lesson, self._lesson.asked
        if text == _UNDO:
            lesson.take_back()
            return "The last grade is taken back."
        assert asked
        if text == _SHUFFLE:
            self._shuffle(asked)
            return None
        if text == _GIVE_UP:
            return feedback(lesson.grade(is_right=False))
        if text.startswith("/") or " " in text:
            raise InputError(f"type one answer, or one of {' '.join(self.view().buttons)}")
        word = asked.quiz.guess(text, asked.card.question)
        if word in asked.found:
            raise InputError(f"you have found {asked.quiz.alphabet.upper(word)} already")
        if word not in asked.answers:
            return feedback(lesson.grade(is_right=False, guess=word))
        if len(asked.found) + 1 == len(asked.answers):
            return feedback(lesson.grade(is_right=True))
        asked.found.append(word)
        return None

    def _shuffle(self, asked: Asked) -> None:
        if not isinstance(asked.quiz, Anagrams):
            raise InputError("only an anagram can be shuffled")
        tiles = list(before := asked.rows[0].cells)
        while tuple(tiles) == before and len(set(tiles)) > 1:
            self._random.shuffle(tiles)
        asked.rows = [Row(tiles)]

    def view(self) -> View:
        lesson, asked = self._lesson, self._lesson.asked
        if not asked:
            return View([], buttons={_UNDO: _BUTTONS[_UNDO]} if lesson.graded else {})
        quiz = asked.quiz
        task = quiz.task(len(asked.answers) - len(asked.found))
        found = quiz.alphabet.upper(" ".join(asked.found))
        left = counted(lesson.left, "card") + " left"
        left += "; this one is new" * (asked.card.history.due is None)
        buttons = dict(_BUTTONS)
        if not isinstance(quiz, Anagrams):
            del buttons[_SHUFFLE]
        status = f"{task}{f'   Found: {found}' if found else ''}\n{left}"
        length = len(asked.rows[-1].cells) if quiz.FILLS_A_ROW else None
        return View(asked.rows, status=status, length=length, buttons=buttons)

    def outcome(self) -> Outcome | None:
        lesson = self._lesson
        if lesson.asked:
            return None
        return Outcome(
            score=sum(it.review.is_right for it in lesson.graded), message=summary(lesson)
        )
