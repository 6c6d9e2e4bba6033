"""What the full-screen games share: clickable text, the key bar, and reacting to input."""

from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import Any, ClassVar

from rich.style import Style
from rich.text import Text
from textual import events
from textual.app import App
from textual.filter import LineFilter
from textual.widgets import Static

from ...app.playing.playing import Playing
from ...base import defaults
from ...base.errors import InputError, printable
from ..paints import MINT
from .contrast import Contrast

Key = tuple[str, str, str]  # the key as it is shown, its label, and its command
QUIT: Key = ("^Q", "Quit", "quit")
_QUIT_KEYS = "ctrl+q", "ctrl+c"
GOOD, NOTABLE, BAD = f"bold {MINT}", "bold #ffb347", "bold #ff8f8f"
AGAIN: Key = ("Tab", "Play-again", "again")
SAVE: Key = ("^S", "Save", "save")
_HURRY = 10  # seconds
_TICK_SECONDS = 0.1
LEAVING: list[Key] = [
    ("Enter", "Save", "enter"),
    ("Esc", "Stay", "escape"),
    ("^Q", "Discard", "quit"),
]


def styled(text: str, style: str = "") -> Text:
    """A user's text, with the style as a span, which is what tells two texts apart."""
    return Text.assemble((printable(text), style))


def clickable(text: str, style: str, **meta: Any) -> Text:
    """Text whose clicks reach `GameApp.clicked` with these keywords."""
    return Text.assemble((printable(text), Style.parse(style) + Style.from_meta(meta)))


def key_bar(keys: Iterable[Key], width: int | None = None) -> Text:
    """Each key with its label, which can be clicked. A label is one word, so no line splits it."""
    entries = []
    for key, label, command in keys:
        entry = clickable(key, NOTABLE, command=command)
        entry += clickable(":" + label, "none", command=command)
        entries.append(entry)
    bar = Text("  ").join(entries)
    return Text(" ").join(entries) if width and bar.cell_len > width else bar


def clock_face(seconds: float, whole: float) -> Text:
    """It turns red towards the end of the whole time."""
    left = ceil(seconds)
    return styled(
        f"Time {left // 60}:{left % 60:02}", BAD if left <= min(_HURRY, whole / 2) else ""
    )


def saving(game: Playing) -> Text:
    """Start to save a game, and say so."""
    try:
        return styled(f"Saved to {game.start_saving().path}, as each turn will be.")
    except InputError as error:
        return styled(f"Could not save to {error}.", BAD)


def title_of(name: str) -> str:
    return printable(name.replace("-", " ").upper())


class GameApp(App[bool], inherit_bindings=False):
    """Keys and clicks change the game, and then `redraw` shows all of it again."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None
    COMMANDS_BY_KEY: ClassVar[dict[str, str]] = {}

    fault: InputError | None = None  # what ended the game early, such as a broken plugin
    _recolouring: Sequence[LineFilter] = ()

    def get_line_filters(self) -> Sequence[LineFilter]:
        return [*self._recolouring, *super().get_line_filters()]

    def play(self, colours: str = defaults.COLOURS) -> bool:
        """Run until the player leaves, and say whether they want another game."""
        self._recolouring = () if colours == defaults.COLOURS else [Contrast()]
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

    async def on_key(self, event: events.Key) -> None:
        event.prevent_default()
        if event.key in _QUIT_KEYS:  # a binding would overtake the keys that were typed before it
            await self.action_quit()
        elif event.key in self.COMMANDS_BY_KEY:
            self.react(self.obey, self.COMMANDS_BY_KEY[event.key])
        elif event.is_printable and event.character:
            self.react(self.typed, event.character)

    async def on_click(self, event: events.Click) -> None:
        meta = self.meta_of(event)
        if meta.get("command") == "quit":
            await self.action_quit()
        elif "command" in meta:
            self.react(self.obey, meta["command"])
        else:
            self.react(self.clicked, meta)

    def meta_of(self, event: events.Click) -> dict[str, Any]:
        return event.style.meta

    def react(self, action: Callable[[Any], None], argument: object) -> None:
        try:
            action(argument)
        except InputError as error:
            self.fault = error
            self.exit()
        self.redraw()


class ClockedApp(GameApp):
    """For a game whose time runs while the screen is up."""

    def __init__(self, clock: Callable[[], float]) -> None:
        super().__init__()
        self._clock = clock
        self._last_lap = clock()

    def on_ready(self) -> None:
        self.lap()
        self.set_interval(_TICK_SECONDS, self.tick)

    def lap(self) -> float:
        """The seconds since this was last called."""
        before, self._last_lap = self._last_lap, self._clock()
        return self._last_lap - before

    def tick(self) -> object:
        raise NotImplementedError
