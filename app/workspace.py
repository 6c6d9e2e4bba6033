"""What one run has loaded: the things that its options name."""

from contextlib import AbstractContextManager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from ..base import defaults
from ..base.errors import InputError
from ..lexicon.language import Language
from ..lexicon.lexicon import Lexicon
from ..lexicon.loading import Progress
from ..plugins.registry import Registry
from ..rules.finder import Finder
from ..rules.rule import Rule, letter_values, regex
from ..rules.scores.tables import Table
from .options import REGEX_OPTION, Options

if TYPE_CHECKING:
    from ..games.board import Board
    from ..games.game import Game


class Reporter(Protocol):
    """How a front end tells its user what is going on."""

    def note(self, message: object) -> None: ...

    def progress(self, title: str) -> AbstractContextManager[Progress]: ...


class Workspace:
    """Each thing is loaded when it is first used."""

    def __init__(
        self, registry: Registry, options: Options, reporter: Reporter, *, keeps_records: bool
    ) -> None:
        self.registry = registry
        self.options = options
        self.reporter = reporter
        self.keeps_records = keeps_records

    def with_options(self, options: Options) -> "Workspace":
        return Workspace(self.registry, options, self.reporter, keeps_records=self.keeps_records)

    @property
    def encoding(self) -> str:
        return self.options.encoding or defaults.ENCODING

    @cached_property
    def language(self) -> Language:
        named = self.options.language
        return Language.load(defaults.LANGUAGE if named is None else named)

    @cached_property
    def lexicon(self) -> Lexicon:
        return self.load(self.options.dictionary)

    def load(self, dictionary: str | None) -> Lexicon:
        with self.reporter.progress(Path(dictionary or defaults.DICTIONARY).name) as progress:
            lexicon = self.registry.lexicon(
                dictionary,
                language=self.language,
                encoding=self.encoding,
                column=self.options.column,
                progress=progress,
            )
        if lexicon.note:
            self.reporter.note(f"{dictionary}: {lexicon.note}")
        return lexicon

    @cached_property
    def table(self) -> "Table | None":
        """The score table, if one was asked for."""
        named = self.options.scores
        if named is None:
            return None
        return self.registry.scores(named, language=self.language, encoding=self.encoding)

    @cached_property
    def rules(self) -> list[Rule]:
        for name, _, letters in (text.partition("=") for text in self.options.rules):
            if name in ("contains", "without", "only"):
                for tile in self.language.alphabet.unmarked(letters):
                    advice = f"for that tile, write {tile}"
                    self.reporter.note(f"{name} takes its letters one by one; {advice}")
        return [self._rule(text) for text in self.options.rules]

    def _rule(self, text: str) -> Rule:
        name, _, value = text.partition("=")
        return regex(value) if name == REGEX_OPTION else self.registry.rule(text)

    def finder(self, *, needs_words: bool = True) -> Finder:
        rules = [*self.rules, letter_values(defaults.SCORES if self.table is None else self.table)]
        return Finder(self.lexicon if needs_words else Lexicon([], language=self.language), *rules)

    def game(self, name: str) -> "Game":
        """A game in this language, with these scores and rules."""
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

    def board(self, name: str) -> "Board":
        from ..plugins.toml_games import added_rules

        game = self.game(name)
        board = game.board
        if board is None:
            raise InputError(f"the game {name} has no board; `wordrack list games` shows which do")
        if rules := added_rules(game):
            listed = ", ".join(rules)
            self.reporter.note(f"the rules of {name} ({listed}) do not apply to plays on a board")
        return board
