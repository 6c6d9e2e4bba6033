"""The word list that a deck remembers: the options that name it, as one text."""

import codecs
import json
import os
from typing import Any

from ...base import defaults
from ...base.errors import InputError, option, quoted
from ...base.files import is_path
from ...base.user.database import DatabaseError
from ...lexicon.shipped import is_shipped
from ...study.cards import CARDS, Deck
from ...study.quizzes import QUIZZES, Quiz
from ..options import FLAGS, Options
from ..workspace import Workspace

_DEFAULTS = {"dictionary": defaults.DICTIONARY, "language": defaults.LANGUAGE, "encoding": "utf-8"}
_SEVERAL = "also", "excepted"
_FIELDS = (*_DEFAULTS, "column", *_SEVERAL)


def word_list_of(workspace: Workspace) -> str:
    """The same from any folder, and whether or not a default was spelt out.

    A name from the settings stays a name, so the cards follow it to another file.
    """
    options, language = workspace.given.over(workspace.settings.options), workspace.language
    lists = options.dictionary or defaults.DICTIONARY, *options.also, *options.excepted
    if options.column and is_shipped(lists[0]):
        raise InputError(f"{option('column')} is for a word list of your own")
    named = {
        "dictionary": options.dictionary and _from_anywhere(options.dictionary, workspace),
        "language": language.code if language.is_shipped else _whole(options.language or ""),
        "encoding": None if all(map(is_shipped, lists)) else codecs.lookup(workspace.encoding).name,
        "column": options.column,
        "also": [_from_anywhere(name, workspace) for name in options.also],
        "excepted": [_from_anywhere(name, workspace) for name in options.excepted],
    }
    usual = _DEFAULTS if language.is_english else _DEFAULTS | {"dictionary": ""}
    return json.dumps({key: it for key, it in named.items() if it and it != usual.get(key)})


def _from_anywhere(name: str, workspace: Workspace) -> str:
    if name in workspace.settings.dicts or is_shipped(name):
        return name
    is_named = not is_path(name) and name in workspace.registry.catalogue("dictionary")
    return name if is_named or not os.path.exists(os.path.expanduser(name)) else _whole(name)  # noqa: PTH110, PTH111


def _whole(name: str) -> str:
    path = os.path.abspath(os.path.expanduser(name))  # noqa: PTH100, PTH111 (links are kept)
    if not os.path.isfile(path) or path.startswith("/dev/"):  # noqa: PTH113
        raise InputError(f"{name}: a deck remembers its word list, so that must be a file")
    return path


def options_of(deck: Deck) -> Options:
    try:
        named = json.loads(deck.word_list)
        given: dict[str, Any] = {
            key: tuple(named[key]) if key in _SEVERAL else named[key] for key in named
        }
        texts = [text for key, it in given.items() for text in (it if key in _SEVERAL else [it])]
        is_sound = set(given) <= set(_FIELDS) and all(isinstance(text, str) for text in texts)
        if is_sound and deck.kind in QUIZZES:
            return Options(**given)
    except (TypeError, ValueError, LookupError):
        pass
    fault = f"the deck {quoted(deck.name)} is damaged"
    raise DatabaseError(f"{CARDS.path()}: {fault}; it was left as it is")


def described(deck: Deck) -> str:
    """Its list, and whatever other options go with that."""
    options = options_of(deck)._asdict()
    parts = [options.pop("dictionary") or ("" if options["language"] else defaults.DICTIONARY)]
    for key, value in options.items():
        values = value if key in _SEVERAL else [value] if value else []
        parts += [f"{FLAGS[key]} {each}" for each in values]
    return " ".join(filter(None, parts))


def quiz_in(workspace: Workspace, kind: str) -> Quiz:
    return QUIZZES[kind](workspace.lexicon, workspace.meanings)


def quiz_of(deck: Deck, workspace: Workspace) -> Quiz:
    """On the deck's own list, as that is now."""
    own = workspace.with_options(options_of(deck), keeps_defaults=False)
    own.knows_its_lists = True
    try:
        return quiz_in(own, deck.kind)
    except InputError as error:
        way_out = f"bring it back, with any {option('plugin')}, or name another with `deck switch`"
        raise InputError(
            f"the deck {quoted(deck.name)} lacks its list ({error}); {way_out}"
        ) from None


def quizzes_of(decks: list[Deck], workspace: Workspace) -> dict[int, Quiz]:
    """By subject. A list that cannot be read is reported, and has none."""
    quizzes = {}
    for subject, deck in {deck.subject: deck for deck in reversed(decks)}.items():
        try:
            quizzes[subject] = quiz_of(deck, workspace)
        except DatabaseError:
            raise
        except InputError as error:
            workspace.reporter.note(error)
    return quizzes
