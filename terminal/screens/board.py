"""The full screen for Scrabble and the other board games."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any, ClassVar, Literal

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, ScrollableContainer, Vertical, VerticalScroll
from textual.widgets import Static

from ...app.board_game import BoardGame
from ...base.errors import InputError, printable
from ...base.points import score_text
from ...games.scrabble.draft import DraftMove
from ...games.scrabble.position import square_name
from ..output.board import CURSOR, LAST_TILE, NEW_TILE, Marks, draw_board, marked
from .game import GameApp, Key, clickable, key_bar, tile_row

Mode = Literal["lay", "blank", "exchange", "pass", "handover"]

_ARROWS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
_WELCOME = "Move with the arrows or a click, then type or click tiles."
_QUIT: Key = ("^Q", "Quit", "quit")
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
        _QUIT,
    ],
    "blank": [_CANCEL, _QUIT],
    "exchange": [("Enter", "Exchange", "enter"), _CANCEL, _QUIT],
    "pass": [("Enter", "Pass", "enter"), _CANCEL, _QUIT],
    "handover": [("Enter", "Ready", "enter"), _QUIT],
}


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

    def __init__(self, sitting: BoardGame) -> None:
        super().__init__()
        self.sitting = sitting
        self.bout = sitting.bout
        self.laying = DraftMove(self.bout)
        self.mode: Mode = "lay"
        self.chosen: list[int] = []  # places on the rack: to exchange, or the blank to name
        self.message = sitting.settle() or ("" if self.bout.is_over else _WELCOME)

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
        elif command == "save" or not self.bout.is_over:
            self._attempt(self._obey, command)

    def typed(self, char: str) -> None:
        if not self.bout.is_over:
            self._attempt(self._type, char)

    def clicked(self, meta: dict[str, Any]) -> None:
        if self.bout.is_over:
            return
        if "square" in meta and self.mode == "lay":
            self._attempt(self.laying.point_at, tuple(meta["square"]))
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
            case "lay", "enter" if self.laying.laid:
                self.bout.play(self.laying.move())
                self._end_turn()
            case "exchange", "enter":
                self.bout.exchange([self.bout.rack[place] for place in self.chosen])
                self._end_turn()
            case "pass", "enter":
                self.bout.pass_turn()
                self._end_turn()
            case "lay", _:
                self._arrange(command)
            case _, "escape":
                self.mode, self.chosen = "lay", []

    def _arrange(self, command: str) -> None:
        laying = self.laying
        if command in _ARROWS:
            laying.shift(*_ARROWS[command])
        elif command == "turn":
            laying.across = not laying.across
        elif command == "backspace":
            laying.take_back()
        elif command != "enter":
            laying.recall()
        if command == "shuffle":
            self.sitting.shuffle()
        elif command == "exchange":
            self.bout.check_can_exchange()
            self.mode = "exchange"
        elif command == "pass":
            self.mode = "pass"
        elif command == "hint":
            move, advice = self.sitting.hint()
            self.message = "Hint: the highest-scoring play." if move else f"Hint: {advice}."
            if move:
                laying.show(move)

    def _type(self, char: str) -> None:
        rack = self.bout.rack
        if char in "1234567"[: len(rack)]:
            self._pick(int(char) - 1)
            return
        if self.mode == "lay" and self.laying.completes_tile(char):
            return
        face = char if char == "?" else self.bout.tiles.as_real(char)
        places = [n for n, tile in enumerate(rack) if tile == face and n not in self.laying.laid]
        if self.mode == "blank" and face != "?":
            self._name_blank(face)
        elif self.mode == "lay" and face != "?":
            self.laying.type_letter(face)
        elif places:
            self._pick(min(places, key=self.chosen.__contains__))
        elif self.mode in ("lay", "exchange"):
            raise InputError(f"the rack has no {'blank' if face == '?' else face}")

    def _pick(self, place: int) -> None:
        """What a click on a tile of the rack does."""
        if self.mode == "exchange":
            self.chosen = sorted(set(self.chosen) ^ {place})
        elif self.mode == "lay" and place in self.laying.laid:
            self.laying.point_at(self.laying.laid[place][:2])
        elif self.mode == "lay" and self.bout.rack[place] == "?":
            self.mode, self.chosen = "blank", [place]
        elif self.mode == "lay":
            self.laying.lay(place, self.bout.rack[place])

    def _name_blank(self, letter: str) -> None:
        if self.mode == "blank":
            self.mode = "lay"
            self.laying.lay(self.chosen.pop(), self.bout.tiles.as_blank(letter))

    def _save(self) -> None:
        if self.sitting.path is None:
            self.sitting.save_as(Path(f"wordrack-{datetime.now():%Y%m%d-%H%M%S}.gcg"))
        self.message = (
            self.sitting.settle() or f"Saved to {self.sitting.path}, as each turn will be."
        )

    def _end_turn(self) -> None:
        first = len(self.bout.events) - 1
        self.laying.laid.clear()
        self.chosen = []
        self.mode = "lay" if self.sitting.terms.level else "handover"
        trouble = self.sitting.settle()
        self._show_latest()
        self.message = trouble or ". ".join(map(self._turn, range(first, len(self.bout.events))))

    def _turn(self, place: int) -> str:
        return f"{self.bout.events[place].nick}: {self.sitting.describe(place)}"

    def redraw(self) -> None:
        bout, sitting = self.bout, self.sitting
        width, height = self.size
        wide, tall = width >= 5 * bout.board.size + 35, height >= 2 * bout.board.size + 9
        board = draw_board(bout.board, bout.rows, self._marks(), 3 + 2 * wide, 1 + (wide and tall))
        scores = (
            f"{'>' if n == bout.player and not bout.is_over else ' '} {sitting.name(n)[:16]:<16}"
            f"{score_text(bout.total(n)):>5}"
            for n in (0, 1)
        )
        history = (
            printable(f"{event.nick[:1] + event.nick[-1:] * event.nick[-1:].isdigit()}: ")
            + printable(sitting.describe(place))
            for place, event in enumerate(bout.events)
        )
        unseen = "" if self.mode == "handover" else sitting.unseen()
        values = [score_text(bout.tiles.value(tile)) for tile in bout.racks[sitting.viewer]]
        texts = {
            "board": board,
            "scores": Text("\n".join([*scores, f"  {'Bag':<16}{len(bout.bag):>5}"]), "bold"),
            "history": Text("\n".join(history)),
            "unseen": Text(unseen, "dim"),
            "rack": tile_row(self._faces(), values, large=height >= bout.board.size + 8),
            "message": self._prompt(),
            "keys": key_bar([("^S", "Save", "save"), _QUIT] if bout.is_over else _KEYS[self.mode]),
        }
        for name, text in texts.items():
            self.query_one(f"#{name}", Static).update(text)

    def _marks(self) -> Marks:
        bout, laying = self.bout, self.laying
        marks = {
            **marked(bout.last_move.placed if bout.last_move else (), "()", LAST_TILE),
            **marked(laying.laid.values(), "[]", NEW_TILE),
        }
        if not bout.is_over:
            row, column = laying.cursor
            laid = {tile[:2]: tile[2] for tile in laying.laid.values()}
            under = laid.get(laying.cursor) or bout.rows[row][column]
            marks[row, column] = (under + ("→" if laying.across else "↓"), CURSOR)
        return marks

    def _faces(self) -> list[str]:
        faces = []
        for place, tile in enumerate(self.bout.racks[self.sitting.viewer]):
            hidden = self.mode == "handover" or place in self.laying.laid
            faces.append("" if hidden else f"×{tile}×" if place in self.chosen else tile)
        return faces

    def _prompt(self) -> Text:
        if self.mode == "blank":
            letters = self.bout.tiles.alphabet.capitals
            choices = Text(" ").join(clickable(each, "bold", letter=each) for each in letters)
            return Text("Type or click the letter for the blank:\n") + choices
        lines = [self.message, self._advice()]
        if self.bout.is_over:
            lines.reverse()
        if self.size.width < 80 or self.size.height < 24:
            lines = [lines[0] or lines[1], "Enlarge the window to 80 × 24."]
        return Text("\n".join(printable(line) for line in lines if line))

    def _advice(self) -> str:
        if self.bout.is_over:
            return self.sitting.outcome()
        if self.mode != "lay":
            return {
                "exchange": "Type or click the tiles to exchange, then press Enter.",
                "pass": "Press Enter to pass.",
                "handover": f"Hand over to {self.sitting.name(self.bout.player)}.",
            }[self.mode]
        if not self.laying.laid:
            way = "Across" if self.laying.across else "Down"
            return f"{way} from {square_name(*self.laying.cursor)}"
        try:
            move = self.laying.move()
        except InputError as error:
            return "" if str(error) in self.message else f"Not yet legal: {error}."
        return f"{move} scores {score_text(move.points)}. Enter plays it."
