"""The words, language, scores and rules that a command's options choose."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple

from ..base.errors import InputError
from ..base.files import PathLike
from ..lexicon.alphabet import alphabet_of
from ..lexicon.language import Language
from ..lexicon.lexicon import Lexicon
from ..plugins.registry import Registry
from ..rules.finder import Finder
from ..rules.plan import Plan
from ..rules.rule import Rule, letter_values
from ..rules.scores.tables import Table
from ..terminal.output.messages import note, progress_bar

if TYPE_CHECKING:
    from ..games.board import Board
    from ..games.game import Game


class Trial(NamedTuple):
    """Marks a run by `wordrack.testing`, which sees only these plugins and records no game."""

    plugins: tuple[PathLike | ModuleType, ...]


class Workspace:
    """Each thing is loaded when it is first used. None means that the option was not given."""

    def __init__(
        self,
        registry: Registry,
        dictionary: str | None,
        lang: str | None,
        encoding: str | None,
        scores: str | None,
        rule_texts: Sequence[str],
        keeps_records: bool,
    ) -> None:
        self.registry = registry
        self.dictionary = dictionary
        self.lang = lang
        self.encoding = encoding
        self.scores = scores
        self.rule_texts = rule_texts
        self.keeps_records = keeps_records

    @cached_property
    def language(self) -> Language:
        return Language.load("en" if self.lang is None else self.lang)

    @cached_property
    def lexicon(self) -> Lexicon:
        return self.load(self.dictionary)

    def load(self, dictionary: str | None) -> Lexicon:
        with progress_bar(Path(dictionary or "en").name) as progress:
            lexicon = self.registry.lexicon(
                dictionary,
                language=self.language,
                encoding=self.encoding or "utf-8",
                progress=progress,
            )
        if lexicon.note:
            note(f"{dictionary}: {lexicon.note}")
        return lexicon

    @cached_property
    def table(self) -> "Table | None":
        if self.scores is None:
            return None
        encoding = self.encoding or "utf-8"
        return self.registry.scores(self.scores, language=self.language, encoding=encoding)

    @cached_property
    def rules(self) -> list[Rule]:
        for name, _, letters in (text.partition("=") for text in self.rule_texts):
            if name in ("contains", "without", "only"):
                for tile in alphabet_of(self.language).unmarked(letters):
                    note(f"{name} takes its letters one by one; for that tile, write {tile}")
        return [self.registry.rule(text) for text in self.rule_texts]

    def vet(
        self, rack: str | None = None, words: Iterable[str] = (), phrase: str | None = None
    ) -> None:
        """Refuse bad input before the word list is loaded, which on a first run takes seconds."""
        alphabet = alphabet_of(self.language)
        if rack is not None:
            alphabet.read_rack(rack)
        if phrase is not None:
            alphabet.read_phrase(phrase)
        for word in words:
            alphabet.read_word(word)
        plan = Plan(alphabet)
        plan.all_of(*self.rules)
        plan.check_lengths()

    def spellable(self, words: Iterable[str]) -> list[str]:
        """The words that tiles can spell. Each of the others is reported."""
        spelt = []
        for word in words:
            try:
                self.language.spell(word)
                spelt.append(word)
            except InputError as error:
                note(error)
        return spelt

    def finder(self, *, needs_words: bool = True) -> Finder:
        rules = [*self.rules, letter_values("scrabble" if self.table is None else self.table)]
        return Finder(self.lexicon if needs_words else Lexicon([], language=self.language), *rules)

    def game(self, name: str) -> "Game":
        from attrs import evolve

        from ..games.game import amended

        game = self.registry.game(name)
        board = game.board and game.board._in(self.language)
        table = self.table
        if board and table is not None:
            board = evolve(board, scores=table)
        elif board and board is not game.board:
            table = board.scores  # the game's own values are for another language
        game = amended(game, self.rules, None if table is None else letter_values(table))
        return evolve(game, board=board)

    def board(self, name: str) -> "Board":
        board = self.game(name).board
        if board is None:
            raise InputError(f"the game {name} has no board; `wordrack list games` shows which do")
        return board
