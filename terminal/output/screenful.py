"""As many results as a terminal can show at once, so that the best do not scroll away."""

import sys
from bisect import bisect
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from io import StringIO
from math import ceil
from shutil import get_terminal_size
from typing import Any

_SPARE_LINES = 4  # for the command, the line on the rest, a credit and the next prompt
_LEAST_LINES = 10


def draw(results: list[Any], draw_some: Callable[[list[Any]], None]) -> None:
    room = _room()

    def lines(count: int) -> int:
        with redirect_stdout(StringIO()) as trial:
            draw_some(results[:count])
        return trial.getvalue().count("\n")

    fitting, too_many = 1, 2 * room  # a few words may get a line each where more would share
    while lines(too_many) <= room and too_many < len(results):
        fitting, too_many = too_many, 2 * too_many
    counts = range(fitting + 1, too_many + 1)
    count = fitting + bisect(counts, room, key=lines)
    draw_some(results[:count])
    if count < len(results):
        rest = len(results) - count
        print(f"{rest:,} more: --all shows them, and filters such as --length narrow them.")


def stream(lines: Iterator[str]) -> None:
    room, width = _room(), get_terminal_size().columns
    for line in lines:
        if room <= 0:
            print("There are more: add --all, or --top N.")
            return
        sys.stdout.write(line)
        room -= ceil(len(line) / width)


def _room() -> int:
    return max(get_terminal_size().lines - _SPARE_LINES, _LEAST_LINES)
