"""Many inputs from standard input, one a line, answered as they come."""

import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from operator import itemgetter
from typing import Any

from ...app.results.fields import Fields
from ...base.errors import InputError, printable
from ..messages import note
from ..output.formats import Layout, show
from ..streams import read_line


def answer_lines(answer: Callable[[str], Iterable[Any]], layout: Layout, form: str) -> int:
    """Show each line's results with the line. A bad line is reported, and the status is then 2."""
    failed = False

    def results() -> Iterator[tuple[str, Any]]:
        nonlocal failed
        for number, line in numbered_lines():
            try:
                yield from ((line, result) for result in answer(line))
            except InputError as error:
                failed = True
                note(f"line {number}: {error}")
            sys.stdout.flush()  # the program at the other end may be waiting for this answer

    with_input = Layout(
        Fields(["input"], lambda pair: pair[:1]).then(layout.fields.of(itemgetter(1))),
        lambda pair: f"{printable(pair[0])}\t{layout.name(pair[1])}",
        ["Input", *layout.headings],
        lambda pair: [pair[0], *layout.cells(pair[1])],
    )
    status = show(results(), with_input, form, streaming=True)
    return 2 if failed else status


def numbered_lines() -> Iterator[tuple[int, str]]:
    for number in count(1):
        line = read_line()
        if line is None:
            return
        if text := line.removeprefix("\ufeff").strip():
            yield number, text
