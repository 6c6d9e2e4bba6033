"""What every kind of game shares: how it is asked for, started and recorded."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Self, TypeVar

import attrs

from ...base import defaults
from ...base.errors import InputError, option
from ...games.game import Game
from ...games.levels import Skill, Words, level_of, with_levels
from ..stored.records import Result, best_points, record
from ..workspace import Workspace

_Dealt = TypeVar("_Dealt")
_SEED_BITS = 32
BOARD_OPTIONS = "two_players", "bot", "challenge", "minutes", "save", "resume"


@attrs.frozen(kw_only=True)
class PlayOptions:
    seed: int | None = None
    daily: bool = False
    level: Skill | None = None
    bot: str | None = None
    untimed: bool = False
    two_players: bool = False
    challenge: str | None = None
    minutes: float | None = None
    save: Path | None = None
    resume: Path | None = None

    def refuse(self, why: str, *names: str) -> None:
        """Raise if any of these options was given."""
        for name in names:
            if getattr(self, name) is not None and getattr(self, name) is not False:
                raise InputError(f"{option(name)} {why}")


class Request:
    """One game that a player has asked for."""

    def __init__(
        self,
        workspace: Workspace,
        name: str,
        inputs: Sequence[str],
        options: PlayOptions,
        *,
        full_screen: bool,
    ) -> None:
        self.workspace = workspace
        self.name = name
        self.inputs = inputs
        self.options = options
        self.full_screen = full_screen
        self.day = date.today() if options.daily else None
        self.seed = secrets.randbits(_SEED_BITS) if options.seed is None else options.seed
        if self.day:
            options.refuse(f"cannot go with {option('daily')}", "seed", "resume")
            if inputs:
                raise InputError(f"{option('daily')} deals the puzzle, so it takes no inputs")
            self.seed = int(self.day.strftime("%Y%m%d"))

    def dealt(self, deal: Callable[[Words], _Dealt]) -> _Dealt:
        """From the words of the level. A list of the player's own may have too few of those."""
        workspace, level = self.workspace, level_of(self.options.level or defaults.LEVEL)
        valid, is_own = workspace.lexicon, workspace.options.dictionary is not None
        if workspace.language.is_english and not is_own:
            basic = workspace.to_deal_from("basic")
            everyday = basic if level == "easy" else workspace.to_deal_from("common")
            return deal(Words(everyday, valid, basic, level))
        words = valid if is_own else workspace.to_deal_from()
        if is_own and not self.options.level:
            return deal(Words(words, valid, level=level))
        if words.weights:
            graded = with_levels(words, valid, level)
            with suppress(InputError):
                return deal(graded)
        dealt, outcome = deal(Words(words, valid, level=level)), "rare words are dealt too"
        few = f"too few common words fit this game, so {outcome}"
        workspace.reporter.note(few if words.weights else workspace.no_counts(outcome))
        return dealt

    def another(self, inputs: Sequence[str] = ()) -> "Request":
        """The next game of the same kind, which is neither the daily one nor saved."""
        options = attrs.evolve(
            self.options, seed=self.seed + 1, daily=False, save=None, resume=None
        )
        return Request(self.workspace, self.name, inputs, options, full_screen=self.full_screen)

    def record(self, result: Result | None) -> None:
        """Store a game that has ended. If that fails it is reported, and no more."""
        if result and self.workspace.keeps_records:
            try:
                record(attrs.evolve(result, daily=self.day))
            except InputError as error:
                self.workspace.reporter.note(f"this game was not recorded: {error}")

    def best_points(self, game: str, mode: str, level: str | None) -> int | None:
        """The score to beat. Records that cannot be read are reported when the game ends."""
        try:
            return best_points(game, mode, level) if self.workspace.keeps_records else None
        except InputError:
            return None


class Playing(ABC):
    """A game in progress. A front end drives each kind in its own way."""

    @staticmethod
    @abstractmethod
    def suits(game: Game) -> bool:
        """Whether a game can be played in this way."""

    @staticmethod
    @abstractmethod
    def spare_options(game: Game) -> set[str]:
        """The options of `play` that mean nothing to this game."""

    @classmethod
    @abstractmethod
    def start(cls, request: Request) -> Self: ...

    @abstractmethod
    def result(self) -> Result | None:
        """What goes into the records if the player leaves now."""

    def rescue(self) -> None:  # noqa: B027 (most games have nothing to keep)
        """Keep what the player would lose by leaving."""

    def next_request(self, request: Request) -> Request:
        """What "play again" asks for."""
        return request.another()
