"""Adding cards to a deck, from a search or from files."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...base.errors import InputError, counted, naming, option, quoted
from ...base.sheets import most
from ...lexicon.readers.entries import Entry
from ...rules.finder import Order
from ...study.cardbox import kind_of, read_cardbox
from ...study.cards import Deck
from ...study.quizzes import Anagrams, Definitions, Quiz
from ...study.schedule import History
from ..checking import check_inputs
from ..options import Options
from ..setups import with_saved
from ..workspace import Workspace
from .decks import shelf_of
from .lists import described, options_of, quiz_in, word_list_of
from .sources import bingos_in, entries_of, sorted_out

FIRST_DECK = "the 100 likeliest words of seven tiles"
_LONGEST_NAME = 60
_NEW = History()


class Wanted(NamedTuple):
    """The words are those of the files, or else of the search."""

    name: str
    ask: str | None = None
    rack: str | None = None
    files: Sequence[Path] = ()
    player: str | None = None
    order: Order | None = None
    span: slice = slice(None)


class Added(NamedTuple):
    deck: Deck
    cards: int
    had: int  # how many more were in the deck already


class _Candidate(NamedTuple):
    word: str  # by which it is filtered and sorted
    question: str
    history: History = _NEW


def add_to_deck(workspace: Workspace, wanted: Wanted) -> Added | None:
    """It is made if need be, unless nothing is found."""
    name, shelf = wanted.name.strip(), shelf_of(workspace)
    if not 0 < len(name) <= _LONGEST_NAME or not name.isprintable():
        raise InputError(f"a deck's name is 1 to {_LONGEST_NAME} printable characters")
    with shelf.opened() as cards:
        deck = cards.find_deck(name)
    files = sorted_out(wanted.files)
    if wanted.player is not None and not files.records:
        raise InputError(f"{option('player')} is for GCG records, given with {option('from')}")
    boxes = {path: _read(path) for path in files.cardboxes}
    kind = _kind(wanted.ask or (deck.kind if deck else None), boxes)
    given = workspace.given
    column = given.column if files.lists and not given.dictionary else None
    lists = {file.path: entries_of(file, workspace, column) for file in files.lists}
    if column:
        workspace = workspace.with_options(given._replace(column=None))
    if kind == Definitions.KIND:
        workspace = _with_own_meanings(workspace, lists, column)
    if deck:
        workspace = with_saved(
            workspace, options_of(deck)._replace(scores=workspace.options.scores)
        )
    word_list = word_list_of(workspace)
    _check_fits(deck, kind, word_list)
    check_inputs(workspace, wanted.rack)

    gatherer = _Gatherer(workspace, quiz_in(workspace, kind))
    if wanted.files:
        words = [word for entries in lists.values() for word, _, _ in entries]
        words += bingos_in(files.records, workspace, wanted.player)
        boxed = gatherer.boxed([row for rows in boxes.values() for row in rows])
        found = gatherer.picked([*boxed, *gatherer.listed(words)], wanted.order)[wanted.span]
    else:
        found = gatherer.searched(wanted)
    if not (histories := gatherer.histories(found)):
        return None
    with shelf.opened(writing=True) as cards:
        deck = cards.find_deck(name) or cards.new_deck(name, kind, word_list)
        _check_fits(deck, kind, word_list)
        count = cards.add(deck, histories)
    return Added(deck, count, len(histories) - count)


def add_first_deck(workspace: Workspace) -> None:
    sevens = workspace.with_options(Options(rules=("min-length=7", "max-length=7")))
    add_to_deck(sevens, Wanted("sevens", order="probability", span=slice(100)))


def _read(cardbox: Path) -> list[tuple[str, History]]:
    with naming(cardbox):
        return read_cardbox(cardbox)


def _kind(asked: str | None, boxes: Mapping[Path, list[tuple[str, History]]]) -> str:
    kind = asked or next(filter(None, map(kind_of, boxes)), None)
    for path, rows in boxes.items():
        own = kind_of(path)
        if kind == Definitions.KIND or own not in (None, kind):
            raise InputError(f"{path}: its cards ask for {own or 'words'}, and not for {kind}")
        if rows and not kind and not most(list(it) == sorted(it) for it, _ in rows):
            way_out = f"{option('ask')} says whether they are for anagrams or hooks"
            raise InputError(f"{path}: its questions are not alphagrams; {way_out}")
    return kind or Anagrams.KIND


def _with_own_meanings(
    workspace: Workspace, lists: Mapping[Path, list[Entry]], column: str | None
) -> Workspace:
    """A list that explains its words becomes the deck's own, or joins the one that was given."""
    given = workspace.given
    explained = [path for path in lists if any(meaning for _, meaning, _ in lists[path])]
    paths = [os.path.abspath(path) for path in explained]  # noqa: PTH100 (links are kept)
    if paths and not given.dictionary:
        given = given._replace(dictionary=paths.pop(0), column=column)
    return workspace.with_options(given._replace(also=(*paths, *given.also)))


