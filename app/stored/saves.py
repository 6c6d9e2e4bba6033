"""The file that a game is saved to turn by turn, and the command that goes on with it."""

import os
import shlex
import subprocess
import sys
import weakref
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ...base.errors import InputError, naming, option
from ...base.files import remove_drafts, replace_file
from ...base.limits import MAX_SAVE_BYTES
from ..workspace import Workspace

_CHANGED = "another program has changed it"


def command_line(workspace: Workspace, *arguments: str) -> str:
    """To go on with a file: quoted for the shell, and with the plugin files of this run."""
    command = ["wordrack", *arguments]
    for plugin in workspace.registry.given_files():
        command += ["--plugin", plugin]
    return subprocess.list2cmdline(command) if sys.platform == "win32" else shlex.join(command)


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
    def create(cls, path: Path, content: bytes) -> "SaveFile":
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
            file._replace(content)
            undo.pop_all()
        return file

    @classmethod
    def take_over(cls, path: Path, content: bytes) -> "SaveFile":
        """The file that this content was read from."""
        file = cls(path)
        with _reporting(path):
            file._content = file._lock_and_read()
            if file._content not in (content, b""):
                raise InputError(_CHANGED)
        with suppress(OSError):
            remove_drafts(file._target)
        return file

    def write(self, content: bytes) -> None:
        self.trouble = None
        try:
            with _reporting(self.path):
                self._replace(content)
        except InputError as error:
            self.trouble = f"could not save to {error}"

    def let_go(self) -> None:
        """Until the next save, so that another game may take the file over meanwhile."""
        self._locked.close()

    @property
    def was_changed(self) -> bool:
        """By another game. Ask only after `let_go`, since closing any handle ends a lock."""
        try:
            return self._target.read_bytes() not in (self._content, b"")
        except OSError:
            return False

    def _replace(self, content: bytes) -> None:
        if len(content) > MAX_SAVE_BYTES:
            raise InputError(f"the game is larger than the limit of {MAX_SAVE_BYTES >> 20} MiB")
        found = self._lock_and_read()
        if found not in (self._content, b""):
            raise InputError(_CHANGED)
        if found == content:
            return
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
