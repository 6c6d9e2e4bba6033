"""The options that a saved game or position names, and a workspace's own in that form."""

import os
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


def set_up_as(workspace: Workspace, setup: Setup) -> Workspace:
    """The workspace with a saved game's options where it has none."""
    saved = Options(**{name: getattr(setup, name) for name in Options._fields if name != "rules"})
    if workspace.given.dictionary not in (None, setup.dictionary):
        saved = saved._replace(column=None)  # which was that of another list
    return workspace.with_options(workspace.given.over(saved), keeps_defaults=False)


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
    sources = options.dictionary, options.language, options.scores
    dictionary, language, scores = (source and _from_anywhere(source) for source in sources)
    also, excepted = (tuple(map(_from_anywhere, it)) for it in (options.also, options.excepted))
    setup = Setup(game, level, dictionary, language, options.encoding, scores, options.column)
    return attrs.evolve(setup, also=also, excepted=excepted, house_rules=options.house_rules)


def _from_anywhere(source: str) -> str:
    """A file by its whole path, so that the game resumes from any folder."""
    if parts := split_changes(source):
        base, changes = parts
        return f"{_from_anywhere(base)},{changes}"
    is_file = is_path(source) and os.path.isfile(source)  # noqa: PTH113
    return str(Path(source).absolute()) if is_file else source
