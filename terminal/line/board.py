"""A board game, line by line."""

import re
import sys

from ...app.playing.board import BoardGame
from ...base.errors import InputError, printable, quoted
from ...board.referee import COORDINATE
from ...board.tiles import written
from ..messages import note
from ..output.boards.board import LAST_TILE, draw_board, marked
from ..output.boards.sheet import write_sheet
from ..output.tables import console
from ..streams import ask, on_terminal
from .guessing import FAREWELL

HELP = """\
  8H WORD        play across from H8; H8 WORD plays down
                 blanks go where needed, or where you mix in lower case: QUiZ
  exchange TILES (x)   pass (p)   hint (h)   unseen (u)
  shuffle (s)          board (b)  help (?)   quit (q)
  undo                 a game with hints or undo sets no record"""
_CHALLENGE_HELP = "  challenge (c)        the last play; a phony stays unless it is challenged"
_PAUSE_HELP = "  pause                stops the clock, and hides the board"


def play(game: BoardGame) -> bool:
    state, commentary = game.state, game.commentary
    print(_help(game))
    told, drawn = len(state.history), -1
    state.start_clock()
    while True:
        if len(state.history) != drawn:
            if trouble := game.settle():
                note(trouble)
            _draw(game)
            for entry in state.history[told:]:
                print(commentary.line(entry))
                is_news = entry.player != game.viewer or entry.follows_a_challenge
                if is_news and sys.stdout.isatty() and (meaning := game.explain(entry)):
                    print(f"  {meaning}")
            told = drawn = len(state.history)
            if state.is_over:
                print(commentary.outcome())
                break
            print(f"Score: {commentary.scores()}. Bag: {len(state.bag)}.")
        line = _ask_for_a_turn(game)
        if line is None or line.lower() in ("q", "quit"):
            break
        try:
            _obey(line, game)
        except InputError as error:
            print(f"Refused: {printable(str(error))}.")
    if state.is_over and on_terminal() and _wants_another(game):
        return True
    print(FAREWELL)
    return False


def _help(game: BoardGame) -> str:
    extras = {_CHALLENGE_HELP: game.state.allows_phonies, _PAUSE_HELP: game.state.clocks.are_set}
    return "\n".join([HELP, *filter(extras.get, extras)])


def _ask_for_a_turn(game: BoardGame) -> str | None:
    state, name = game.state, game.commentary.name
    if state.clocks.are_set:
        print(f"Clocks: {game.commentary.clocks()}.")
    print(f"Rack: {written(state.rack)}")
    if state.awaits_last_challenge:
        return ask(f"That play went out. {name(state.player)} to challenge (c) or pass (p): ")
    return ask(f"{name(state.player)} to play (? for help): ")


def _pause(game: BoardGame) -> None:
    game.pause()
    if sys.stdout.isatty():
        console().clear()
    ask(f"Paused. {game.commentary.clocks()}. Enter goes on: ")
    game.state.start_clock()
    _draw(game)


def _wants_another(game: BoardGame) -> bool:
    if standing := game.standing():
        print(standing)
    while (line := ask("Review (r), another game (a) or quit (q): ")) is not None:
        match line.lower():
            case "r" | "review":
                write_sheet(game.review(), by_equity=False)
            case "a" | "another":
                return True
            case "q" | "quit":
                break
    return False


def _draw(game: BoardGame) -> None:
    state = game.state
    marks = marked(state.last_move.placed if state.last_move else (), "()", LAST_TILE)
    console().print(draw_board(state.board, state.rows, marks))


def _obey(line: str, game: BoardGame) -> None:
    state = game.state
    command, *rest = line.split() or [""]
    match command.lower(), rest:
        case ("", []):
            pass
        case ("p" | "pass" | "-", []):
            state.pass_turn()
        case ("x" | "exchange" | "swap", _):
            state.exchange(state.tiles.read_loose("".join(rest)))
        case (swap, []) if swap.startswith("-"):
            state.exchange(state.tiles.read_loose(command[1:]))
        case ("c" | "challenge", []):
            state.challenge()
        case ("pause", []):
            _pause(game)
        case ("h" | "hint", []):
            print(f"Hint: {game.hint()[1]}.")
            game.note_rough_hints()
        case ("u" | "unseen", []):
            print(game.commentary.unseen(game.viewer, "×" if sys.stdout.isatty() else ""))
        case ("undo", []):
            game.undo()
        case ("s" | "shuffle", []):
            game.shuffle()
        case ("b" | "board", []):
            _draw(game)
        case ("?" | "help", []):
            print(_help(game))
        case (square, [word]) if re.fullmatch(COORDINATE, square):
            state.play(state.read_move(square, word))
        case ("play", [square, word]):
            state.play(state.read_move(square, word))
        case _:
            raise InputError(f"{quoted(line)} is not a play such as 8H WORD, or a command")
