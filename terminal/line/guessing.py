"""Guessing words line by line."""

import sys
from collections.abc import Iterable

from ...base.errors import printable
from ...games.guessing.round import Round
from ...lexicon.alphabet import bracketed
from ..commands.batch import read_line

PROMPT = "Guess a word, or q for quit or t for twist: "
FAREWELL = "Thanks for playing!"


def ask(prompt: str) -> str | None:
    """The player's next line, or None at the end of input."""
    print(prompt, end="", flush=True)
    line = read_line()
    if line is None or not sys.stdin.isatty():
        print()  # a terminal echoes the line's end, and a pipe does not
    return line and line.strip()


def print_slots(slots: Iterable[tuple[str, int]], found: Iterable[str]) -> None:
    shown = set(found)
    for word, length in slots:
        print(word if word in shown else " ".join("_" * length))


def play_round(round: Round) -> None:
    reply = ""
    while round.missing:
        # On a terminal the reply goes last, or the slots would push it off the screen.
        above, below = ("", reply) if sys.stdout.isatty() else (reply, "")
        print(end=above)
        print_slots(round.slots.items(), round.found + round.hinted)
        print(_letters(round))
        line, reply = ask(below + PROMPT), ""
        if line is None or line.lower() == "q":
            break
        if line.lower() == "t":
            round.twist()
        elif line.lower() == "h":
            round.hint()
        elif line and (message := round.guess(line).message):
            reply = message + "\n"
    else:
        print_slots(round.slots.items(), round.slots)
    print(FAREWELL)


def _letters(round: Round) -> str:
    if round.tiles:
        return "".join(map(bracketed, round.tiles))
    is_grid = len({name for name, _ in round.clue}) == 1
    lines = (text if is_grid else f"{name}: {text}" for name, text in round.clue)
    return "\n".join(map(printable, lines))
