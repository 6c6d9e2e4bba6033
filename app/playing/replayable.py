"""Games that are saved as their seed and the player's steps, and resumed by taking those again."""

import json
import zlib
from abc import abstractmethod
from pathlib import Path
from typing import Self

import attrs

from ...base import defaults
from ...base.errors import InputError, option
from ...base.files import read_bytes
from ...base.limits import MAX_SAVE_BYTES
from ...games.levels import level_of
from ..options import Options
from ..setups import from_anywhere, note_changes, with_saved
from ..stored.replays import Replay, format_replay, parse_replay
from ..stored.stores import Changes
from .playing import BOARD_OPTIONS, Playing, Request


class Replayable(Playing):
    SUFFIX = ".json"

    seconds_left: float | None  # on the clock, if one is running

    def __init__(self, request: Request, saved: Replay | None = None) -> None:
        """Deal the game. That of a save is yet to take its steps."""
        super().__init__(request)
        self.saved = saved
        self._steps: list[str] = []
        self._store: dict[int, Changes] = {}
        self._check = 0
        # A program may pipe in any number of steps, and cannot ask to save them later.
        is_kept = request.by_hand and request.workspace.keeps_records
        self._may_be_saved = is_kept or request.options.save or saved

    @property
    @abstractmethod
    def mode(self) -> str:
        """Among the records."""

    @abstractmethod
    def replay(self, step: str, store: Changes) -> None:
        """Take a step again, with what it found in the game's store."""

    @classmethod
    def start(cls, request: Request) -> Self:
        options = request.options
        options.refuse("is for board games", *BOARD_OPTIONS)
        game = cls._resumed(request, options.resume) if options.resume else cls(request)
        if options.save and not game.file:
            game.save_as(options.save)
        return game

    @classmethod
    def _resumed(cls, request: Request, path: Path) -> Self:
        data = read_bytes(path, MAX_SAVE_BYTES)
        saved = parse_replay(path, data)
        request = _as_saved(request, saved, path)
        try:
            game = cls(request, saved)
            for count, step in enumerate(saved.steps, 1):
                game.replay(step, saved.store.get(count, {}))
            if game._check != saved.check:
                raise InputError("its plugin, its word list or its options have changed")
        except InputError as error:
            fault = f"it no longer replays, and was left as it is: {error}"
            raise InputError(f"{path}: {fault}") from error
        note_changes(request.workspace, saved.options._asdict(), game._options()._asdict(), path)
        if game.seconds_left is not None and saved.seconds is not None:
            game.seconds_left = saved.seconds
        game.recorded = saved.recorded
        game.go_on_saving(path, data)
        return game

    def keep(self, step: str | None, seen: object, store: Changes | None = None) -> None:
        """Note a step, or with None the deal, and save. A replay must see the same JSON values."""
        if not self._may_be_saved:
            return
        if step is not None:
            self._steps.append(step)
        if store:
            self._store[len(self._steps)] = store
        self._check = zlib.crc32(json.dumps(seen).encode(), self._check)
        if (trouble := self.save()) and not self.is_worth_rescuing:
            self.request.workspace.reporter.note(trouble)

    def _options(self) -> Options:
        return from_anywhere(self.request.workspace.options)

    def content(self) -> bytes:
        request = self.request
        replay = Replay(
            game=request.name,
            seed=request.seed,
            inputs=list(request.inputs),
            options=self._options(),
            level=request.options.level,
            mode=self.mode,
            daily=request.day,
            steps=self._steps,
            store=self._store,
            seconds=self.seconds_left and round(self.seconds_left, 1),
            check=self._check,
            recorded=self.recorded,
        )
        return format_replay(replay)

    def leave(self) -> None:
        """Only to look at a timed game without its clock does not make it an untimed one."""
        saved = self.saved
        if not saved or saved.mode == self.mode or saved.steps != self._steps:
            super().leave()

    def rescue(self) -> None:
        """The clock and the record's stamp have changed since the last step."""
        if self.save() and self.is_worth_rescuing and not self.is_over:
            self.start_saving()


def _as_saved(request: Request, saved: Replay, path: Path) -> Request:
    """What the saved game was asked for. Its lists may have moved, but nothing else may change."""
    options, given = request.options, request.workspace.given
    if request.name != saved.game:
        raise InputError(f"{path}: it is a game of {saved.game}, not of {request.name}")
    level = level_of(saved.level or defaults.LEVEL)
    changes = {
        option("seed"): options.seed not in (None, saved.seed),
        option("level"): level_of(options.level or level) != level,
        "a filter or a rule": given.rules and sorted(given.rules) != sorted(saved.options.rules),
        "an input": request.inputs and list(request.inputs) != saved.inputs,
    }
    if changed := next(filter(changes.get, changes), None):
        raise InputError(f"{changed} cannot change a game that has begun")
    untimed = options.untimed or saved.mode == "untimed"
    return attrs.evolve(
        request,
        workspace=with_saved(request.workspace, saved.options),
        inputs=saved.inputs,
        options=attrs.evolve(options, level=saved.level, untimed=untimed),
        seed=saved.seed,
        day=saved.daily,
    )
