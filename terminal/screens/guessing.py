"""The full screen for guessing words: Text Twist, and any game that can deal."""

import math
import time
from collections.abc import Callable
from typing import Any, ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from ...app.playing.guessing import GuessingGame
from ...base.errors import printable
from ...base.points import score_text
from ...games.guessing.draft import DraftWord
from ...games.guessing.round import Round
from ...games.guessing.run import Run
from ...games.inputs import summary
from ..output.board import TILE
from .game import QUIT, GameApp, Key, clickable, key_bar, tile_row
from .slots import draw_slots

_PLAYING: list[Key] = [
    ("Enter", "Guess", "enter"),
    ("Space", "Twist", "twist"),
    ("Esc", "Clear", "clear"),
    ("?", "Hint", "hint"),
    ("Tab", "Pause", "pause"),
    ("^G", "Reveal", "give_up"),
    QUIT,
]


def play(game: GuessingGame) -> None:
    assert game.run
    try:
        GuessingApp(game.name, game.run).play()
    finally:
        print(f"Final score: {score_text(game.run.points)}")


class GuessingApp(GameApp):
    CSS = """
    Static { width: 100%; height: auto; text-align: center; }
    #status { background: $panel; text-style: bold; }
    #scoring { color: $text-muted; }
    #board { height: 1fr; align: center middle; scrollbar-size-vertical: 1; }
    #slots { width: auto; text-align: left; }
    #entry { text-style: bold; }
    #clue { margin-bottom: 1; }
    #keys { background: $panel; }
    """
    COMMANDS_BY_KEY: ClassVar[dict[str, str]] = {
        "enter": "enter",
        "space": "twist",
        "backspace": "erase",
        "escape": "clear",
        "question_mark": "hint",
        "tab": "pause",
        "ctrl+g": "give_up",
        "up": "scroll_up",
        "down": "scroll_down",
        "pageup": "scroll_up",
        "pagedown": "scroll_down",
    }

    def __init__(self, name: str, run: Run, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__()
        self.game_name = name
        self.game = run
        self.clock = clock
        self.last_tick = clock()
        self.alphabet = run.round.lexicon.alphabet
        self.draft = DraftWord(self.alphabet)
        self.last_guess = ""
        self.message = "Type a word or click its letters."
        self.paused = False

    @property
    def round(self) -> Round:
        return self.game.round

    def compose(self) -> ComposeResult:
        yield Static(id="status")
        yield Static(Text(printable(summary(self.game.dealer.game.puzzle))), id="scoring")
        with VerticalScroll(id="board", can_focus=False):
            yield Static(id="slots")
        for name in ("extras", "message", "entry", "clue", "keys"):
            yield Static(id=name)

    def on_ready(self) -> None:
        self.last_tick = self.clock()
        self.set_interval(0.1, self.tick)

    def tick(self) -> None:
        shown = math.ceil(self.game.seconds_left)
        now = self.clock()
        if not self.paused:
            self.game.tick(now - self.last_tick)
        self.last_tick = now
        if math.ceil(self.game.seconds_left) != shown:
            self.redraw()

    def obey(self, command: str) -> None:
        self.tick()
        if command.startswith("scroll"):
            rows = self.query_one("#board").size.height // 2
            self.query_one("#board").scroll_relative(y=rows if command == "scroll_down" else -rows)
        elif self.game.round_is_over:
            # Not Enter, which the player may be just about to press as the time runs out.
            if command == "pause" and self.game.can_go_on:
                self._next_round()
        elif command == "pause":
            self.paused = not self.paused
        elif not self.paused:
            self._play(command)

    def _play(self, command: str) -> None:
        match command:
            case "enter" if self.draft.pieces:
                self._guess()
            case "enter":
                for char in self.last_guess:
                    self.draft.add(char, self.round.tiles)
            case "twist":
                self.round.twist()
            case "erase":
                del self.draft.pieces[-1:]
            case "clear":
                self.draft.pieces.clear()
            case "hint":
                word = self.round.hint()
                cost = score_text(abs(self.round.values[word]))
                self.message = f"Hint: {self.alphabet.upper(word)}, for -{cost}."
            case "give_up":
                self.game.given_up = True

    def _guess(self) -> None:
        self.last_guess, before, bonus = self.draft.text, self.round.points, self.game.bonus
        self.draft.pieces.clear()
        verdict = self.round.guess(self.last_guess)
        self.message = verdict.message or self.alphabet.upper(self.last_guess)
        if verdict.accepted:
            self.message += f" +{score_text(self.round.points - before)}".replace("+-", "-")
        if self.game.bonus > bonus:
            self.message += f", and a bonus of {score_text(self.game.bonus - bonus)}!"

    def _next_round(self) -> None:
        self.game.next_round()
        self.draft.pieces.clear()
        self.last_guess, self.message = "", f"Round {self.game.number}."
        self.last_tick = self.clock()

    def typed(self, char: str, place: int | None = None) -> None:
        self.tick()
        if self.paused or self.game.round_is_over or not (char[0].isalpha() or char == "·"):
            return
        if not self.draft.add(char, self.round.tiles, place):
            self.message = f"No {self.alphabet.upper(char)} is left."

    def clicked(self, meta: dict[str, Any]) -> None:
        if "tile" in meta and meta["tile"] not in self.draft.taken(self.round.tiles):
            self.typed(self.round.tiles[meta["tile"]], meta["tile"])
        elif "letter" in meta:
            self.typed(meta["letter"])

    def redraw(self) -> None:
        over, upper = self.game.round_is_over, self.alphabet.upper
        extras = " ".join(map(upper, self.round.extras[-8:]))
        entry = " ".join(upper(letters) for letters, _ in self.draft.pieces)
        texts = {
            "status": Text(printable(self._status())),
            "extras": Text(f"Extras ({len(self.round.extras)}): {extras}" if extras else " "),
            "message": Text(printable(self._ending() if over else self.message)),
            "entry": Text(" ") if over else clickable(f"> {entry}_", "none", command="erase"),
            "clue": self._clue(),
            "keys": key_bar(self._keys()),
        }
        self.show(**texts)
        height = self.size.height - 7 - len(texts["clue"].split())
        slots = draw_slots(self.round, self.size.width - 2, height, reveal=over)
        self.query_one("#slots", Static).update(Text("Paused") if self.paused else slots)

    def _status(self) -> str:
        filled = len(self.round.slots) - len(self.round.missing)
        minutes, seconds = divmod(math.ceil(self.game.seconds_left), 60)
        parts = [
            self.game_name,
            f"Round {self.game.number}",
            f"Score {score_text(self.game.points)}",
            f"Words {filled}/{len(self.round.slots)}",
            f"Time {minutes}:{seconds:02}" if self.game.seconds else "Untimed",
        ]
        return "    ".join(parts)

    def _ending(self) -> str:
        why = "Round ended." if self.game.given_up else "Time is up."
        why = (
            f"{why} Missed words are in lower case."
            if self.round.missing
            else "Every slot is filled!"
        )
        return f"{why} {'You earned the next round.' if self.game.can_go_on else 'Game over.'}"

    def _keys(self) -> list[Key]:
        if self.game.round_is_over:
            return [("Tab", "Next-round", "pause"), QUIT] if self.game.can_go_on else [QUIT]
        if self.paused:
            return [("Tab", "Resume", "pause"), QUIT]
        return [key for key in _PLAYING if key[2] != "twist" or self.round.tiles]

    def _clue(self) -> Text:
        """The rack's tiles or, for a game that has no rack, its inputs."""
        if tiles := self.round.tiles:
            taken = set() if self.game.round_is_over else self.draft.taken(tiles)
            faces = [
                "" if self.paused or place in taken else self.alphabet.upper(tile)
                for place, tile in enumerate(tiles)
            ]
            return tile_row(faces, large=8 * len(tiles) <= self.size.width)
        is_grid = len({name for name, _ in self.round.clue}) == 1
        inputs = [
            Text("" if is_grid else f"{name}: ") + Text(" ").join(map(self._face, text))
            for name, text in self.round.clue
        ]
        line = Text("    ").join(inputs)
        return Text("\n").join(inputs) if is_grid or len(line) > self.size.width else line

    def _face(self, char: str) -> Text:
        face = " " if self.paused else self.alphabet.upper(char)
        return clickable(f" {face} ", TILE, letter=char)
