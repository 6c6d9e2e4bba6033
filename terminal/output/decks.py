"""How decks and their cards are shown, and written for Anki."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from html import escape

from ...app.study import decks
from ...app.study.decks import Exported, Known
from ...base.errors import printable
from ...study import days
from ...study.quizzes import Definitions, Hooks, Quiz
from .columns import draw_bars
from .formats import Layout

STANDINGS = Layout(
    decks.STANDINGS,
    lambda it: it.name,
    ["Deck", "Cards", "New", "Due", "Asks for", "Words"],
    lambda it: list(map(str, it[:-1])),
    titled=True,
)


def draw_coming(coming: Mapping[date, int]) -> None:
    today = min(coming)
    counts = {days.name_of(day, today): count for day, count in coming.items()}
    draw_bars("Due in the next two weeks", counts)


def _cells(card: Known) -> list[str]:
    history = card.history
    due = "new" if history.due is None else str(days.day_of(history.due))
    return [card.question, " ".join(card.answers), due, str(history.right), str(history.wrong)]


KNOWN = Layout(
    decks.KNOWN,
    lambda card: " ".join(card.answers),
    ["Question", "Answers", "Due", "Right", "Wrong"],
    _cells,
    titled=True,
)


def write_anki(exported: Exported) -> int:
    """Anki knows a note by its front, so cards that have the same one become one note."""
    deck, quiz, cards = exported
    assert quiz
    backs = defaultdict(list)
    for card in cards:
        for word in card.answers:
            backs[_front(card.question, word, quiz)].append(_back(word, quiz))
    print("#separator:tab", "#html:true", f"#deck:{deck.name}", sep="\n")
    for front, answers in backs.items():
        print(front, "<br>".join(answers), sep="\t")
    return int(not backs)


def _front(question: str, word: str, quiz: Quiz) -> str:
    if isinstance(quiz, Definitions):
        return f"{_html(question)} ({len(word)})"
    return _html(quiz.alphabet.upper(question)) + " (hooks)" * isinstance(quiz, Hooks)


def _back(word: str, quiz: Quiz) -> str:
    front, back = map(_html, quiz.hooks(word))
    meaning = "" if isinstance(quiz, Definitions) else quiz.meanings.in_brief(word)
    hooked = f"{front} <b>{_html(quiz.alphabet.upper(word))}</b> {back}".strip()
    return f"{hooked} <i>{_html(meaning)}</i>" if meaning else hooked


def _html(text: str) -> str:
    """To Anki, a line that starts with # is a comment."""
    return "&#35;".join(escape(printable(part)) for part in text.split("#"))
