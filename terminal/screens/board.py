"""The full screen for Scrabble and the other board games."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any, ClassVar, Literal

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, ScrollableContainer, Vertical, VerticalScroll
from textual.widgets import Static

from ...app.playing.board import BoardGame
from ...base.errors import InputError, printable
from ...base.points import score_text
from ...games.scrabble.draft import DraftMove
from ...games.scrabble.squares import square_name
from ...games.scrabble.state import Entry
from ..messages import note
from ..output.board import CURSOR, LAST_TILE, NEW_TILE, Marks, draw_board, marked
from .game import QUIT, GameApp, Key, clickable, key_bar
from .game import old_tile_row as tile_row

Mode = Literal["lay", "blank", "exchange", "pass", "handover"]

_ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_WELCOME = "Move with the arrows or a click, then type or click tiles."
_CANCEL: Key = ("Esc", "Cancel", "escape")
_KEYS: dict[Mode, list[Key]] = {
    "lay": [
        ("Enter", "Play", "enter"),
        ("Tab", "Across/down", "turn"),
        ("Esc", "Recall", "escape"),
        ("Space", "Shuffle", "shuffle"),
        ("^E", "Exchange", "exchange"),
        ("^P", "Pass", "pass"),
        ("^T", "Hint", "hint"),
        ("^S", "Save", "save"),
        QUIT,
    ],
    "blank": [_CANCEL, QUIT],
    "exchange": [("Enter", "Exchange", "enter"), _CANCEL, QUIT],
    "pass": [("Enter", "Pass", "enter"), _CANCEL, QUIT],
    "handover": [("Enter", "Ready", "enter"), QUIT],
}


def play(game: BoardGame) -> None:
    BoardApp(game).play()
    print(game.outcome() if game.state.is_over else f"Score: {game.scores()}")
    if advice := game.how_to_resume():
        note(advice)


class BoardApp(GameApp):
    CSS = """
    Static { height: auto; }
    #top { height: 1fr; }
    #frame { width: auto; max-width: 75%; scrollbar-size: 1 1; }
    #board { width: auto; }
    #side { width: 1fr; padding-left: 2; }
    #turns { height: 1fr; margin: 1 0; scrollbar-size-vertical: 1; }
    #rack { padding-left: 3; }
    #message { height: 2; padding-left: 3; }
    #keys { background: $panel; }
    """
    COMMANDS_BY_KEY: ClassVar[dict[str, str]] = {
        **{key: key for key in (*_ARROWS, "enter", "escape", "backspace", "pageup", "pagedown")},
        "tab": "turn",
        "space": "shuffle",
        "ctrl+e": "exchange",
        "ctrl+p": "pass",
        "ctrl+t": "hint",
        "ctrl+s": "save",
    }

    def __init__(self, game: BoardGame) -> None:
        super().__init__()
        self.game = game
        self.state = game.state
        self.draft = DraftMove(self.state)
        self.mode: Mode = "lay"
        self.chosen: list[int] = []  # places on the rack: to exchange, or the blank to name
        self.message = game.settle() or ("" if self.state.is_over else _WELCOME)

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            with ScrollableContainer(id="frame", can_focus=False):
                yield Static(id="board")
            with Vertical(id="side"):
                yield Static(id="scores")
                with VerticalScroll(id="turns", can_focus=False):
                    yield Static(id="history")
                yield Static(id="unseen")
        for name in ("rack", "message", "keys"):
            yield Static(id=name)

    def on_ready(self) -> None:
        self._show_latest()

    def _show_latest(self) -> None:
        self.call_after_refresh(self.query_one("#turns").scroll_end, animate=False)

    def obey(self, command: str) -> None:
        if command in ("pageup", "pagedown"):
            self.query_one("#turns").scroll_relative(y=5 if command == "pagedown" else -5)
        elif command == "save" or not self.state.is_over:
            self._attempt(self._obey, command)

    def typed(self, char: str) -> None:
        if not self.state.is_over:
            self._attempt(self._type, char)

    def clicked(self, meta: dict[str, Any]) -> None:
        if self.state.is_over:
            return
        if "square" in meta and self.mode == "lay":
            self._attempt(self.draft.point_at, tuple(meta["square"]))
        elif "tile" in meta:
            self._attempt(self._pick, meta["tile"])
        elif "letter" in meta:
            self._attempt(self._name_blank, meta["letter"])

    def _attempt(self, action: Callable[[Any], None], argument: object) -> None:
        self.message = ""
        try:
            action(argument)
        except InputError as error:
            self.message = f"Refused: {error}."

    def _obey(self, command: str) -> None:
        match self.mode, command:
            case _, "save":
                self._save()
            case "handover", _:
                self.mode = "lay" if command == "enter" else "handover"
            case "lay", "enter" if self.draft.laid:
                self.state.play(self.draft.move())
                self._end_turn()
            case "exchange", "enter":
                self.state.exchange([self.state.rack[place] for place in self.chosen])
                self._end_turn()
            case "pass", "enter":
                self.state.pass_turn()
                self._end_turn()
            case "lay", _:
                self._arrange(command)
            case _, "escape":
                self.mode, self.chosen = "lay", []

    def _arrange(self, command: str) -> None:
        draft = self.draft
        if command in _ARROWS:
            draft.shift(*_ARROWS[command])
        elif command == "turn":
            draft.across = not draft.across
        elif command == "backspace":
            draft.take_back()
        elif command != "enter":
            draft.recall()
        if command == "shuffle":
            self.game.shuffle()
        elif command == "exchange":
            self.state.check_can_exchange()
            self.mode = "exchange"
        elif command == "pass":
            self.mode = "pass"
        elif command == "hint":
            move, advice = self.game.hint()
            self.message = "Hint: the highest-scoring play." if move else f"Hint: {advice}."
            if move:
                draft.show(move)

    def _type(self, char: str) -> None:
        rack = self.state.rack
        if char in "1234567"[: len(rack)]:
            self._pick(int(char) - 1)
            return
        if self.mode == "lay" and self.draft.completes_tile(char):
            return
        face = char if char == "?" else self.state.tiles.as_real(char)
        places = [n for n, tile in enumerate(rack) if tile == face and n not in self.draft.laid]
        if self.mode == "blank" and face != "?":
            self._name_blank(face)
        elif self.mode == "lay" and face != "?":
            self.draft.type_letter(face)
        elif places:
            self._pick(min(places, key=self.chosen.__contains__))
        elif self.mode in ("lay", "exchange"):
            raise InputError(f"the rack has no {'blank' if face == '?' else face}")

    def _pick(self, place: int) -> None:
        """What a click on a tile of the rack does."""
        if self.mode == "exchange":
            self.chosen = sorted(set(self.chosen) ^ {place})
        elif self.mode == "lay" and place in self.draft.laid:
            self.draft.point_at(self.draft.laid[place][:2])
        elif self.mode == "lay" and self.state.rack[place] == "?":
            self.mode, self.chosen = "blank", [place]
        elif self.mode == "lay":
            self.draft.lay(place, self.state.rack[place])

    def _name_blank(self, letter: str) -> None:
        if self.mode == "blank":
            self.mode = "lay"
            self.draft.lay(self.chosen.pop(), self.state.tiles.as_blank(letter))

    def _save(self) -> None:
        file = self.game.file or self.game.save_as(
            Path(f"wordrack-{datetime.now():%Y%m%d-%H%M%S}.gcg")
        )
        self.message = self.game.settle() or f"Saved to {file.path}, as each turn will be."

    def _end_turn(self) -> None:
        first = len(self.state.history) - 1
        self.draft.laid.clear()
        self.chosen = []
        self.mode = "lay" if self.game.setup.level else "handover"
        trouble = self.game.settle()
        self._show_latest()
        self.message = trouble or ". ".join(map(self._told, self.state.history[first:]))

    def _told(self, entry: Entry) -> str:
        return f"{self.game.name(entry.player)}: {self.game.describe(entry)}"

    def redraw(self) -> None:
        state, game = self.state, self.game
        width, height = self.size
        wide, tall = width >= 5 * state.board.size + 35, height >= 2 * state.board.size + 9
        square = (5, 2 if tall else 1) if wide else (3, 1)
        board = draw_board(state.board, state.rows, self._marks(), *square)
        scores = (
            f"{'>' if n == state.player and not state.is_over else ' '} {game.name(n)[:16]:<16}"
            f"{score_text(state.total(n)):>5}"
            for n in (0, 1)
        )
        history = (f"{_initials(game.name(e.player))}: {game.describe(e)}" for e in state.history)
        unseen = "" if self.mode == "handover" else game.unseen()
        values = [score_text(state.tiles.value(tile)) for tile in state.racks[game.viewer]]
        texts = {
            "board": board,
            "scores": Text("\n".join([*scores, f"  {'Bag':<16}{len(state.bag):>5}"]), "bold"),
            "history": Text("\n".join(history)),
            "unseen": Text(unseen, "dim"),
            "rack": tile_row(self._faces(), values, large=height >= state.board.size + 8),
            "message": self._prompt(),
            "keys": key_bar([("^S", "Save", "save"), QUIT] if state.is_over else _KEYS[self.mode]),
        }
        self.show(**texts)

    def _marks(self) -> Marks:
        state, draft = self.state, self.draft
        marks = {
            **marked(state.last_move.placed if state.last_move else (), "()", LAST_TILE),
            **marked(draft.laid.values(), "[]", NEW_TILE),
        }
        if not state.is_over:
            row, column = draft.cursor
            laid = {tile[:2]: tile[2] for tile in draft.laid.values()}
            under = laid.get(draft.cursor) or state.rows[row][column]
            marks[row, column] = (under + ("→" if draft.across else "↓"), CURSOR)
        return marks

    def _faces(self) -> list[str]:
        faces = []
        for place, tile in enumerate(self.state.racks[self.game.viewer]):
            hidden = self.mode == "handover" or place in self.draft.laid
            faces.append("" if hidden else f"×{tile}×" if place in self.chosen else tile)
        return faces

    def _prompt(self) -> Text:
        if self.mode == "blank":
            letters = self.state.tiles.alphabet.capitals
            choices = Text(" ").join(clickable(each, "bold", letter=each) for each in letters)
            return Text("Type or click the letter for the blank:\n") + choices
        lines = [self.message, self._advice()]
        if self.state.is_over:
            lines.reverse()
        if self.size.width < 80 or self.size.height < 24:
            lines = [lines[0] or lines[1], "Enlarge the window to 80 × 24."]
        return Text("\n".join(printable(line) for line in lines if line))

    def _advice(self) -> str:
        if self.state.is_over:
            return self.game.outcome()
        if self.mode != "lay":
            return {
                "exchange": "Type or click the tiles to exchange, then press Enter.",
                "pass": "Press Enter to pass.",
                "handover": f"Hand over to {self.game.name(self.state.player)}.",
            }[self.mode]
        if not self.draft.laid:
            way = "Across" if self.draft.across else "Down"
            return f"{way} from {square_name(*self.draft.cursor)}"
        try:
            move = self.draft.move()
        except InputError as error:
            return "" if str(error) in self.message else f"Not yet legal: {error}."
        return f"{move} scores {score_text(move.points)}. Enter plays it."


def _initials(name: str) -> str:
    """Y for You, and P1 for Player_1."""
    return name[0] + name[-1] if name[-1].isdigit() else name[0]
