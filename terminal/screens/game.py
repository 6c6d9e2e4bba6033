"""What the full-screen games share: clickable text, a row of tiles and the key bar."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar

from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.widgets import Static

from ...base.errors import InputError, printable
from ..output.board import TILE

SPENT_TILE = "#808080 on #262b2e"
Key = tuple[str, str, str]  # the key as it is shown, its label, and its command
QUIT: Key = ("^Q", "Quit", "quit")
GOOD, NOTABLE, BAD = "bold #8fdc8f", "bold #ffb347", "bold #ff8f8f"
AGAIN: Key = ("Tab", "Play-again", "again")


def styled(text: str, style: str = "") -> Text:
    """A user's text, with the style as a span, which is what tells two texts apart."""
    return Text.assemble((printable(text), style))


def clickable(text: str, style: str, **meta: Any) -> Text:
    """Text whose clicks reach `GameApp.clicked` with these keywords."""
    return Text.assemble((printable(text), Style.parse(style) + Style.from_meta(meta)))


def old_tile_row(labels: Sequence[str], values: Sequence[str] = (), *, large: bool) -> Text:
    """Tiles that can be clicked. An empty label is the place of one that is in use."""
    lines: list[list[Text]] = [[], [], []]
    for place, label in enumerate(labels):
        width = max(len(label) + 2, 7 if large else 3)
        corner = values[place][: width - 1] + " " if label and values else ""
        for line, face in zip(lines, ("", label.center(width), corner), strict=True):
            line.append(clickable(face.rjust(width), TILE if label else SPENT_TILE, tile=place))
    return Text("\n").join(Text(" ").join(line) for line in (lines if large else lines[1:2]))


def key_bar(keys: Iterable[Key]) -> Text:
    """Each key with its label, which can be clicked. A label is one word, so no line splits it."""
    entries = []
    for key, label, command in keys:
        entry = clickable(key, NOTABLE, command=command)
        entry += clickable(":" + label, "none", command=command)
        entries.append(entry)
    return Text("  ").join(entries)


def title_of(name: str) -> str:
    return printable(name.replace("-", " ").upper())


class GameApp(App[bool]):
    """Keys and clicks change the game, and then `redraw` shows all of it again."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]
    COMMANDS_BY_KEY: ClassVar[dict[str, str]] = {}

    fault: InputError | None = None  # what ended the game early, such as a broken plugin

    def play(self) -> bool:
        """Run until the player leaves, and say whether they want another game."""
        again = self.run()
        if self.fault:
            raise self.fault
        return bool(again)

    def show(self, **texts: Text) -> None:
        """Put each text in the widget of that name."""
        for name, text in texts.items():
            widget = self.query_one(f"#{name}", Static)
            if widget.content != text:
                widget.update(text)

    def redraw(self) -> None:
        raise NotImplementedError

    def obey(self, command: str) -> None:
        raise NotImplementedError

    def typed(self, char: str) -> None:
        raise NotImplementedError

    def clicked(self, meta: dict[str, Any]) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.call_after_refresh(self.redraw)

    def on_key(self, event: events.Key) -> None:
        event.prevent_default()
        if event.key in self.COMMANDS_BY_KEY:
            self._react(self.obey, self.COMMANDS_BY_KEY[event.key])
        elif event.is_printable and event.character:
            self._react(self.typed, event.character)

    def on_click(self, event: events.Click) -> None:
        meta = event.style.meta
        if meta.get("command") == "quit":
            self.exit()
        elif "command" in meta:
            self._react(self.obey, meta["command"])
        else:
            self._react(self.clicked, meta)

    def _react(self, action: Callable[[Any], None], argument: object) -> None:
        try:
            action(argument)
        except InputError as error:
            self.fault = error
            self.exit()
        self.redraw()
