"""What one run has loaded: the things that its options name."""

import os
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property, partial, reduce
from operator import or_, sub
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from ..base import defaults
from ..base.errors import InputError, unknown
from ..base.files import decode, is_path
from ..lexicon.language import Language
from ..lexicon.lexicon import Lexicon
from ..lexicon.loading import Progress
from ..lexicon.shipped import SHIPPED
from ..plugins.registry import OF_A_GAME, Registry
from ..rules.finder import Finder
from ..rules.rule import Rule, letter_values, regex, split
from ..rules.scores.tables import Table
from .options import REGEX_OPTION, Options
from .settings import OPTIONS, Settings

if TYPE_CHECKING:
    from ..board.board import Board
    from ..board.finder import MoveFinder
    from ..games.game import Game
    from .meanings import Meanings

_Loaded = TypeVar("_Loaded")
_NO_SETTINGS = Settings()
_UNBLAMED = nullcontext()


class SourceError(InputError):
    """A list, a table or a language cannot be loaded. The message may name the user's files."""


class Reporter(Protocol):
    """How a front end tells its user what is going on."""

    def note(self, message: object) -> None: ...

    def progress(self, title: str) -> AbstractContextManager[Progress]: ...


class Workspace:
    """Each thing is loaded when it is first used."""

    def __init__(
        self,
        registry: Registry,
        given: Options,
        reporter: Reporter,
        *,
        keeps_records: bool,
        settings: Settings = _NO_SETTINGS,
        in_letters: bool = False,
    ) -> None:
        self.registry = registry
        self.given = given
        self.settings = settings
        self.reporter = reporter
        self.keeps_records = keeps_records
        self.in_letters = in_letters
        self.knows_its_lists = False  # so what was skipped in one is told only if it has changed
        self._loaded: dict[object, Any] = {}  # shared with the workspaces made from this one
        self.options = _with_paths(given.over(settings.options), settings)

    def with_options(self, given: Options, *, keeps_defaults: bool = True) -> "Workspace":
        """As if these had been given. A saved game has its own defaults, not the settings'."""
        return self._with(
            given, self.settings if keeps_defaults else self.settings.without(OPTIONS)
        )

    def with_house_rules(self) -> "Workspace":
        """For a game on a board, where the rules that were given hold for every word formed."""
        rules = self.given.rules
        return (
            self.with_options(self.given._replace(rules=(), house_rules=rules)) if rules else self
        )

    def without(self, *keys: str) -> "Workspace":
        """As if these settings were not set. A recorded game, for one, has its own scores."""
        return self._with(self.given, self.settings.without(keys))

    def for_game(self, name: str) -> "Workspace":
        """With the words and the language that a game brings, where the player has given none."""
        settings = self.settings.for_game(name, *self.registry.own_sources(name))
        if name != defaults.GAME:  # a default table stands in for Scrabble's alone
            settings = settings.without(["scores"])
        in_letters = self.registry.game(name).in_letters
        if (settings, in_letters) == (self.settings, self.in_letters):
            return self
        return self._with(self.given, settings, in_letters)

    def _with(self, given: Options, settings: Settings, in_letters: bool = False) -> "Workspace":
        other = Workspace(
            self.registry,
            given,
            self.reporter,
            keeps_records=self.keeps_records,
            settings=settings,
            in_letters=in_letters or self.in_letters,
        )
        other._loaded = self._loaded
        return other

    def without_records(self) -> "Workspace":
        """For someone who neither sees nor adds to the user's records, stores and cards."""
        other = self._with(self.given, self.settings)
        other.keeps_records = False
        return other

    @cached_property
    def encoding(self) -> str:
        encoding = self.options.encoding or defaults.ENCODING
        with self._blaming("encoding"):
            decode(Path(), b"\n\n\n\n", encoding)
        return encoding

    @cached_property
    def language(self) -> Language:
        named = defaults.LANGUAGE if self.options.language is None else self.options.language
        language = self._once(named, lambda: self.registry.language(named), self._blaming("lang"))
        return language.in_letters if self.in_letters else language

    @cached_property
    def lexicon(self) -> Lexicon:
        def combine() -> Lexicon:
            return self._less_excepted(reduce(or_, map(self._load, self.options.also), self._main))

        return self._once((self.options._replace(rules=(), scores=None), self.language), combine)

    def without_names(self, words: Lexicon) -> Lexicon:
        """Those that the computer may play."""
        with self.reporter.progress("the computer's words") as progress:
            return self._once(words, lambda: words.without(words.names, progress))

    @cached_property
    def _main(self) -> Lexicon:
        if path := self.system_list:
            self.reporter.note(f"the words are the system's, from {path}")
        return self._load(self.options.dictionary, self.options.column, self._blaming("dict"))

    @cached_property
    def system_list(self) -> Path | None:
        """The one that stands in, where no list is named and none ships."""
        if self.options.dictionary is not None or self.language.is_english:
            return None
        from ..lexicon.system import system_list

        found = system_list(self.language)
        return found[0] if found else None

    def to_deal_from(self, name: str | None = None) -> Lexicon:
        """A shipped list, or the system's. House words are valid, but nobody must find them."""
        return self._less_excepted(self._load(name) if name else self._main)

    def no_counts(self, outcome: str) -> str:
        """What to say where nothing tells how common the words are."""
        from ..lexicon.frequencies import INSTALL

        advice = f"; `{INSTALL}` brings them" if self.language.wordfreq else ""
        return f"this list has no counts, so {outcome}{advice}"

    def note_counts(self, order: str | None) -> None:
        """Say what an order by commonness rests on, where that is in doubt."""
        if order != "common":
            return
        if remark := self.lexicon.origin.counts:
            self.reporter.note(f"the list's {remark}")
        if not self.lexicon.weights:
            self.reporter.note(self.no_counts("no word is commoner than another"))

    def _less_excepted(self, lexicon: Lexicon) -> Lexicon:
        return reduce(sub, self._excepted, lexicon)

    @cached_property
    def _excepted(self) -> list[Lexicon]:
        return [self._load(name) for name in self.options.excepted]

    def _load(
        self,
        name: str | None,
        column: str | None = None,
        blaming: AbstractContextManager[None] = _UNBLAMED,
    ) -> Lexicon:
        key = name, column, self.language, self.encoding
        return self._once(key, lambda: self._read(name, column), blaming)

    def _once(
        self,
        key: object,
        load: Callable[[], _Loaded],
        blaming: AbstractContextManager[None] = _UNBLAMED,
    ) -> _Loaded:
        if key not in self._loaded:
            try:
                with blaming:
                    self._loaded.setdefault(key, load())  # of two threads, the first wins
            except InputError as error:
                raise SourceError(str(error)) from error
        loaded: _Loaded = self._loaded[key]
        return loaded

    def _read(self, name: str | None, column: str | None) -> Lexicon:
        language, encoding, is_new = self.language, self.encoding, False

        def progress(done: int, total: int | None) -> None:
            nonlocal is_new
            is_new = True
            show_progress(done, total)

        title = name or self.system_list or defaults.DICTIONARY
        with self.reporter.progress(Path(title).name) as show_progress:
            self._check_name(name)
            lexicon = self.registry.lexicon(
                name, language=language, encoding=encoding, column=column, progress=progress
            )
        is_usual = self.knows_its_lists or name is None or name in self.settings.lists
        if (is_new or not is_usual) and lexicon.note:
            self.reporter.note(f"{title}: {lexicon.note}")
        return lexicon

    def _check_name(self, name: str | None) -> None:
        """The registry would refuse it too, but without suggesting the settings' names."""
        is_known = not name or name in SHIPPED or name.startswith(OF_A_GAME)
        if name and self.settings.dicts and not (is_known or is_path(name)):
            names = [*self.registry.catalogue("dictionary"), *self.settings.dicts]
            if name not in names and not os.path.isfile(name):  # noqa: PTH113 (this never raises)
                raise unknown("dictionary", name, names)

    @cached_property
    def table(self) -> "Table | None":
        """The score table, if one was asked for."""
        named, language, encoding = self.options.scores, self.language, self.encoding
        if named is None:
            return None
        load = partial(self.registry.scores, named, language=language, encoding=encoding)
        return self._once((named, language, encoding), load, self._blaming("scores"))

    def check_options(self) -> None:
        """Load all that the options name, so that any fault in them is raised."""
        self.finder(needs_words=self.options.dictionary is not None)

    def _blaming(self, key: str) -> AbstractContextManager[None]:
        is_set = key in self.settings.values and getattr(self.given, OPTIONS[key]) is None
        return self.settings.blamed(key) if is_set else _UNBLAMED

    @cached_property
    def meanings(self) -> "Meanings":
        from .meanings import Meanings

        return Meanings(self.lexicon, self.settings)

    def meaning(self, word: str) -> str:
        """One short line for a game to show, or "" if there is none."""
        return self.meanings.in_brief(word)

    @cached_property
    def rules(self) -> list[Rule]:
        return self._rules(self.options.rules)

    @cached_property
    def house_rules(self) -> list[Rule]:
        return self._rules(self.options.house_rules)

    def _rules(self, texts: tuple[str, ...]) -> list[Rule]:
        for name, _, letters in (text.partition("=") for text in texts):
            if name in ("contains", "without", "only"):
                for tile in self.language.alphabet.unmarked(letters):
                    advice = f"for that tile, write {tile}"
                    self.reporter.note(f"{name} takes its letters one by one; {advice}")
        return [self._rule(text) for text in texts]

    def _rule(self, text: str) -> Rule:
        name, _, value = text.partition("=")
        return regex(value) if name == REGEX_OPTION else self.registry.rule(text)

    def finder(self, *, needs_words: bool = True) -> Finder:
        rules = [*self.rules, letter_values(defaults.SCORES if self.table is None else self.table)]
        return Finder(self.lexicon if needs_words else Lexicon([], language=self.language), *rules)

    def game(self, name: str) -> "Game":
        """A game in this language, with these scores and rules. Ask `for_game(name)` for it."""
        from attrs import evolve

        from ..games.game import amended

        game = self.registry.game(name)
        board = game.board and game.board.in_language(self.language)
        table = self.table
        if board and table is not None:
            board = evolve(board, scores=table)
        elif board and board is not game.board:
            table = board.scores  # the game's own values are for another language
        game = amended(game, self.rules, None if table is None else letter_values(table))
        return evolve(game, board=board)

    def move_finder(self, name: str) -> "MoveFinder":
        """One serves all games on that board, since each would take 2 MB."""
        from ..board.finder import MoveFinder

        board = self.board(name)
        return self._once(
            (name, self.options, self.language), lambda: MoveFinder(self.lexicon, board)
        )

    def board(self, name: str) -> "Board":
        """A game's board with the house rules, among which is any rule that scores."""
        from ..plugins.toml_games import added_rules

        game = self.game(name)
        board: Board | None = game.board
        if board is None:
            raise InputError(f"the game {name} has no board; `wordrack list games` shows which do")
        if rules := added_rules(game):
            fault = f"the rules of {name} ({', '.join(rules)}) do not apply to plays on a board"
            self.reporter.note(f"{fault}; those in `board = {{ rules = [...] }}` do")
        _, scoring = split(self.rules)
        return board.with_rules([*self.house_rules, *scoring])


def _with_paths(options: Options, settings: Settings) -> Options:
    """The options with a file for each list that the settings name."""

    def file_of(name: str) -> str:
        return settings.dicts.get(name, name)

    return options._replace(
        dictionary=options.dictionary and file_of(options.dictionary),
        also=tuple(map(file_of, options.also)),
        excepted=tuple(map(file_of, options.excepted)),
    )
