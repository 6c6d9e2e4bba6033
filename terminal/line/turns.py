"""A game with turns, line by line."""

from collections.abc import Iterator

from ...app.playing.turns import HINT, HostedGame
from ...base.errors import printable
from ...games.turns import Row, View
from ...lexicon.alphabet import Alphabet
from ..output.marks import face, legend
from ..streams import ask
from .guessing import FAREWELL

QUIT = "/quit"
_CELL_WIDTH = 3


def play(game: HostedGame) -> None:
    keys = f"{HINT} is a hint, and {QUIT} leaves." if game.has_hints else f"{QUIT} leaves."
    print(printable(f"{game.rules} {keys}".strip()))
    shown = None
    while True:
        if game.view != shown:
            print("", *_lines(game.view, game.alphabet), sep="\n")
            shown = game.view
        if game.message:
            print(printable(f"Refused: {game.message}" if game.refused else game.message))
        if game.outcome:
            for text in filter(None, [game.ending(), game.meaning()]):
                print(printable(text))
            break
        line = ask("> ")
        if line is None or line.lower() == QUIT:
            break
        game.take(line)
    print(FAREWELL)


def _lines(view: View, alphabet: Alphabet) -> Iterator[str]:
    yield from map(printable, view.picture.splitlines())
    yield from (_row(row, alphabet) for row in view.rows)
    if explained := legend(view):
        yield explained
    if view.keyboard:
        untried = (letter for letter in alphabet.letters if letter not in view.keyboard)
        yield f"Not tried: {' '.join(map(alphabet.upper, untried))}"
    if view.status:
        yield printable(view.status)


def _row(row: Row, alphabet: Alphabet) -> str:
    faces = (
        face(cell, mark, alphabet) or "_" for cell, mark in zip(row.cells, row.marks, strict=True)
    )
    return f"{''.join(text.center(_CELL_WIDTH) for text in faces)}  {printable(row.note)}".rstrip()
