"""A board game, line by line."""

import re

from ...app.board_game import BoardGame
from ...base.errors import InputError, printable, quoted
from ...games.scrabble.referee import COORDINATE
from ...games.scrabble.tiles import written
from ..output.board import LAST_TILE, draw_board, marked
from ..output.messages import note
from ..output.tables import console
from .guessing import FAREWELL, ask

HELP = """\
  8H WORD        play across from H8; H8 WORD plays down
                 blanks go where needed, or where you mix in lower case: QUiZ
  exchange TILES (x)   pass (p)   hint (h)   unseen (u)
  shuffle (s)          board (b)  help (?)   quit (q)"""


def play_bout(sitting: BoardGame) -> None:
    bout = sitting.bout
    print(HELP)
    told, drawn = len(bout.events), -1
    while True:
        if len(bout.events) > drawn:
            if trouble := sitting.settle():
                note(trouble)
            _draw(sitting)
            for place in range(told, len(bout.events)):
                print(f"{printable(bout.events[place].nick)}: {sitting.describe(place)}")
            told = drawn = len(bout.events)
            if bout.is_over:
                print(sitting.outcome())
                break
            print(f"Score: {sitting.scores()}. Bag: {len(bout.bag)}.")
        print(f"Rack: {written(bout.rack)}")
        line = ask(f"{sitting.name(bout.player)} to play (? for help): ")
        if line is None or line.lower() in ("q", "quit"):
            break
        try:
            _obey(line, sitting)
        except InputError as error:
            print(f"Refused: {printable(str(error))}.")
    print(FAREWELL)


def _draw(sitting: BoardGame) -> None:
    bout = sitting.bout
    marks = marked(bout.last_move.placed if bout.last_move else (), "()", LAST_TILE)
    console().print(draw_board(bout.board, bout.rows, marks))


def _obey(line: str, sitting: BoardGame) -> None:
    bout = sitting.bout
    command, *rest = line.split() or [""]
    match command.lower(), rest:
        case ("", []):
            pass
        case ("p" | "pass" | "-", []):
            bout.pass_turn()
        case ("x" | "exchange" | "swap", _):
            bout.exchange(bout.tiles.loose("".join(rest)))
        case (swap, []) if swap.startswith("-"):
            bout.exchange(bout.tiles.loose(command[1:]))
        case ("h" | "hint", []):
            print(f"Hint: {sitting.hint()[1]}.")
        case ("u" | "unseen", []):
            print(sitting.unseen())
        case ("s" | "shuffle", []):
            sitting.shuffle()
        case ("b" | "board", []):
            _draw(sitting)
        case ("?" | "help", []):
            print(HELP)
        case (square, [word]) if re.fullmatch(COORDINATE, square):
            bout.play(bout.typed(square, word))
        case ("play", [square, word]):
            bout.play(bout.typed(square, word))
        case _:
            raise InputError(f"{quoted(line)} is not a play such as 8H WORD, or a command")
