# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: a look-up in sorted lines, which needs no loading."""

from typing import Any

from wordrack.base.native import Ptr, bytes_of, inline, isize, u8, u8s

_LINE_END = 10


def rest_of_line(lines: Any, start: bytes) -> bytes | None:
    """What follows `start` in the first line that begins with it, of a buffer of sorted lines."""
    text, size, wanted, length = u8s(lines), len(lines), u8s(start), len(start)
    low: isize = 0  # where a line starts; all before it are less than `start`
    high: isize = size
    while low < high:
        line: isize = (low + high) // 2
        while line > low and text[line - 1] != _LINE_END:
            line -= 1
        same = _shared(text, line, size, wanted, length)
        if same < length and (line + same == size or text[line + same] < wanted[same]):
            low = _end_of_line(text, line, size) + 1
        else:
            high = line
    if low >= size or _shared(text, low, size, wanted, length) < length:
        return None
    return bytes_of(text, low + length, _end_of_line(text, low + length, size))


@inline
def _shared(text: Ptr[u8], line: isize, size: isize, wanted: Ptr[u8], length: isize) -> isize:
    """How many bytes of the line are as wanted."""
    count: isize = 0
    while count < length and line + count < size and text[line + count] == wanted[count]:
        count += 1
    return count


@inline
def _end_of_line(text: Ptr[u8], place: isize, size: isize) -> isize:
    while place < size and text[place] != _LINE_END:
        place += 1
    return place
