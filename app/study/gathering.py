"""Words and questions as cards, with a report of those that cannot be asked."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ...base.errors import InputError, counted, option, quoted
from ...rules.finder import Order
from ...study.quizzes import Anagrams, Quiz
from ...study.schedule import History
from ..workspace import Workspace

_NEW = History()
_EXAMPLES = 3


class Candidate(NamedTuple):
    word: str  # by which it is filtered and sorted
    question: str
    history: History = _NEW


class Gatherer:
    def __init__(self, workspace: Workspace, quiz: Quiz) -> None:
        self._workspace = workspace
        self._quiz = quiz
        self._strangers: dict[str, None] = {}  # which the word list lacks

    def searched(self, rack: str | None, order: Order | None, top: int | None) -> list[Candidate]:
        words = self._workspace.finder().words(rack, order=order or "score", top=top)
        return [Candidate(word, self._quiz.question(word)) for word in words]

    def listed(self, entries: Iterable[str]) -> Iterator[Candidate]:
        for entry in entries:
            yield from self._noting(entry, self._of_word(entry, _NEW) or self._of_alphagram(entry))

    def boxed(self, rows: Iterable[tuple[str, History]]) -> Iterator[Candidate]:
        read = self._of_tiles if isinstance(self._quiz, Anagrams) else self._of_word
        for question, history in rows:
            yield from self._noting(question, read(question, history))

    def _noting(self, entry: str, found: list[Candidate]) -> list[Candidate]:
        if not found:
            self._strangers[entry] = None
        return found

    def _of_word(self, entry: str, history: History) -> list[Candidate]:
        lexicon = self._quiz.lexicon
        if entry.strip() not in lexicon:
            return []
        word = "".join(lexicon.language.spell(entry))
        return [Candidate(word, self._quiz.question(word), history)]

    def _of_alphagram(self, entry: str) -> list[Candidate]:
        found = self._of_tiles(entry, _NEW)
        return [it for it in found if it.question == self._quiz.alphabet.lower(entry.strip())]

    def _of_tiles(self, entry: str, history: History) -> list[Candidate]:
        quiz = self._quiz
        if isinstance(quiz, Anagrams):
            with suppress(InputError):
                question = quiz.alphabet.alphagram(quiz.alphabet.read_rack(entry))
                return [Candidate(word, question, history) for word in quiz.answers(question)]
        return []

    def picked(self, found: list[Candidate], order: Order | None) -> list[Candidate]:
        """Those that pass the rules, in the files' order unless another is wanted."""
        among = [each.word for each in found]
        words = self._workspace.finder().words(order=order or "alpha", among=among)
        ranks = {word: rank for rank, word in enumerate(words)}
        passing = [each for each in found if each.word in ranks]
        return sorted(passing, key=lambda each: ranks[each.word]) if order else passing

    def histories(self, found: list[Candidate]) -> dict[str, History]:
        """By question, in order. Of several for one question, the latest holds."""
        every: dict[str, History] = {}
        for _, question, history in found:
            known = every.setdefault(question, history)
            if (history.reviewed or 0) > (known.reviewed or 0):
                every[question] = history
        is_sure = isinstance(self._quiz, Anagrams)  # as each word is an answer
        histories = {it: every[it] for it in every if is_sure or self._quiz.answers(it)}
        self._report([question for question in every if question not in histories], histories)
        return histories

    def _report(self, idle: list[str], histories: dict[str, History]) -> None:
        note, lack = self._workspace.reporter.note, self._workspace.meanings.lack
        if strangers := list(self._strangers):
            count = counted(len(strangers), "entry", "entries")
            advice = f"{option('source')} gives another list"
            note(f"left out {count} that the word list lacks, {_such_as(strangers)}; {advice}")
        if idle:
            left_out = f"left out {counted(len(idle), 'word')} with {self._quiz.LACK}"
            note(f"{left_out}, {_such_as(idle)}" + f"; {lack}" * bool(lack))
        if unboxed := sum(it.due is None and it is not _NEW for it in histories.values()):
            note(f"took {counted(unboxed, 'question')} in no box for new, with the counts")


def _such_as(texts: list[str]) -> str:
    return f"such as {', '.join(map(quoted, texts[:_EXAMPLES]))}"
