"""The standard streams, which may be closed, full or in another encoding."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO

from ..base.errors import InputError

_LONGEST_LINE = 10_000


def prepare() -> None:
    """Pipes carry UTF-8, and a closed input is an empty one."""
    sys.stdin = sys.stdin or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()  # or `print` would send errors to standard output
    if sys.stdout is None:
        sys.stdout = io.StringIO()
        raise InputError("standard output is closed")
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # standard input that was read from already
                encoding = None if stream.isatty() else "utf-8"
                # Unlike a file, standard input would not take a lone CR for a line's end.
                stream.reconfigure(encoding=encoding, errors="replace", newline=None)


def is_closed_pipe(error: OSError) -> bool:
    """Windows may call it an invalid argument. A bad path is one too, but comes with its name."""
    is_invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (is_invalid and sys.platform == "win32")


def drop(stream: TextIO) -> None:
    """Point a stream at nothing, or Python would fail to flush it again as it exits."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def on_terminal() -> bool:
    """Whether a person is typing and reading."""
    return sys.stdin.isatty() and sys.stdout.isatty()


def read_line() -> str | None:
    """The next line, or None at the end. Of an endless one, only enough to refuse it is kept."""
    line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    if len(line) == _LONGEST_LINE and not line.endswith("\n"):
        return line.replace(" ", "_")  # so that stripping cannot make it look whole
    return line or None


def ask(prompt: str, seconds: float | None = None) -> str | None:
    """The player's next line, or None at the end of input. It is empty if the seconds run out."""
    print(prompt, end="", flush=True)
    if seconds is not None and not _is_typed_within(seconds):
        print()
        return ""
    line = read_line()
    if line is None or not sys.stdin.isatty():
        print()  # a terminal echoes the line's end, and a pipe does not
    return line and line.strip()


def _is_typed_within(seconds: float) -> bool:
    """A line that was only begun is dropped. On Windows, all that can be done is to wait for it."""
    if sys.platform != "win32":
        import select
        import termios

        if not select.select([sys.stdin], [], [], seconds)[0]:
            termios.tcflush(sys.stdin, termios.TCIFLUSH)
            return False
    return True
