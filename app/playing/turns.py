"""A game with turns, as a front end drives it."""

import inspect
from typing import Any

from ...base.chance import SeededRandom
from ...base.errors import InputError
from ...base.points import score_text
from ...base.user.database import DatabaseError
from ...games.game import Game
from ...games.host import Host
from ...games.inputs import Inputs, summary
from ...games.levels import Words
from ...games.turns import Outcome, TurnGame, defines
from ...plugins.guard import PluginError
from ..checking import check_inputs
from ..stored.records import Result
from ..stored.replays import Replay
from ..stored.stores import Changes, Keeper
from .playing import BOARD_OPTIONS, Request
from .replayable import Replayable

HINT, TIMEOUT = "?", "/timeout"
_VERDICTS = {True: "You win!", False: "You lose.", None: "Game over."}
_OUT_OF_TIME = Outcome(won=False, message="Time is up.")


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


class HostedGame(Replayable):
    """After each input, `view`, `outcome`, `message` and `refused` say what came of it."""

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
                self._game: TurnGame = turns(host, *arguments, **keywords)
                self.view, self.outcome = self._game.view(), self._game.outcome()
            return host, store

        host, store = request.dealt(deal)
        self.name = request.name
        self.rules = summary(turns)
        self.level = host.level
        self.alphabet = host.lexicon.alphabet
        self.has_hints = defines(self._game, "hint")
        self.message = ""
        self.refused = False
        self._can_deal = takes.are_optional
        self._has_shown_a_clock = False
        self._restart_clock()
        self.keep(None, self._seen(""), store)

    @staticmethod
    def suits(game: Game) -> bool:
        return game.turns is not None

    @staticmethod
    def spare_options(game: Game) -> set[str]:
        timeout = getattr(inspect.unwrap(game.turns or TurnGame), "timeout", None)
        return {*BOARD_OPTIONS, *(["untimed"] if timeout is TurnGame.timeout else [])}

    def next_request(self) -> Request:
        return self.request.another(() if self._can_deal else self.request.inputs)

    def take(self, text: str) -> None:
        """Play a turn, ask for a hint or run the clock out. Only a fault of the game raises."""
        text = text.strip()
        if not text:
            self.message, self.refused = "type something first", True
        elif text == TIMEOUT and self._has_shown_a_clock and self.seconds_left is None:
            self.message, self.refused = "no clock is running", True
        else:
            self._take(text, None)

    def replay(self, step: str, store: Changes) -> None:
        self._take(step, store)
        if self.refused:  # which is old news
            self.message, self.refused = "", False

    def tick(self, seconds: float) -> bool:
        """Let time pass, and say whether the turn's has run out."""
        if self.seconds_left is None:
            return False
        self.seconds_left -= seconds
        if has_run_out := self.seconds_left <= 0:
            self.take(TIMEOUT)
        return has_run_out

    def _take(self, text: str, replayed: Changes | None) -> None:
        is_late = text == TIMEOUT and self.view.seconds is not None
        with self._keeper.turn(replayed) as store:
            try:
                reply = self._game.timeout() if is_late else self._reply(text)
                self.message, self.refused = reply or "", False
            except (PluginError, DatabaseError):
                raise
            except InputError as error:
                self.message, self.refused = str(error), True
            self.view, self.outcome = self._game.view(), self._game.outcome()
        if is_late and not defines(self._game, "timeout"):
            self.outcome = _OUT_OF_TIME
        is_turn = not self.refused and text != HINT
        if is_late or is_turn or self.seconds_left is None or self.outcome or not self.view.seconds:
            self._restart_clock()
        self.keep(text, self._seen(self.message if is_turn else ""), store)

    def _reply(self, text: str) -> str | None:
        if text == HINT:
            return self._game.hint() or "There is no hint."
        return self._game.play(self.alphabet.lower(text))

    def _restart_clock(self) -> None:
        self._has_shown_a_clock |= self.view.seconds is not None
        is_running = not (self.request.options.untimed or self.outcome)
        self.seconds_left = self.view.seconds if is_running else None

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
    def mode(self) -> str:
        """Through a pipe no time passes, so such scores do not compare with those on a clock."""
        if not self._has_shown_a_clock:
            return "turns"
        if self.request.options.untimed:
            return "untimed"
        was_piped = self.saved and self.saved.mode == "piped"
        return "piped" if was_piped or not self.request.on_terminal else "turns"

    def ending(self) -> str:
        assert self.outcome
        score = f"Score: {score_text(self.outcome.points)}."
        return " ".join(filter(None, [_VERDICTS[self.outcome.won], score, self.outcome.message]))

    def meaning(self) -> str:
        """Of the word that the game ended on, if it has one."""
        assert self.outcome
        word = self.outcome.word
        meaning = word and self.request.workspace.meaning(word)
        return meaning and f"{self.alphabet.upper(word)}: {meaning}"

    def result(self) -> Result | None:
        if self.outcome is None:
            return None
        return Result(self.name, self.mode, self.level, self.outcome.points, self.outcome.won)
