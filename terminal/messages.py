"""Notes and progress, which go to standard error. This module is a `Reporter`."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING

from ..base.errors import printable
from ..lexicon.loading import Progress

if TYPE_CHECKING:
    from rich.progress import Progress as Bar
    from rich.progress import TaskID


def note(message: object) -> None:
    sys.stdout.flush()
    print(f"wordrack: {printable(str(message))}", file=sys.stderr)


@contextmanager
def progress(title: str) -> Iterator[Progress]:
    """A callback that shows a bar on a terminal, from its first call to the end of the block."""
    with ExitStack() as stack:

        @cache
        def start() -> "tuple[Bar, TaskID]":
            from rich import progress as bars
            from rich.console import Console

            columns = (
                bars.TextColumn("{task.description}", markup=False),
                bars.BarColumn(),
                bars.TextColumn("{task.completed:,} words"),
                bars.TimeElapsedColumn(),
            )
            bar = bars.Progress(*columns, console=Console(stderr=True), transient=True)
            task = bar.add_task(printable(f"Indexing {title} (first run only)"), total=None)
            return stack.enter_context(bar), task

        def update(done: int, total: int | None) -> None:
            if sys.stderr.isatty():
                bar, task = start()
                bar.update(task, completed=done, total=total)

        yield update
