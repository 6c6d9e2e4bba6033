"""A game with turns that is dealt, lent a store, saved and recorded."""

import inspect
from collections.abc import Mapping
from typing import Any

from ...base.chance import SeededRandom
from ...games.game import Game
from ...games.host import Host
from ...games.inputs import Inputs, summary
from ...games.levels import Words
from ...games.turns import TurnGame
from ..checking import check_inputs
from ..stored.records import Result
from ..stored.replays import Replay
from ..stored.stores import Changes, Keeper
from .driven import DrivenGame
from .playing import BOARD_OPTIONS, Request
from .replayable import Replayable


class _WatchedRandom(SeededRandom):
    """A replay must choose the same words, or a secret could change unseen."""

    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)
        self._chosen: list[object] = []

    def choice(self, seq: Any) -> Any:
        self._chosen.append(chosen := super().choice(seq))
        return chosen

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        self._chosen += (chosen := super().sample(population, k, counts=counts))
        return chosen

    def chosen_words(self) -> list[str]:
        """Since this was last asked."""
        chosen, self._chosen = self._chosen, []
        return [it for it in chosen if isinstance(it, str)]


class HostedGame(Replayable, DrivenGame):
    def __init__(self, request: Request, saved: Replay | None = None) -> None:
        super().__init__(request, saved)
        workspace = request.workspace
        turns = workspace.game(request.name).turns
        assert turns
        takes = Inputs(turns, after=1)
        arguments = takes.arguments(request.inputs)
        check_inputs(workspace)

        def deal(words: Words) -> tuple[Host, Changes]:
            self._keeper = Keeper(request.name, in_memory=not workspace.keeps_records)
            self._random = _WatchedRandom(request.seed)
            host = Host(words, self._random, self._keeper.store)
            keywords = takes.keywords(language=words.valid.language)
            with self._keeper.turn(saved.store.get(0, {}) if saved else None) as store:
                self.drive(turns(host, *arguments, **keywords), untimed=request.options.untimed)
            return host, store

        host, store = request.dealt(deal)
        self.name = request.name
        self.rules = summary(turns)
        self.level = self.subtitle = host.level
        self.alphabet = host.lexicon.alphabet
        self.colours = request.options.colours
        self.by_hand = request.by_hand
        self._can_deal = takes.are_optional
        self.keep(None, self._seen(""), store)

    @staticmethod
    def spare_options(game: Game) -> set[str]:
        timeout = getattr(inspect.unwrap(game.turns or TurnGame), "timeout", None)
        return {*BOARD_OPTIONS, *(["untimed"] if timeout is TurnGame.timeout else [])}

    def next_request(self) -> Request:
        return self.request.another(() if self._can_deal else self.request.inputs)

    def step(self, text: str, replayed: Changes | None = None) -> None:
        is_hint = self.is_hint(text)
        with self._keeper.turn(replayed) as store:
            super().step(text)
        self.keep(text, self._seen("" if self.refused or is_hint else self.message), store)

    def replay(self, step: str, store: Changes) -> None:
        self.step(step, store)
        if self.refused:  # which is old news
            self.message, self.refused = "", False

    def _seen(self, message: str) -> object:
        """Without the words of refusals and hints, which a later release may improve."""
        rows = [(row.cells, row.marks, row.note) for row in self.view.rows]
        ending = self.outcome and (self.outcome.won, self.outcome.points)
        shown = rows, self.view.status, self.view.picture, message
        return shown, self.refused, ending, self._random.chosen_words()

    @property
    def is_over(self) -> bool:
        return self.outcome is not None

    @property
    def buttons(self) -> Mapping[str, str]:
        """A game that is recorded cannot go on once it is over."""
        return {} if self.outcome else self.view.buttons

    @property
    def mode(self) -> str:
        """Through a pipe no time passes, so such scores do not compare with those on a clock."""
        if not self.has_shown_a_clock:
            return "turns"
        if self.request.options.untimed:
            return "untimed"
        was_piped = self.saved and self.saved.mode == "piped"
        return "piped" if was_piped or not self.by_hand else "turns"

    def meaning(self) -> str:
        word = self.outcome.word if self.outcome else ""
        meaning = word and self.request.workspace.meaning(word)
        return meaning and f"{self.alphabet.upper(word)}: {meaning}"

    def result(self) -> Result | None:
        if self.outcome is None:
            return None
        return Result(self.name, self.mode, self.level, self.outcome.points, self.outcome.won)
