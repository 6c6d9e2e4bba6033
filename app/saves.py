"""Games in GCG files: reading one with the options that it names, and saving one turn by turn."""

import os
from pathlib import Path

from ..base.errors import InputError, naming, option
from ..base.files import is_path, read_bytes, replace_file
from ..games.levels import Level
from ..games.scrabble.notation.gcg import Record, format_gcg, parse_gcg
from ..games.scrabble.notation.saved import Saved, Setup, saved_in
from ..rules.scores.tables import split_changes
from .options import Options
from .workspace import Workspace


def read_record(path: Path) -> tuple[Record, Saved | None]:
    """The record, and the rest of the game if wordrack saved it."""
    data = read_bytes(path)
    with naming(path):
        record = parse_gcg(data)
        return record, saved_in(record)


def set_up_as(workspace: Workspace, setup: Setup) -> Workspace:
    """The workspace with a saved game's options where it has none."""
    saved = Options(setup.dictionary, setup.language, setup.encoding, setup.scores)
    return workspace.with_options(workspace.options.over(saved))


def setup_of(options: Options, game: str, level: Level | None) -> Setup:
    sources = options.dictionary, options.language, options.scores
    dictionary, language, scores = map(_from_anywhere, sources)
    return Setup(game, level, dictionary, language, options.encoding, scores)


def _from_anywhere(source: str | None) -> str | None:
    """A file by its whole path, so that the game resumes from any folder."""
    if source and (parts := split_changes(source)):
        base, changes = parts
        return f"{_from_anywhere(base)},{changes}"
    is_file = source and is_path(source) and os.path.isfile(source)  # noqa: PTH113
    return str(Path(source).absolute()) if source and is_file else source


class SaveFile:
    """The file that a game is written to after every turn."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: str | None = None  # why the latest save failed

    @classmethod
    def create(cls, path: Path, record: Record) -> "SaveFile":
        try:
            with path.open("xb") as file:
                file.write(format_gcg(record))
        except FileExistsError:
            raise InputError(f"{path}: it exists; {option('resume')} goes on with it") from None
        except (OSError, ValueError) as error:
            raise InputError(f"{path}: {getattr(error, 'strerror', error)}") from None
        return cls(path)

    def write(self, record: Record) -> None:
        self.trouble = None
        try:
            replace_file(self.path.resolve(), format_gcg(record))
        except OSError as error:
            self.trouble = f"could not save to {self.path}: {error.strerror}"
