"""The one full screen for every game with turns."""

import time
from collections.abc import Callable
from math import ceil
from typing import Any, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import ScrollableContainer, VerticalScroll
from textual.message import Message
from textual.widgets import Static

from ...app.playing.driven import HINT, DrivenGame
from ...app.playing.playing import Playing
from ...app.playing.sharing import grid_to_share
from ...base.errors import printable, printable_lines
from ...games.draft import SHUFFLE, DraftTurn
from ...games.turns import MOST_BUTTONS
from ..output.marks import judges_letters, sharing
from .game_app import (
    AGAIN,
    BAD,
    QUIT,
    SAVE,
    ClockedApp,
    Key,
    clock_face,
    key_bar,
    saving,
    styled,
    title_of,
)
from .tiles import Size, as_text, width_of
from .views import Painter

_SCROLLS = {"up": (0, -2), "down": (0, 2), "left": (-6, 0), "right": (6, 0)}
_PAGES = {"pageup": -4, "pagedown": 4}  # of a message that is too long for the screen
_ENTER: Key = ("Enter", "Play", "enter")
_ERASE: Key = ("Bksp", "Erase", "erase")
_HINT: Key = (HINT, "Hint", "hint")
_WORD: Key = ("Space", "Whole-word", "word")
_MORE: Key = ("PgDn", "More", "pagedown")
_MESSAGE_SHARE = 0.7  # of the screen, as in the style sheet
_COPY: Key = ("^Y", "Copy-the-grid", "copy")
# By a button's turn: its key as it is shown, and its command. Other buttons get function keys.
_USUAL_BUTTONS = {HINT: (HINT, "hint"), SHUFFLE: ("Space", "shuffle"), "/undo": ("^Z", "undo")}
_FUNCTION_KEYS = [f"f{number}" for number in range(1, MOST_BUTTONS + 1)]
_COPIED = "Copied, if the terminal allows it. It is printed when you leave too."


def play(game: DrivenGame) -> bool:
    again = TurnsApp(game).play(game.colours)
    for line in printable_lines(game.ending()):
        print(line)
    if grid := sharing(game):
        print(f"\n{grid}\n")
    return again


class Table(ScrollableContainer):
    class Resized(Message):
        """It learns its new size only after the app has learnt the window's."""

    def on_resize(self) -> None:
        self.post_message(self.Resized())


