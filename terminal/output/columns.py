"""Cells in plain columns, and counts as bars."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil

_LONGEST_BAR = 40  # characters


def is_numeric(column: Iterable[str]) -> bool:
    return all(
        cell.strip("+-±~=%").replace(".", "").isdecimal() for cell in column if cell.strip("?")
    )


def aligned(rows: Sequence[Sequence[str]], headings: Sequence[str] = ()) -> Iterator[str]:
    """Lines with the cells in columns: numbers to the right, text to the left."""
    signs = [">" if is_numeric(column) else "<" for column in zip(*rows, strict=True)]
    rows = [headings, *rows] if headings else rows
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    layout = "  ".join(f"{{:{sign}{width}}}" for sign, width in zip(signs, widths, strict=True))
    return (layout.format(*row).rstrip() + "\n" for row in rows)


def draw_bars(title: str, counts: Mapping[str, int]) -> None:
    width, most = max(map(len, counts)), max(1, *counts.values())
    print(f"\n{title}")
    for label, count in counts.items():
        bar = "█" * ceil(count * _LONGEST_BAR / most)
        print(f"{label:>{width}} │{bar} {count or ''}".rstrip())
