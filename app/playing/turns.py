"""A game with turns, as a front end drives it."""

from typing import Self

from ...base.chance import SeededRandom
from ...base.errors import InputError
from ...base.points import score_text
from ...games.game import Game
from ...games.host import Host
from ...games.inputs import Inputs, summary
from ...games.levels import Words
from ...games.turns import TurnGame, gives_hints
from ...plugins.guard import PluginError
from ..checking import check_inputs
from ..stored.records import Result
from .playing import BOARD_OPTIONS, Playing, Request

HINT = "?"


class HostedGame(Playing):
    """After each input, `view`, `outcome`, `message` and `refused` say what came of it."""

    def __init__(self, request: Request, rules: str, game: TurnGame, host: Host) -> None:
        self.name = request.name
        self.rules = rules
        self.level = host.level
        self.alphabet = host.lexicon.alphabet
        self.has_hints = gives_hints(game)
        self.message = ""
        self.refused = False
        self.view, self.outcome = game.view(), game.outcome()
        self._game = game
        self._workspace = request.workspace

    @staticmethod
    def suits(game: Game) -> bool:
        return game.turns is not None

    @staticmethod
    def spare_options(game: Game) -> set[str]:
        return {*BOARD_OPTIONS, "untimed"}

    @classmethod
    def start(cls, request: Request) -> Self:
        request.options.refuse("is for board games", *BOARD_OPTIONS)
        turns = request.workspace.game(request.name).turns
        assert turns
        takes = Inputs(turns, after=1)
        arguments = takes.arguments(request.inputs)
        check_inputs(request.workspace)

        def deal(words: Words) -> tuple[TurnGame, Host]:
            host = Host(words, SeededRandom(request.seed))
            return turns(host, *arguments, **takes.keywords(host.lexicon.language)), host

        return cls(request, summary(turns), *request.dealt(deal))

    def next_request(self, request: Request) -> Request:
        turns = request.workspace.game(request.name).turns
        can_deal = turns and Inputs(turns, after=1).are_optional
        return request.another(() if can_deal else request.inputs)

    def take(self, text: str) -> None:
        """Play a turn, or ask for a hint. Only a plugin's own fault raises."""
        try:
            self.message, self.refused = self._reply(text.strip()), False
        except PluginError:
            raise
        except InputError as error:
            self.message, self.refused = str(error), True
        self.view, self.outcome = self._game.view(), self._game.outcome()

    def _reply(self, text: str) -> str:
        if not text:
            raise InputError("type something first")
        if text == HINT:
            return self._game.hint() or "There is no hint."
        return self._game.play(self.alphabet.lower(text)) or ""

    def ending(self) -> str:
        assert self.outcome
        verdict = "You win!" if self.outcome.won else "You lose."
        score = f"Score: {score_text(self.outcome.points)}."
        return " ".join(filter(None, [verdict, score, self.outcome.message]))

    def meaning(self) -> str:
        """Of the word that the game ended on, if it has one."""
        assert self.outcome
        word = self.outcome.word
        meaning = word and self._workspace.meaning(word)
        return meaning and f"{self.alphabet.upper(word)}: {meaning}"

    def result(self) -> Result | None:
        if self.outcome is None:
            return None
        return Result(self.name, "turns", self.level, self.outcome.points, self.outcome.won)
