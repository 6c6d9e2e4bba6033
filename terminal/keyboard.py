"""Lines from standard input."""

import sys

_LONGEST_LINE = 10_000


def read_line() -> str | None:
    """The next line, or None at the end. Of an endless one, only enough to refuse it is kept."""
    line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    if len(line) == _LONGEST_LINE and not line.endswith("\n"):
        return line.replace(" ", "_")  # so that stripping cannot make it look whole
    return line or None


def ask(prompt: str) -> str | None:
    """The player's next line, or None at the end of input."""
    print(prompt, end="", flush=True)
    line = read_line()
    if line is None or not sys.stdin.isatty():
        print()  # a terminal echoes the line's end, and a pipe does not
    return line and line.strip()