def _check_fits(deck: Deck | None, kind: str, word_list: str) -> None:
    if deck and (deck.kind, deck.word_list) != (kind, word_list):
        own = f"asks for {deck.kind} from {described(deck)}"
        raise InputError(f"the deck {quoted(deck.name)} {own}; give these cards another name")


class _Gatherer:
    """Turns words into cards, and reports those of which nothing can be asked."""

    def __init__(self, workspace: Workspace, quiz: Quiz) -> None:
        self._workspace = workspace
        self._quiz = quiz
        self._strangers: dict[str, None] = {}  # which the word list lacks

    def searched(self, wanted: Wanted) -> list[_Candidate]:
        self._workspace.note_counts(wanted.order)
        order, span = wanted.order or "score", wanted.span
        words = self._workspace.finder().words(wanted.rack, order=order, top=span.stop)
        return [_Candidate(word, self._quiz.question(word)) for word in words[span]]

    def listed(self, entries: Iterable[str]) -> Iterator[_Candidate]:
        for entry in entries:
            yield from self._candidates(entry, _NEW, is_question=False)

    def boxed(self, rows: list[tuple[str, History]]) -> Iterator[_Candidate]:
        if count := sum(history.due is None for _, history in rows):
            new = "they are new here, with their counts"
            self._workspace.reporter.note(f"{counted(count, 'question')} had no box; {new}")
        for question, history in rows:
            yield from self._candidates(question, history, is_question=True)

    def _candidates(self, entry: str, history: History, *, is_question: bool) -> list[_Candidate]:
        """For anagrams, an alphagram stands for its words."""
        quiz, found = self._quiz, []
        with suppress(InputError):
            if not (is_question and isinstance(quiz, Anagrams)) and entry.strip() in quiz.lexicon:
                word = "".join(quiz.lexicon.language.spell(entry))
                found = [_Candidate(word, quiz.question(word), history)]
            elif isinstance(quiz, Anagrams):
                tiles = quiz.alphabet.read_rack(entry)
                if is_question or list(tiles) == sorted(tiles):
                    question = quiz.alphagram(tiles)
                    found = [_Candidate(it, question, history) for it in quiz.answers(question)]
        if not found:
            self._strangers[entry] = None
        return found

    def picked(self, found: list[_Candidate], order: Order | None) -> list[_Candidate]:
        """Those that pass the rules, in the files' order unless another is wanted."""
        self._workspace.note_counts(order)
        among = [each.word for each in found]
        words = self._workspace.finder().words(order=order or "alpha", among=among)
        ranks = {word: rank for rank, word in enumerate(words)}
        passing = [each for each in found if each.word in ranks]
        return sorted(passing, key=lambda each: ranks[each.word]) if order else passing

    def histories(self, found: list[_Candidate]) -> dict[str, History]:
        """By question, in order. Of several for one question, the latest holds."""
        histories: dict[str, History] = {}
        for _, question, history in found:
            known = histories.setdefault(question, history)
            if (history.reviewed or 0) > (known.reviewed or 0):
                histories[question] = history
        idle = [question for question in histories if not self._quiz.answers(question)]
        advice = f"; {option('source')} gives another"
        self._report(list(self._strangers), "entry", "entries", "that the word list lacks", advice)
        lack = self._workspace.meanings.lack
        self._report(idle, "word", "words", f"with {self._quiz.LACK}", f"; {lack}" if lack else "")
        for question in idle:
            del histories[question]
        return histories

    def _report(self, left_out: list[str], noun: str, plural: str, why: str, advice: str) -> None:
        if left_out:
            count, first = counted(len(left_out), noun, plural), quoted(left_out[0])
            self._workspace.reporter.note(f"left out {count} {why}, such as {first}{advice}")
