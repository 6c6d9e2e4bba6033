"""Guessing words line by line."""

import sys
from collections.abc import Iterable, Mapping

from ...app.playing.guessing import GuessingGame
from ...base.errors import printable
from ...base.points import score_text
from ...games.guessing.round import Round
from ...games.inputs import summary
from ...lexicon.alphabet import bracketed
from ..streams import ask

PROMPT = "Guess a word, or q for quit or t for twist: "
FAREWELL = "Thanks for playing!"
REVEAL = "/reveal"
_ONWARD = "You have earned the next round. Press Enter for it, or q for quit: "


def play(game: GuessingGame) -> None:
    run, is_watched = game.run, sys.stderr.isatty()
    if run.round_is_over and run.can_go_on and ask(_ONWARD) not in (None, "q", "Q"):
        game.next_round()
    if is_watched:
        keys = f"h is a hint, and {REVEAL} ends the round." if game.file else "h is a hint."
        print(f"{printable(summary(run.dealer.game.puzzle))} {keys}", file=sys.stderr)
    if run.round_is_over:
        print_slots(run.round.slots.items(), run.round.found + run.round.hinted)
        print(FAREWELL)
    elif play_round(run.round, game) == REVEAL:
        game.give_up()
    if is_watched:
        print(_summary(game), file=sys.stderr)


def _summary(game: GuessingGame) -> str:
    """It gives nothing away of a round that can go on."""
    run, round = game.run, game.run.round
    rank = f" ({printable(round.rank.name)})" if round.rank else ""
    is_told = round.missing and (run.round_is_over or not game.file)
    missed = f"; missed: {' '.join(round.missing)}" if is_told else ""
    return f"Score: {score_text(run.points)}{rank}{missed}"


def print_slots(
    slots: Iterable[tuple[str, int]], found: Iterable[str], initials: Mapping[str, str] = {}
) -> None:
    shown = set(found)
    for word, length in slots:
        print(word if word in shown else " ".join([initials.get(word, "_"), *"_" * (length - 1)]))


def play_round(round: Round, player: Round | GuessingGame) -> str | None:
    """The player's steps may go through a game that keeps them. Returns the last line."""
    reply, line = "", None
    while round.missing:
        # On a terminal the reply goes last, or the slots would push it off the screen.
        above, below = ("", reply) if sys.stdout.isatty() else (reply, "")
        print(end=above)
        print_slots(round.slots.items(), round.found + round.hinted, round.initials)
        print(_letters(round))
        line, reply = ask(below + PROMPT), ""
        if line is None or line.lower() in ("q", REVEAL):
            break
        if line.lower() == "t":
            player.twist()
        elif line.lower() == "h":
            player.hint()
        elif line:
            result = player.guess(line)
            reply = "".join(f"{text}\n" for text in (result.message, result.praise) if text)
    else:
        print_slots(round.slots.items(), round.slots)
        print(end=reply)
    print(FAREWELL)
    return line and line.lower()


def _letters(round: Round) -> str:
    # Programs read the Qu die as q.
    grid = [["q" if die == "qu" else die for die in row] for row in round.puzzle.grid]
    if rows := [round.tiles] if round.tiles else grid:
        return "\n".join(printable("".join(map(bracketed, row))) for row in rows)
    is_grid = len({name for name, _ in round.clue}) == 1
    lines = (text if is_grid else f"{name}: {text}" for name, text in round.clue)
    return "\n".join(map(printable, lines))
