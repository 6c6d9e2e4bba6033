"""A game with turns, line by line."""

from collections.abc import Iterator
from math import ceil
from time import monotonic

from ...app.playing.driven import HINT, DrivenGame
from ...base.errors import printable, printable_lines
from ...games.turns import Row, View
from ...lexicon.alphabet import Alphabet
from ..output.marks import LEGEND, column_widths, face, judges_letters, note_with_keys, sharing
from ..streams import ask
from .guessing import FAREWELL

QUIT = "/quit"
_CELL_WIDTH = 3
_SIGNS_AND_SPACE = 3  # beside a cell of several characters


def play(game: DrivenGame) -> None:
    keys = f"{HINT} is a hint, and {QUIT} leaves." if game.has_hints else f"{QUIT} leaves."
    print(printable(f"{game.rules} {keys}".strip()))
    shown = None
    while True:
        _show(game, shown)
        shown = game.view
        if game.outcome or not _take_a_turn(game):
            break
    _say(game.ending())
    _say(game.meaning())
    if grid := sharing(game):
        print(f"\n{grid}\n")
    print(FAREWELL)


def _show(game: DrivenGame, shown: View | None) -> None:
    """A message of several lines comes first, so that the view stays by the prompt."""
    view, message = game.view, f"Refused: {game.message}" if game.refused else game.message
    is_long = len(message.splitlines()) > 1
    _say(message if is_long else "")
    if view.buttons and not game.outcome and (not shown or view.buttons != shown.buttons):
        _say("   ".join(f"{turn}: {label}" for turn, label in view.buttons.items()))
    if view != shown:
        print("", *_lines(view, game.alphabet), sep="\n")
    _say("" if is_long else message)


def _take_a_turn(game: DrivenGame) -> bool:
    """Whether the player stays. Through a pipe no time passes."""
    seconds, asked = game.seconds_left, monotonic()
    is_timed = seconds is not None and game.by_hand
    line = ask("> " if seconds is None else f"{ceil(seconds)} s > ", seconds if is_timed else None)
    is_late = is_timed and game.tick(monotonic() - asked)
    if line is None or line.lower() == QUIT:
        return False
    if not is_late:
        game.take(line)
    return True


def _say(text: str) -> None:
    for line in printable_lines(text):
        print(line)


def _lines(view: View, alphabet: Alphabet) -> Iterator[str]:
    yield from printable_lines(view.picture)
    widths = column_widths(view, _width)
    yield from (_row(row, widths(row), alphabet) for row in view.rows)
    if judges_letters(view):
        yield LEGEND
    if view.keyboard:
        untried = (letter for letter in alphabet.letters if letter not in view.keyboard)
        yield f"Not tried: {' '.join(map(alphabet.upper, untried))}"
    yield from printable_lines(view.status)


def _width(cell: str) -> int:
    return len(printable(cell).upper()) + _SIGNS_AND_SPACE if len(cell) > 1 else _CELL_WIDTH


def _row(row: Row, widths: list[int], alphabet: Alphabet) -> str:
    faces = (
        face(cell, mark, alphabet) or "_" for cell, mark in zip(row.cells, row.marks, strict=True)
    )
    tiles = "".join(map(str.center, faces, widths))
    return "  ".join(filter(None, [tiles, printable(note_with_keys(row))])).rstrip()
