"""What a player is told after a card, and after a sitting."""

from collections.abc import Iterator
from textwrap import shorten

from ..base.errors import counted, option
from . import days
from .lesson import Graded, Lesson
from .quizzes import Quiz

NO_DECK = (
    "Make a deck, and `wordrack study` asks its cards. For a first one:\n"
    "  wordrack deck add sevens --length 7 --sort probability --top 100"
)
_LINE = 78  # characters, so that each answer keeps to one line of a small terminal
_LEAST_MEANING = 30
_MOST_MISSES, _MOST_DAYS = 8, 3


def feedback(graded: Graded) -> str:
    """The verdict, and each answer between its hooks, with its meaning."""
    asked, review, grade = graded
    quiz = asked.quiz
    if review.is_right:
        assert grade.after.due
        ahead = (days.day_of(grade.after.due) - days.day_of(review.moment)).days
        verdict = f"✓ Right. It comes back {'tomorrow' if ahead == 1 else f'in {ahead:,} days'}."
    elif guess := review.guess:
        fault = "another word" if guess in quiz.lexicon else "not valid"
        verdict = f"✗ Missed: {quiz.alphabet.upper(guess)} is {fault}. It comes back soon."
    else:
        verdict = "✗ Missed. It comes back soon."
    missed = [] if review.is_right else [it for it in asked.answers if it not in asked.found]
    return "\n".join([verdict, *_answer_lines(quiz, asked.answers, missed)])


def _answer_lines(quiz: Quiz, answers: list[str], missed: list[str]) -> Iterator[str]:
    hooks = [quiz.hooks(word) for word in answers]
    front_width, back_width = (max(map(len, side)) for side in zip(*hooks, strict=True))
    for word, (front, back) in zip(answers, hooks, strict=True):
        sign = "✗" if word in missed else " "
        hooked = f"{sign} {front:>{front_width}} {quiz.alphabet.upper(word)} {back:{back_width}}  "
        room = max(_LINE - len(hooked), _LEAST_MEANING)
        yield (hooked + shorten(quiz.meanings.in_brief(word), room, placeholder="…")).rstrip()


def summary(lesson: Lesson) -> str:
    """Of a sitting that has ended, or that is left now."""
    if not lesson.decks:
        return NO_DECK
    return "\n".join(filter(None, [*_what_was_learned(lesson), *_what_comes(lesson)]))


def _what_was_learned(lesson: Lesson) -> Iterator[str]:
    if not lesson.graded:
        yield "" if lesson.left else "Nothing is due now."
        return
    firsts = {it.grade.card: it for it in reversed(lesson.graded)}
    known = {it.grade.card for it in lesson.graded if it.review.is_right}
    learned = sum(it.grade.before.due is None and card in known for card, it in firsts.items())
    missed = [it for it in lesson.graded if not it.review.is_right and firsts[it.grade.card] is it]
    studied = f"You studied {counted(len(firsts), 'card')}, and knew {len(firsts) - len(missed):,}"
    yield f"{studied} at once." + f" You learned {counted(learned, 'new one')}." * bool(learned)
    if missed:
        shown = [it.asked.quiz.alphabet.upper(it.asked.card.question) for it in missed]
        more = len(shown) - _MOST_MISSES
        yield f"Missed: {' '.join(shown[:_MOST_MISSES])}" + f" and {more:,} more" * (more > 0)


def _what_comes(lesson: Lesson) -> Iterator[str]:
    today = days.day_of(days.now())
    counts = [f"{lesson.left:,} now"] if lesson.left else []
    for day, count in lesson.coming(_MOST_DAYS).items():
        name = days.name_of(day, today)
        lead = {"today": "later ", "tomorrow": ""}.get(name, "on ")
        counts.append(f"{count:,} {lead}{name}")
    if counts:
        yield f"Due next: {', '.join(counts)}."
    if lesson.has_more_new and not lesson.left:
        yield f"More new cards come tomorrow, or now with a higher {option('new')}."
    if count := len(lesson.unanswerable):
        yield f"Passed over {counted(count, 'card')} that the word list no longer answers."
