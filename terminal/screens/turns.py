"""The one full screen for every game with turns."""

from typing import Any, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from ...app.playing.turns import HINT, HostedGame
from ...base.errors import InputError, printable
from ...base.limits import MAX_WORD
from .game import AGAIN, QUIT, GameApp, Key, key_bar
from .tiles import Size
from .views import Painter

_ENTER: Key = ("Enter", "Play", "enter")
_ERASE: Key = ("Bksp", "Erase", "erase")
_HINT: Key = (HINT, "Hint", "hint")


def play(game: HostedGame) -> bool:
    again = TurnsApp(game).play()
    if game.outcome:
        print(printable(game.ending()))
    return again


class TurnsApp(GameApp):
    CSS = """
    Static { width: 100%; height: auto; text-align: center; }
    #title { background: $panel; text-style: bold; }
    #rules { color: $text-muted; max-height: 2; }
    #table { height: 1fr; align: center middle; scrollbar-size-vertical: 1; }
    #view { width: auto; text-align: left; }
    #message { height: 2; }
    #keys { background: $panel; }
    """
    COMMANDS_BY_KEY: ClassVar[dict[str, str]] = {
        "enter": "enter",
        "backspace": "erase",
        "escape": "clear",
        "question_mark": "hint",
        "tab": "again",
        "up": "scroll_up",
        "down": "scroll_down",
    }

    def __init__(self, game: HostedGame) -> None:
        super().__init__()
        self.game = game
        self.text = ""

    def compose(self) -> ComposeResult:
        title = self.game.name.replace("-", " ").upper()
        yield Static(Text(printable(f"{title}    {self.game.level}")), id="title")
        yield Static(Text(printable(self.game.rules)), id="rules")
        with VerticalScroll(id="table", can_focus=False):
            yield Static(id="view")
        yield Static(id="message")
        yield Static(id="keys")

    def on_ready(self) -> None:
        self.redraw()  # only now is the table's size known

    def obey(self, command: str) -> None:
        match command:
            case "scroll_up" | "scroll_down":
                self.query_one("#table").scroll_relative(y=1 if command == "scroll_down" else -1)
            case "again" if self.game.outcome:
                self.exit(True)
            case _ if self.game.outcome:
                pass
            case "enter" if self.text:
                self._take_turn()
            case "erase":
                self.text = self.text[:-1]
            case "clear":
                self.text = ""
            case "hint":
                self.game.take(HINT)

    def typed(self, char: str) -> None:
        length = self.game.view.length
        if self.game.outcome or len(self._tiles(self.text + char)) > (length or MAX_WORD):
            return
        self.text += char
        if length == 1:
            self._take_turn()
        self._show_latest()

    def clicked(self, meta: dict[str, Any]) -> None:
        if meta.get("letter"):
            self.typed(meta["letter"])

    def _take_turn(self) -> None:
        self.game.take(self.text)
        if not self.game.refused or self.game.view.length == 1:
            self.text = ""  # a refused word stays, to be mended
        self._show_latest()

    def _show_latest(self) -> None:
        self.call_after_refresh(self.query_one("#table").scroll_end, animate=False)

    def _tiles(self, text: str) -> list[str]:
        alphabet = self.game.alphabet
        try:
            tiles = alphabet.read_word(text)
        except InputError:
            return list(text)
        return list(text) if " " in text else [alphabet.letters[tile] for tile in tiles]

    def redraw(self) -> None:
        game, table = self.game, self.query_one("#table")
        typed = None if game.outcome else self._tiles(self.text)
        painter = Painter(game.alphabet, solid=not self.no_color)
        lines = painter.draw(game.view, typed, Size(*table.outer_size))
        keys = [_HINT] if game.view.length == 1 else [_ENTER, _ERASE, _HINT]
        self.show(
            view=Text("\n", no_wrap=True).join(lines),
            message=self._message(),
            keys=key_bar([AGAIN, QUIT] if game.outcome else [*keys, QUIT]),
        )

    def _message(self) -> Text:
        game = self.game
        if game.outcome:
            lines = [(game.message, ""), (game.ending(), "bold")]
        else:
            lines = [
                (game.view.status, ""),
                (game.message, "bold #ff8f8f" if game.refused else "bold"),
            ]
        return Text("\n").join(Text(printable(text), style) for text, style in lines if text)
