"""A TurnGame, as a front end drives it: inputs, refusals and the clock."""

from collections.abc import Mapping

from ...base.errors import InputError
from ...base.points import score_text
from ...base.user.database import DatabaseError
from ...games.turns import Outcome, TurnGame, defines
from ...lexicon.alphabet import Alphabet
from ...plugins.guard import PluginError

HINT, TIMEOUT = "?", "/timeout"
_VERDICTS = {True: "You win!", False: "You lose.", None: "Game over."}
_OUT_OF_TIME = Outcome(won=False, message="Time is up.")


class DrivenGame:
    """After each input, `view`, `outcome`, `message` and `refused` say what came of it."""

    name: str
    subtitle: str
    rules: str
    alphabet: Alphabet
    colours: str
    by_hand: bool  # where a person plays, and not a program
    seconds_left: float | None

    def drive(self, game: TurnGame, *, untimed: bool = False) -> None:
        self._game = game
        self._untimed = untimed
        self.view, self.outcome = game.view(), game.outcome()
        self.message, self.refused = "", False
        self.has_shown_a_clock = False
        self._restart_clock()

    @property
    def has_hints(self) -> bool:
        return defines(self._game, "hint") and self.is_hint(HINT)

    @property
    def buttons(self) -> Mapping[str, str]:
        """The labels of those that may be pressed, by the turn that each plays."""
        return self.view.buttons

    def is_hint(self, text: str) -> bool:
        return text == HINT and HINT not in self.view.buttons

    def take(self, text: str) -> None:
        """Play a turn, ask for a hint or run the clock out. Only a fault of the game raises."""
        text = text.strip()
        if not text:
            self.message, self.refused = "type something first", True
        elif text == TIMEOUT and self.has_shown_a_clock and self.seconds_left is None:
            self.message, self.refused = "no clock is running", True
        else:
            self.step(text)

    def tick(self, seconds: float) -> bool:
        """Let time pass, and say whether the turn's has run out."""
        if self.seconds_left is None:
            return False
        self.seconds_left -= seconds
        if has_run_out := self.seconds_left <= 0:
            self.take(TIMEOUT)
        return has_run_out

    def step(self, text: str) -> None:
        """Hand an input to the game."""
        is_late, is_hint = text == TIMEOUT and self.view.seconds is not None, self.is_hint(text)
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
        is_turn = not (self.refused or is_hint)
        if is_late or is_turn or self.seconds_left is None or self.outcome or not self.view.seconds:
            self._restart_clock()

    def _reply(self, text: str) -> str | None:
        if self.is_hint(text):
            return self._game.hint() or "There is no hint."
        return self._game.play(self.alphabet.lower(text))

    def _restart_clock(self) -> None:
        self.has_shown_a_clock |= self.view.seconds is not None
        self.seconds_left = None if self._untimed or self.outcome else self.view.seconds

    def ending(self) -> str:
        """What a player is told who has finished, or who leaves now."""
        if not self.outcome:
            return ""
        score = f"Score: {score_text(self.outcome.points)}."
        return " ".join(filter(None, [_VERDICTS[self.outcome.won], score, self.outcome.message]))

    def meaning(self) -> str:
        """Of the word that the game ended on, if it has one."""
        return ""
