"""Many inputs from standard input, one a line, answered as they come."""

import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from typing import Any

from ...base.errors import InputError, printable
from ..output.formats import View, show
from ..output.messages import note

_LONGEST_LINE = 10_000


def answer_lines(answer: Callable[[str], Iterable[Any]], view: View, form: str) -> int:
    """Show each line's results with the line. A bad line is reported, and the status is then 2."""
    failed = False

    def results() -> Iterator[tuple[str, Any]]:
        nonlocal failed
        for number, line in _numbered_lines():
            try:
                yield from ((line, result) for result in answer(line))
            except InputError as error:
                failed = True
                note(f"line {number}: {error}")
            sys.stdout.flush()  # the program at the other end may be waiting for this answer

    with_input = View(
        ["input", *view.keys],
        lambda pair: [pair[0], *view.values(pair[1])],
        lambda pair: f"{printable(pair[0])}\t{view.name(pair[1])}",
        ["Input", *view.headings],
        lambda pair: [pair[0], *view.cells(pair[1])],
    )
    status = show(results(), with_input, form, streaming=True)
    return 2 if failed else status


def _numbered_lines() -> Iterator[tuple[int, str]]:
    for number in count(1):
        line = read_line()
        if line is None:
            return
        if text := line.removeprefix("\ufeff").strip():
            yield number, text


def read_line() -> str | None:
    """The next line, or None at the end. Of an endless one, only enough to refuse it is kept."""
    line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    if len(line) == _LONGEST_LINE and not line.endswith("\n"):
        return line.replace(" ", "_")  # so that stripping cannot make it look whole
    return line or None
