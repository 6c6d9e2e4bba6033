"""What every kind of game shares: how it is asked for, started, saved and recorded."""

import json
import os
import secrets
import zlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import ClassVar, Self, TypeVar
from urllib.parse import quote

import attrs

from ...base import defaults
from ...base.errors import InputError, option
from ...base.files import first_free
from ...base.points import score_text
from ...base.user.folders import user_folder
from ...games.game import Game, Rounds
from ...games.levels import Skill, Words, level_of, with_levels
from ..setups import from_anywhere
from ..stored.records import Result, best_points, record
from ..stored.saves import SaveFile, command_line, is_same
from ..workspace import Workspace

_Dealt = TypeVar("_Dealt")
_SEED_BITS = 32
BOARD_OPTIONS = "two_players", "bot", "challenge", "minutes"


@attrs.frozen(kw_only=True)
class PlayOptions:
    seed: int | None = None
    daily: bool = False
    level: Skill | None = None
    bot: str | None = None
    untimed: bool = False
    one_round: bool = False  # of finding words: no clock and, in a new game, no more rounds
    two_players: bool = False
    challenge: str | None = None
    minutes: float | None = None
    save: Path | None = None
    resume: Path | None = None
    colours: str = defaults.COLOURS

    def refuse(self, why: str, *names: str) -> None:
        """Raise if any of these options was given."""
        for name in names:
            if getattr(self, name) is not None and getattr(self, name) is not False:
                raise InputError(f"{option(name)} {why}")


@attrs.define
class Request:
    """One game that a player has asked for."""

    workspace: Workspace
    name: str
    inputs: Sequence[str]
    options: PlayOptions
    by_hand: bool = attrs.field(default=True, kw_only=True)  # a person plays, and not a program
    day: date | None = attrs.field(kw_only=True)
    seed: int = attrs.field(kw_only=True)
    kept_in: Path | None = attrs.field(default=None, kw_only=True)  # if it is a daily that is kept

    @day.default
    def _today(self) -> date | None:
        return date.today() if self.options.daily else None

    @seed.default
    def _new_seed(self) -> int:
        if self.day:
            return int(self.day.strftime("%Y%m%d"))
        return secrets.randbits(_SEED_BITS) if self.options.seed is None else self.options.seed

    def __attrs_post_init__(self) -> None:
        if self.options.daily:
            self.options.refuse(f"cannot go with {option('daily')}", "seed", "resume")
            if self.inputs:
                raise InputError(f"{option('daily')} deals the puzzle, so it takes no inputs")
        self.workspace = self.workspace.for_game(self.name)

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
        options = attrs.evolve(self.options, daily=False, save=None, resume=None)
        return attrs.evolve(self, inputs=inputs, options=options, day=None, seed=self.seed + 1)

    def daily_file(self, suffix: str) -> Path | None:
        """Where today's game with these options is kept, for a person who saves it nowhere else."""
        options, workspace = self.options, self.workspace
        if options.save or not (options.daily and self.by_hand and workspace.keeps_records):
            return None
        level = options.level or (None if workspace.options.dictionary else defaults.LEVEL)
        asked = {**from_anywhere(workspace.options)._asdict(), "level": level}
        asked |= {name: getattr(options, name) for name in BOARD_OPTIONS}
        mark = zlib.crc32(json.dumps({name: it for name, it in asked.items() if it}).encode())
        name = f"{self.day}-{quote(self.name, safe='')}-{mark:08x}{suffix}"
        try:
            return user_folder("data") / "dailies" / name
        except OSError:  # which is reported when the game is not recorded
            return None

    def record(self, result: Result | None, stamp: str | None) -> str | None:
        """Store a game, and return its record's stamp. A failure is reported, and no more."""
        if result and self.workspace.keeps_records:
            try:
                return record(attrs.evolve(result, daily=self.day), stamp)
            except InputError as error:
                self.workspace.reporter.note(f"this game was not recorded: {error}")
        return stamp

    def best_points(self, game: str, mode: str, level: str | None) -> int | None:
        """The score to beat. Records that cannot be read are reported when the game ends."""
        try:
            return best_points(game, mode, level) if self.workspace.keeps_records else None
        except InputError:
            return None


