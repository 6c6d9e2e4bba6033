"""A game of finding a puzzle's words."""

from ...base.chance import SeededRandom
from ...base.errors import InputError, quoted
from ...games.game import Game, pose
from ...games.guessing.dealer import Dealer
from ...games.guessing.round import GuessResult, Round
from ...games.guessing.run import Hint, Run
from ...games.levels import Level, Words
from ..checking import check_inputs
from ..stored.records import Result
from ..stored.replays import Replay
from ..stored.stores import Changes
from .playing import BOARD_OPTIONS, Request
from .replayable import Replayable


class GuessingGame(Replayable):
    """A run of rounds. One that begins as a single round has no clock and no bonuses."""

    def __init__(self, request: Request, saved: Replay | None = None) -> None:
        super().__init__(request, saved)
        workspace, name, inputs = request.workspace, request.name, request.inputs
        game, options = workspace.game(name), request.options
        if game.deal is None and not inputs:
            way_out = "give its inputs, or use `wordrack solve`"
            raise InputError(f"{name} cannot deal a puzzle; {way_out}")
        check_inputs(workspace, pose(game, inputs, workspace.language).rack if inputs else None)

        def deal(words: Words) -> tuple[Dealer, Round]:
            dealer = Dealer(game, words, SeededRandom(request.seed))
            return dealer, dealer.round_of(inputs) if inputs else dealer.deal()

        is_single = saved.mode == "line" if saved else options.one_round
        timed = not (options.one_round or options.untimed)
        self.run = Run(*request.dealt(deal), timed=timed, is_single=is_single)
        if not options.one_round:
            self.best = request.best_points(name, self.mode, self._level)
        self.keep(None, self._dealt())

    @staticmethod
    def spare_options(game: Game) -> set[str]:
        lacks = {"untimed": not game.rounds.seconds, "daily": not game.deal}
        return {*BOARD_OPTIONS, *filter(lacks.get, lacks)}

    def next_request(self) -> Request:
        return self.request.another(() if self.run.dealer.game.deal else self.request.inputs)

    def guess(self, text: str) -> GuessResult:
        result = self.run.round.guess(text)
        self._keep(f"guess {text}")
        return result

    def twist(self) -> None:
        self.run.round.twist()
        self._keep("twist")

    def hint(self) -> str:
        """As a round gives one."""
        word = self.run.round.hint()
        self._keep("hint")
        return word

    def nudge(self) -> Hint:
        """As a run gives a hint, which may be part of a word."""
        hint = self.run.hint()
        self._keep("nudge")
        return hint

    def give_up(self) -> None:
        self.run.given_up = True
        self._keep("give-up")

    def time_out(self) -> None:
        self.run.is_out_of_time = True
        self._keep("time-out")

    def next_round(self) -> None:
        self.run.next_round()
        self.keep("next-round", self._dealt())

    def tick(self, seconds: float) -> None:
        if self.run.tick(seconds):
            self.time_out()

    def replay(self, step: str, store: Changes) -> None:
        verb, _, text = step.partition(" ")
        steps = {
            "guess": lambda: self.guess(text),
            "twist": self.twist,
            "hint": self.hint,
            "nudge": self.nudge,
            "give-up": self.give_up,
            "time-out": self.time_out,
        }
        if self.run.round_is_over:
            steps = {"next-round": self.next_round} if self.run.can_go_on else {}
        if verb not in steps:
            raise InputError(f"the step {quoted(step)} cannot be taken")
        steps[verb]()

    def _keep(self, step: str) -> None:
        round = self.run.round
        self.keep(step, (len(round.found), len(round.extras), round.hinted[-1:], round.points))

    def _dealt(self) -> object:
        return self.run.round.clue, list(self.run.round.slots)

    @property
    def seconds_left(self) -> float | None:
        return self.run.seconds_left if self.run.seconds else None

    @seconds_left.setter
    def seconds_left(self, seconds: float | None) -> None:
        self.run.seconds_left = seconds or 0

    @property
    def is_over(self) -> bool:
        return self.run.round_is_over and not self.run.can_go_on

    @property
    def mode(self) -> str:
        return "line" if self.run.is_single else "timed" if self.run.seconds else "untimed"

    @property
    def _level(self) -> Level | None:
        """Not every list has levels."""
        words = self.run.dealer.words
        return words.level if words.basic else None

    def result(self) -> Result | None:
        """Nothing, if the player leaves without finding a word."""
        run = self.run
        if not (run.round_is_over or run.number > 1 or run.round.found or run.round.extras):
            return None
        return Result(self.request.name, self.mode, self._level, run.points)
