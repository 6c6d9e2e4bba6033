"""The one full screen for every game with turns."""

from typing import Any, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import ScrollableContainer
from textual.message import Message
from textual.widgets import Static

from ...app.playing.turns import HINT, HostedGame
from ...base.errors import InputError, printable
from ...base.limits import MAX_WORD
from .game_app import AGAIN, BAD, QUIT, GameApp, Key, key_bar, title_of
from .tiles import Size
from .views import Painter

_SCROLLS = {"up": (0, -2), "down": (0, 2), "left": (-6, 0), "right": (6, 0)}
_ENTER: Key = ("Enter", "Play", "enter")
_ERASE: Key = ("Bksp", "Erase", "erase")
_HINT: Key = (HINT, "Hint", "hint")


def play(game: HostedGame) -> bool:
    again = TurnsApp(game).play()
    if game.outcome:
        print(printable(game.ending()))
    return again


class Table(ScrollableContainer):
    class Resized(Message):
        """It learns its new size only after the app has learnt the window's."""

    def on_resize(self) -> None:
        self.post_message(self.Resized())


class TurnsApp(GameApp):
    CSS = """
    Static { width: 100%; height: auto; text-align: center; }
    #title { background: $panel; text-style: bold; }
    #rules { color: $text-muted; max-height: 2; }
    #table { height: 1fr; align: center middle; scrollbar-size: 1 1; }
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
        **{key: key for key in _SCROLLS},
    }

    def __init__(self, game: HostedGame) -> None:
        super().__init__()
        self.game = game
        self.text = ""
        self.is_refused = False  # such a text stays to be mended, or gives way to a new letter
        self.followed: object = None  # what the table last scrolled to show

    def compose(self) -> ComposeResult:
        yield Static(Text(f"{title_of(self.game.name)}    {self.game.level}"), id="title")
        yield Static(Text(printable(self.game.rules)), id="rules")
        with Table(id="table", can_focus=False):
            yield Static(id="view")
        yield Static(id="message")
        yield Static(id="keys")

    def on_table_resized(self) -> None:
        self.redraw()

    def obey(self, command: str) -> None:
        match command:
            case _ if command in _SCROLLS:
                self.query_one("#table").scroll_relative(*_SCROLLS[command], animate=False)
            case "again" if self.game.outcome:
                self.exit(True)
            case _ if self.game.outcome:
                pass
            case "enter" if self.text:
                self._take_turn()
            case "erase":
                self.text, self.is_refused = self.text[:-1], False
            case "clear":
                self.text = ""
            case "hint":
                self.game.take(HINT)

    def typed(self, char: str) -> None:
        length = self.game.view.length
        if self.is_refused:
            self.text, self.is_refused = "", False
        if self.game.outcome or len(self._tiles(self.text + char)) > (length or MAX_WORD):
            return
        self.text += char
        if length == 1:
            self._take_turn()

    def clicked(self, meta: dict[str, Any]) -> None:
        if meta.get("letter"):
            self.typed(meta["letter"])

    def _take_turn(self) -> None:
        self.game.take(self.text)
        self.is_refused = self.game.refused
        if not self.is_refused:
            self.text = ""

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
        lines, focus = painter.draw(game.view, typed, Size(*table.outer_size))
        if self.followed != (game.view, self.text):
            self.followed = game.view, self.text
            top = focus - table.outer_size.height // 2
            self.call_after_refresh(table.scroll_to, y=top, animate=False)
        keys = [] if game.view.length == 1 else [_ENTER, _ERASE]
        keys += [_HINT] if game.has_hints else []
        self.show(
            view=Text("\n", no_wrap=True).join(lines),
            message=self._message(),
            keys=key_bar([AGAIN, QUIT] if game.outcome else [*keys, QUIT]),
        )

    def _message(self) -> Text:
        game = self.game
        if game.outcome:
            lines = [(game.message, ""), (game.ending(), "bold"), (game.meaning(), "italic")]
        else:
            lines = [
                (game.view.status, ""),
                (game.message, BAD if game.refused else "bold"),
            ]
        return Text("\n").join(Text(printable(text), style) for text, style in lines if text)