class Playing(ABC):
    """A game in progress. A front end drives each kind in its own way."""

    SUFFIX: ClassVar[str]  # of its saves

    def __init__(self, request: Request) -> None:
        self.request = request
        self.file: SaveFile | None = None
        self.recorded: str | None = None  # the stamp of its record, if it has one
        self.best: int | None = None  # the points to beat
        # If so, leaving saves it to a new file if need be. If not, a failed save is noted at once.
        self.is_worth_rescuing = False

    @staticmethod
    @abstractmethod
    def spare_options(game: Game) -> set[str]:
        """The options of `play` that mean nothing to this game."""

    @classmethod
    @abstractmethod
    def start(cls, request: Request) -> Self: ...

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def result(self) -> Result | None:
        """What goes into the records if the player leaves now."""

    @abstractmethod
    def content(self) -> bytes:
        """What a save holds."""

    @abstractmethod
    def rescue(self) -> None:
        """Keep what the player would lose by leaving."""

    @abstractmethod
    def next_request(self) -> Request:
        """What "play again" asks for."""

    @classmethod
    def begin(cls, request: Request) -> Self:
        """Start a game, or go on with today's."""
        path = request.kept_in = request.daily_file(cls.SUFFIX)
        if path and os.path.isfile(path) and path.stat().st_size:  # noqa: PTH113 (never raises)
            game = cls._go_on_today(request, path)
        else:
            game = cls.start(request)
        if path and not game.file:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                game.save_as(path)
            except (InputError, OSError) as error:
                request.workspace.reporter.note(f"today's game cannot be kept: {error}")
        _note_what_is_unused(request)
        return game

    @classmethod
    def _go_on_today(cls, request: Request, path: Path) -> Self:
        options = attrs.evolve(request.options, daily=False, resume=path)
        try:
            return cls.start(attrs.evolve(request, options=options))
        except InputError as error:
            way_out = f"{option('save')} FILE starts today's game afresh"
            raise InputError(f"{error}; {way_out}") from error

    def beside_best(self, points: int) -> str:
        if self.best is None:
            return ""
        if points > self.best:
            return f"A new personal best! It was {score_text(self.best)}."
        return f"Your personal best is {score_text(self.best)}."

    def leave(self) -> None:
        self.recorded = self.request.record(self.result(), self.recorded)
        self.rescue()

    @property
    def trouble(self) -> str | None:
        """Why the latest save failed, if it did."""
        return self.file.trouble if self.file else None

    def save(self) -> str | None:
        """Returns the trouble."""
        if self.file:
            self.file.write(self.content())
        return self.trouble

    def save_as(self, path: Path) -> SaveFile:
        """Save from now on to a new file."""
        self.file = SaveFile.create(path, self.content())
        return self.file

    def go_on_saving(self, path: Path, content: bytes) -> None:
        """To the file that it was resumed from, unless the player has named another."""
        other = self.request.options.save
        if not other or is_same(path, other):
            self.file = SaveFile.take_over(path, content)

    def start_saving(self) -> SaveFile:
        """The game's file, which is a new one in the current folder if it has none that works."""
        if self.file and not self.save():
            return self.file
        name = f"wordrack-{datetime.now():%Y%m%d-%H%M%S}{self.SUFFIX}"
        return self.save_as(first_free(Path(name)))

    def how_to_resume(self) -> str | None:
        if not self.file or self.trouble or self.is_over:
            return None
        if self.file.path == self.request.kept_in:
            return "saved; the same command goes on with it today"
        arguments = "play", self.request.name, "--resume", str(self.file.path)
        return f"saved; go on with `{command_line(self.request.workspace, *arguments)}`"


def _note_what_is_unused(request: Request) -> None:
    """Release 1.1 took such games, so they cannot be refused."""
    game = request.workspace.registry.game(request.name)
    given = {"rounds": game.rounds != Rounds(), "deal": game.deal}
    if (game.turns or not game.puzzle) and (unused := " and ".join(filter(given.get, given))):
        advice = "; its clock is View(seconds=)" if game.turns else ""
        kind = "turns" if game.turns else "a board"
        request.workspace.reporter.note(
            f"{request.name} has {kind}, so it does not use its {unused}{advice}"
        )
