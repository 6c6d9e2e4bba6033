"""Adding cards to a deck, from a search or from files."""

import os
from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ...base.errors import InputError, option, quoted
from ...base.sheets import most
from ...rules.finder import Order
from ...study.cardbox import kind_of
from ...study.cards import Deck
from ...study.quizzes import Anagrams, Definitions
from ...study.schedule import History
from ..checking import check_inputs
from ..options import Options
from ..setups import from_anywhere, with_saved
from ..workspace import Workspace
from .decks import shelf_of
from .gathering import Gatherer
from .lists import described, options_of, quiz_in, word_list_of
from .sources import Files, Listed, bingos_in, read_files

FIRST_DECK = "the 100 likeliest words of seven tiles"
_LONGEST_NAME = 60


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


def add_to_deck(workspace: Workspace, wanted: Wanted) -> Added | None:
    """It is made if need be, unless nothing is found."""
    name, shelf = wanted.name.strip(), shelf_of(workspace)
    if not 0 < len(name) <= _LONGEST_NAME or not name.isprintable():
        raise InputError(f"a deck's name is 1 to {_LONGEST_NAME} printable characters")
    with shelf.opened() as cards:
        deck = cards.find_deck(name)
    given = workspace.given
    column = None if given.dictionary else given.column
    files = read_files(wanted.files, workspace.encoding, column)
    if wanted.player is not None and not files.records:
        raise InputError(f"{option('player')} is for GCG records, given with {option('from')}")
    if column and files.lists:
        workspace = workspace.with_options(given._replace(column=None))
    kind = _kind(wanted.ask or (deck.kind if deck else None), files.cardboxes)
    if deck:
        workspace = _as_for(deck, workspace, kind)
    glossaries = [it for it in files.lists if it.has_meanings and kind == Definitions.KIND]
    workspace = _with_glossaries(workspace, glossaries, column, is_new=not deck)
    word_list = word_list_of(workspace)
    if not (histories := _gathered(workspace, wanted, kind, files, glossaries)):
        return None
    with shelf.opened(writing=True) as cards:
        before, deck = deck, cards.find_deck(name) or cards.new_deck(name, kind, word_list)
        if deck != before and (deck.kind, deck.word_list) != (kind, word_list):
            raise InputError(f"the deck {quoted(name)} has just been changed elsewhere; try again")
        cards.switch(deck, word_list)  # which may have gained a glossary
        count = cards.add(deck, histories)
    return Added(deck, count, len(histories) - count)


def _gathered(
    workspace: Workspace, wanted: Wanted, kind: str, files: Files, glossaries: list[Listed]
) -> dict[str, History]:
    check_inputs(workspace, wanted.rack)
    gatherer = Gatherer(workspace, quiz_in(workspace, kind))
    workspace.note_counts(wanted.order)
    if not wanted.files:
        found = gatherer.searched(wanted.rack, wanted.order, wanted.span.stop)
        return gatherer.histories(found[wanted.span])
    words = []
    for listed in files.lists:
        if listed in glossaries:  # loading it has reported all that was skipped
            words += [word for word in listed.words if word.strip() in workspace.lexicon]
        else:
            words += listed.words
            if listed.note:
                workspace.reporter.note(f"{listed.path}: {listed.note}")
    words += bingos_in(files.records, workspace, wanted.player)
    found = [*gatherer.boxed(chain(*files.cardboxes.values())), *gatherer.listed(words)]
    return gatherer.histories(gatherer.picked(found, wanted.order)[wanted.span])


def add_first_deck(workspace: Workspace) -> None:
    sevens = workspace.with_options(Options(rules=("min-length=7", "max-length=7")))
    add_to_deck(sevens, Wanted("sevens", order="probability", span=slice(100)))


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


def _as_for(deck: Deck, workspace: Workspace, kind: str) -> Workspace:
    """With the deck's own list, which the options must not contradict."""
    own = with_saved(workspace, options_of(deck)._replace(scores=workspace.options.scores))
    if (deck.kind, deck.word_list) != (kind, word_list_of(own)):
        fault = f"asks for {deck.kind} from {described(deck)}"
        raise InputError(f"the deck {quoted(deck.name)} {fault}; give these cards another name")
    return own


def _with_glossaries(
    workspace: Workspace, glossaries: list[Listed], column: str | None, *, is_new: bool
) -> Workspace:
    """A list that explains its words becomes a new deck's own, or joins the one that there is."""
    given, options = workspace.given, from_anywhere(workspace.options)
    paths = [os.path.abspath(it.path) for it in glossaries]  # noqa: PTH100 (links are kept)
    if paths and is_new and not given.dictionary:
        given = given._replace(dictionary=paths[0], column=column)
    more = (it for it in paths if it not in (given.dictionary, options.dictionary, *options.also))
    return workspace.with_options(given._replace(also=(*given.also, *dict.fromkeys(more))))
