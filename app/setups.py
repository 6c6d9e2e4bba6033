"""The options that a saved game or position names, and a workspace's own in that form."""

import os
from collections.abc import Mapping
from pathlib import Path

import attrs

from ..base import defaults
from ..base.files import is_path
from ..board.board import Board
from ..board.notation.saved import Setup
from ..rules.scores.editions import edition
from ..rules.scores.tables import split_changes
from .options import Options
from .workspace import Workspace

IN_A_SETUP = [name for name in Options._fields if name != "rules"]


def with_saved(workspace: Workspace, saved: Options) -> Workspace:
    """The workspace with a saved game's options where it has none."""
    if workspace.given.dictionary not in (None, saved.dictionary):
        saved = saved._replace(column=None)  # which was that of another list
    return workspace.with_options(workspace.given.over(saved), keeps_defaults=False)


def set_up_as(workspace: Workspace, setup: Setup) -> Workspace:
    return with_saved(workspace, Options(**{name: getattr(setup, name) for name in IN_A_SETUP}))


def note_changes(
    workspace: Workspace, saved: Mapping[str, object], now: Mapping[str, object], path: Path
) -> None:
    for name, before in saved.items():
        if now[name] != before:
            change = f"{name} is {now[name]}, not {before or 'the default'}"
            workspace.reporter.note(f"{path}: from here on, {change}")


def saved_board(workspace: Workspace, setup: Setup) -> Board:
    """The board of a saved game, with the tiles that it began with."""
    board, shipped = workspace.board(setup.game), workspace.registry.game(setup.game).board
    language = workspace.language
    if setup.edition or not shipped or shipped.language in (None, language.code):
        return board
    if not edition(shipped.scores, language):
        return board
    return attrs.evolve(board, scores=workspace.table or defaults.SCORES, bag=None)


def setup_of(options: Options, game: str, level: str | None) -> Setup:
    options = from_anywhere(options)
    return Setup(game, level, **{name: getattr(options, name) for name in IN_A_SETUP})


def from_anywhere(options: Options) -> Options:
    """With files by their whole paths, so that a game resumes from any folder."""
    return options._replace(
        dictionary=options.dictionary and _whole(options.dictionary),
        language=options.language and _whole(options.language),
        scores=options.scores and _whole(options.scores),
        also=tuple(map(_whole, options.also)),
        excepted=tuple(map(_whole, options.excepted)),
    )


def _whole(source: str) -> str:
    if parts := split_changes(source):
        base, changes = parts
        return f"{_whole(base)},{changes}"
    is_file = is_path(source) and os.path.isfile(source)  # noqa: PTH113
    return str(Path(source).absolute()) if is_file else source
