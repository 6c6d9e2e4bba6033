"""Notes and progress, which go to standard error. This module is a `Reporter`."""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from ..base.errors import printable
from ..lexicon.loading import Progress
from .streams import drop

if TYPE_CHECKING:
    from rich.progress import Progress as Bar
    from rich.progress import TaskID

_Result = TypeVar("_Result")
_QUIET_SECONDS = 1


def note(message: object) -> None:
    sys.stdout.flush()
    try:
        print(f"wordrack: {printable(str(message))}", file=sys.stderr, flush=True)
    except OSError:
        drop(sys.stderr)


class Ticker:
    """A line on a terminal that says how a long search is going, until `clear` is called."""

    def __init__(self) -> None:
        self._shown = ""
        self._quiet_until = time.monotonic() + _QUIET_SECONDS

    def show(self, text: str) -> None:
        if sys.stderr.isatty() and time.monotonic() > self._quiet_until:
            fitted = printable(text)[: os.get_terminal_size(sys.stderr.fileno()).columns - 1]
            print(f"\r{fitted.ljust(len(self._shown))}", end="", file=sys.stderr, flush=True)
            self._shown = fitted

    def clear(self) -> None:
        if self._shown:
            print(f"\r{' ' * len(self._shown)}\r", end="", file=sys.stderr, flush=True)
            self._shown = ""

    def cleared(self, results: Iterable[_Result]) -> Iterator[_Result]:
        """The results, each on a clean line."""
        try:
            for result in results:
                self.clear()
                yield result
        finally:
            self.clear()


def progress(title: str) -> AbstractContextManager[Progress]:
    return bar(f"Indexing {title} (first run only)", "words")


@contextmanager
def bar(title: str, unit: str) -> Iterator[Progress]:
    """A callback that shows a bar on a terminal, from its first call to the end of the block."""
    with ExitStack() as stack:

        @cache
        def start() -> "tuple[Bar, TaskID]":
            from rich import progress as bars
            from rich.console import Console

            columns = (
                bars.TextColumn("{task.description}", markup=False),
                bars.BarColumn(),
                bars.TextColumn(f"{{task.completed:,}} {unit}"),
                bars.TimeElapsedColumn(),
            )
            shown = bars.Progress(*columns, console=Console(stderr=True), transient=True)
            return stack.enter_context(shown), shown.add_task(printable(title), total=None)

        def update(done: int, total: int | None) -> None:
            if sys.stderr.isatty():
                shown, task = start()
                shown.update(task, completed=done, total=total)

        yield update
