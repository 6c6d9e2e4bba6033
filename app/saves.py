"""Games in GCG files: reading one with the options that it names, and saving one turn by turn."""

import os
import sys
import weakref
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import attrs

from ..base import defaults
from ..base.errors import InputError, naming, option
from ..base.files import is_path, read_bytes, remove_drafts, replace_file
from ..board.board import Board
from ..board.notation.gcg import Record, format_gcg, parse_gcg
from ..board.notation.saved import Saved, Setup, saved_in
from ..games.levels import Skill
from ..rules.scores.editions import edition
from ..rules.scores.tables import split_changes
from .options import Options
from .workspace import Workspace

_CHANGED = "another program has changed it"


def read_record(path: Path) -> tuple[Record, Saved | None]:
    """The record, and the rest of the game if wordrack saved it."""
    data = read_bytes(path)
    with naming(path):
        record = parse_gcg(data)
        return record, saved_in(record)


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


def setup_of(options: Options, game: str, level: Skill | None) -> Setup:
    sources = options.dictionary, options.language, options.scores
    dictionary, language, scores = (source and _from_anywhere(source) for source in sources)
    also, excepted = (tuple(map(_from_anywhere, it)) for it in (options.also, options.excepted))
    return Setup(
        game, level, dictionary, language, options.encoding, scores, options.column, also, excepted
    )


def _from_anywhere(source: str) -> str:
    """A file by its whole path, so that the game resumes from any folder."""
    if parts := split_changes(source):
        base, changes = parts
        return f"{_from_anywhere(base)},{changes}"
    is_file = is_path(source) and os.path.isfile(source)  # noqa: PTH113
    return str(Path(source).absolute()) if is_file else source


def is_same(one: Path, other: Path) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)  # `resolve` raises on a loop of links


class SaveFile:
    """The file that a game is written to after every turn. One game at a time may hold it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: str | None = None  # why the latest save failed
        self._target = Path(os.path.realpath(path))
        self._content = b""  # as this game last saw it
        self._locked = ExitStack()
        weakref.finalize(self, self._locked.close)

    @classmethod
    def create(cls, path: Path, record: Record) -> "SaveFile":
        """A new file, or an empty one. If the first save fails, none is left."""
        file = cls(path)
        with _reporting(path), ExitStack() as undo:
            try:
                found = path.stat()
            except FileNotFoundError:
                file._target.touch(exist_ok=False)
                undo.callback(file._target.unlink)
            else:
                if found.st_size or not path.is_file():
                    raise InputError(f"it exists; {option('resume')} goes on with it")
            file._replace(format_gcg(record))
            undo.pop_all()
        return file

    @classmethod
    def take_over(cls, path: Path, record: Record) -> "SaveFile":
        """The file that this record was read from."""
        file = cls(path)
        with _reporting(path):
            file._content = file._lock_and_read()
            if file._content and parse_gcg(file._content) != record:
                raise InputError(_CHANGED)
        with suppress(OSError):
            remove_drafts(file._target)
        return file

    def write(self, record: Record) -> None:
        self.trouble = None
        try:
            with _reporting(self.path):
                self._replace(format_gcg(record))
        except InputError as error:
            self.trouble = f"could not save to {error}"

    def _replace(self, content: bytes) -> None:
        if self._lock_and_read() not in (self._content, b""):
            raise InputError(_CHANGED)
        replace_file(self._target, content)
        self._content = content
        self._lock_and_read()  # the old lock stayed with the file that was replaced

    def _lock_and_read(self) -> bytes:
        """Lock the file, where that can be done, and return what is in it."""
        self._locked.close()
        if not self._target.is_file():
            return b""
        # Windows cannot replace an open file, so there the comparison of contents must do.
        if sys.platform == "win32" or not os.access(self._target, os.W_OK):
            return self._target.read_bytes()
        import fcntl

        file = self._locked.enter_context(self._target.open("r+b"))
        try:
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise InputError("another game is being saved to it; leave that one first") from None
        except OSError:
            pass  # a file system without locks
        return file.read()


@contextmanager
def _reporting(path: Path) -> Iterator[None]:
    with naming(path):
        try:
            yield
        except OSError as error:
            raise InputError(error.strerror or str(error)) from None
