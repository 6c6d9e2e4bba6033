"""Tables on a terminal."""

import sys
from collections.abc import Iterable, Sequence
from textwrap import wrap

from rich import box
from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from .columns import aligned, is_numeric

_MOST_ROWS = 500  # rich takes about half a millisecond a row
_UNWRAPPED = 24


def console() -> Console:
    return Console(highlight=False, markup=False, emoji=False)


def draw_table(
    headings: Sequence[str], rows: Sequence[Sequence[str]], beside: Text | None = None
) -> None:
    """The columns that hold something, under their headings. Nothing in them is ever cropped."""
    screen = console()
    used = [n for n in range(len(headings)) if any(row[n] for row in rows)]
    headings, rows = [headings[n] for n in used], [[row[n] for n in used] for row in rows]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    needed = 0
    for heading, column in zip(headings, zip(*rows, strict=True), strict=True):
        width = max(map(len, [heading, *column]))
        if is_numeric(column):
            table.add_column(heading, justify="right", style="cyan", no_wrap=True)
        else:
            table.add_column(heading, overflow="fold", no_wrap=width <= _UNWRAPPED)
        needed += 2 + (width if width <= _UNWRAPPED else _UNWRAPPED // 2)
    if len(rows) > _MOST_ROWS or needed - 2 > screen.width:
        if beside:
            screen.print(beside)
        sys.stdout.writelines(aligned(rows, headings))
        return
    for row in rows:
        table.add_row(*map(Text, row))
    screen.print(Columns([beside, table], padding=(1, 2)) if beside else table)


def draw_groups(heading: str, groups: Iterable[tuple[str, list[str]]], caption: str) -> None:
    """Many words on few lines, with a row for each score or length. Lower case is a blank."""
    screen = console()
    labelled = list(groups)
    margin = max(len(heading), *(len(label) for label, _ in labelled))
    screen.print(f"{heading:>{margin}}  Words", style="bold")
    for label, words in labelled:
        lines = wrap("  ".join(words), max(screen.width - margin - 2, 20), break_long_words=False)
        text = Text(("\n" + " " * (margin + 2)).join(lines))
        if len(words) <= 10 * _MOST_ROWS:
            blanks = "".join(filter(str.islower, set(text.plain)))
            text.highlight_regex(f"[{blanks}]" if blanks else "$^", "yellow underline")
        screen.print(Text.assemble((f"{label:>{margin}}  ", "cyan"), text), soft_wrap=True)
    screen.print(caption, style="dim")
