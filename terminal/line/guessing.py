"""Guessing words line by line."""

import sys
from collections.abc import Iterable

from ...app.playing.guessing import GuessingGame
from ...base.errors import printable
from ...base.points import score_text
from ...games.guessing.round import Round
from ...games.inputs import summary
from ...lexicon.alphabet import bracketed
from ..streams import ask

PROMPT = "Guess a word, or q for quit or t for twist: "
FAREWELL = "Thanks for playing!"


def play(game: GuessingGame) -> None:
    round, is_watched = game.first, sys.stderr.isatty()
    if is_watched:
        print(f"{printable(summary(game.dealer.game.puzzle))} h is a hint.", file=sys.stderr)
    play_round(round)
    if is_watched:
        missed = f"; missed: {' '.join(round.missing)}" if round.missing else ""
        print(f"Score: {score_text(round.points)}{missed}", file=sys.stderr)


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