class TurnsApp(ClockedApp):
    CSS = """
    Static { width: 100%; height: auto; text-align: center; }
    #title { background: $panel; text-style: bold; }
    #rules { color: $text-muted; max-height: 2; }
    #table { height: 1fr; align: center middle; scrollbar-size: 1 1; }
    #view { width: auto; text-align: left; }
    #words { height: auto; max-height: 70%; scrollbar-size-vertical: 1; }
    .bare #table { display: none; }
    .bare #words { height: 1fr; max-height: 100%; align-vertical: middle; }
    #keys { background: $panel; }
    """
    COMMANDS_BY_KEY: ClassVar[dict[str, str]] = {
        "enter": "enter",
        "backspace": "erase",
        "escape": "clear",
        "question_mark": "hint",
        "tab": "again",
        "ctrl+s": "save",
        "ctrl+y": "copy",
        "ctrl+z": "undo",
        **{key: key for key in (*_SCROLLS, *_PAGES, *_FUNCTION_KEYS)},
    }

    def __init__(self, game: DrivenGame, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__(clock)
        self.game = game
        self.playing = game if isinstance(game, Playing) else None  # to be saved and played again
        self.draft = DraftTurn(game.view, game.alphabet)
        self.is_refused = False  # such a draft stays to be mended, or gives way to a new letter
        self.remark = Text()  # the screen's own, until the next turn
        self.has_legend = False  # it stays, or the tiles would move from under the pointer
        self.message_lines = 2  # the most so far, for the same reason
        self.followed: object = None  # what the table last scrolled to show

    def compose(self) -> ComposeResult:
        yield Static(id="title")
        yield Static(Text(printable(self.game.rules)), id="rules")
        with Table(id="table", can_focus=False):
            yield Static(id="view")
        with VerticalScroll(id="words", can_focus=False):
            yield Static(id="message")
        yield Static(id="keys")

    def on_table_resized(self) -> None:
        self.redraw()

    def tick(self) -> bool:
        """Whether the turn's time has run out."""
        left, passed = self.game.seconds_left, self.lap()
        if left is None:
            return False
        if passed >= left:
            self.react(self._run_out, passed)
            return True
        self.game.tick(passed)
        if ceil(left - passed) != ceil(left):
            self.show(title=self._title())
        return False

    def _run_out(self, seconds: float) -> None:
        self.game.tick(seconds)
        self._start_a_turn()

    def obey(self, command: str) -> None:
        if self.tick():
            return  # it was meant for the turn that has gone
        match command:
            case _ if command in _SCROLLS:
                self.query_one("#table").scroll_relative(*_SCROLLS[command], animate=False)
            case _ if command in _PAGES:
                self.query_one("#words").scroll_relative(y=_PAGES[command], animate=False)
            case "again" if self.game.outcome and self.playing:
                self.exit(True)
            case "copy" if grid := sharing(self.game):
                self.copy_to_clipboard(grid)
                self.remark = styled(_COPIED, "dim")
            case _ if turn := self._turn_of(command):
                self._press(turn)
            case _ if self.game.outcome:
                pass
            case "save" if self.playing:
                self.remark = saving(self.playing)
            case "enter" if self.draft.text:
                self._take_turn()
            case "erase":
                self.draft.erase()
                self.is_refused = False
            case "clear":
                self._start_a_turn()
            case "word":
                self.draft.text, self.draft.length, self.is_refused = "", None, False
            case "hint":
                self.game.take(HINT)
                self._go_on_with_the_turn()

    def typed(self, text: str, *, is_key: bool = False) -> None:
        """A turn of one tile needs no Enter, and nor does one that a cell's key completes."""
        if text == " " and (self.draft.offers_a_word or SHUFFLE in self.game.view.buttons):
            self.obey("word" if self.draft.offers_a_word else "shuffle")
            return
        if self.tick() or self.game.outcome:
            return
        if self.is_refused:
            self.draft.text, self.is_refused = "", False
        if self.draft.add(text) and self.draft.is_full and (is_key or self.draft.length == 1):
            self._take_turn()

    def clicked(self, meta: dict[str, Any]) -> None:
        if text := meta.get("key") or meta.get("letter"):
            self.typed(text, is_key="key" in meta)

    def _buttons(self) -> dict[str, Key]:
        """By the turn that each plays."""
        spare, buttons = ((key.upper(), key) for key in _FUNCTION_KEYS), {}
        for turn, label in self.game.buttons.items():
            shown, command = _USUAL_BUTTONS.get(turn) or next(spare)
            buttons[turn] = shown, "-".join(label.split()), command
        return buttons

    def _turn_of(self, command: str) -> str | None:
        return next((turn for turn, (*_, own) in self._buttons().items() if own == command), None)

    def _press(self, turn: str) -> None:
        """What was typed still holds for the same tiles in another order."""
        self.game.take(turn)
        if self.game.refused or turn == SHUFFLE:
            self._go_on_with_the_turn()
        else:
            self._start_a_turn()

    def _take_turn(self) -> None:
        self.game.take(self.draft.text)
        if self.game.refused and self.draft.length != 1:
            self.is_refused = True
            self._go_on_with_the_turn()
        else:
            self._start_a_turn()
        if not self.game.refused:
            self.lap()  # the game's own thinking takes none of the player's time

    def _go_on_with_the_turn(self) -> None:
        self.remark = Text()
        if self.draft.view != self.game.view:
            self.draft = DraftTurn(self.game.view, self.game.alphabet, self.draft.text)

    def _start_a_turn(self) -> None:
        self.draft = DraftTurn(self.game.view, self.game.alphabet)
        self.is_refused, self.remark = False, Text()

    def redraw(self) -> None:
        game, draft, table = self.game, self.draft, self.query_one("#table")
        self.has_legend |= judges_letters(game.view)
        painter = Painter(game.alphabet, in_colour=not self.no_color, has_legend=self.has_legend)
        room, grid = Size(*table.outer_size), grid_to_share(game)
        lines, focus = painter.draw(game.view, None if game.outcome else draft, room, grid)
        if self.followed != (game.view, draft.text):
            self.followed = game.view, draft.text
            top = focus - table.outer_size.height // 2
            self.call_after_refresh(table.scroll_to, y=top, animate=False)
        self.screen.set_class(bool(game.outcome) and not lines, "bare")
        message = self._message()
        height = len(message.plain.splitlines())
        more = [_MORE] if height > self.size.height * _MESSAGE_SHARE else []
        self.message_lines = max(self.message_lines, height)
        self.query_one("#words").styles.min_height = min(self.message_lines, self.size.height // 2)
        self.show(
            title=self._title(),
            view=Text("\n", no_wrap=True).join(lines),
            message=message,
            keys=key_bar([*more, *self._keys()], self.size.width),
        )

    def _title(self) -> Text:
        game, left = self.game, self.game.seconds_left
        clock = [] if left is None else [clock_face(left, game.view.seconds or left)]
        return Text("    ").join([Text(title_of(game.name)), styled(game.subtitle), *clock])

    def _keys(self) -> list[Key]:
        if self.game.outcome:
            keys = [AGAIN] if self.playing else [*self._buttons().values()]
            return [*keys, _COPY, QUIT] if grid_to_share(self.game) else [*keys, QUIT]
        keys = [] if self.draft.length == 1 else [_ENTER, _ERASE]
        keys += [_WORD] if self.draft.offers_a_word else []
        keys += [_HINT] if self.game.has_hints else []
        keys += self._buttons().values()
        return [*keys, SAVE, QUIT] if self.playing else [*keys, QUIT]

    def _message(self) -> Text:
        game = self.game
        lines = [] if game.outcome else _styled_lines(game.view.status, "")
        lines += self._reply(BAD if game.refused else "" if game.outcome else "bold")
        if game.outcome:
            lines += _styled_lines(game.ending(), "bold") + _styled_lines(game.meaning(), "italic")
        if self.playing and self.playing.trouble:
            lines.append(styled(self.playing.trouble, BAD))
        return Text("\n").join([*lines, self.remark] if self.remark else lines)

    def _reply(self, style: str) -> list[Text]:
        """A message of several lines stands apart, and keeps its columns where they fit."""
        lines = _styled_lines(self.game.message, style)
        if len(lines) < 2:
            return lines
        details = [Text(line.plain) for line in lines[1:]]
        fits = width_of(details) < self.size.width
        return [Text(), lines[0], *([as_text(details)] if fits else details), Text()]


def _styled_lines(text: str, style: str) -> list[Text]:
    return [styled(line, style) for line in text.splitlines()]
