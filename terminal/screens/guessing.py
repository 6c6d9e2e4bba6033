"""The full screen for guessing words: Text Twist, and any game that can deal."""

import math
import time
from collections.abc import Callable
from typing import Any, ClassVar

from attrs import evolve
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Static

from ...app.playing.guessing import GuessingGame
from ...app.playing.narration import Narration
from ...base.errors import printable
from ...base.points import score_text
from ...games.guessing.draft import DraftWord
from ...games.guessing.round import Round
from ...games.inputs import summary
from .clues import Clues
from .game_app import (
    AGAIN,
    BAD,
    GOOD,
    NOTABLE,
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
from .slots import CHOSEN_SIGN, draw_slots, slots_of
from .tiles import LARGE, MEDIUM, SMALL, Block, Size, as_text, beside, stacked, width_of

_LINES_OF_TEXT = 5  # the status, the goal, the extras, the message and the keys
_ROOMY = 40  # lines, from which the tiles are large
_EXTRAS_SHOWN = 8
_STEPS = {"up": -1, "left": -1, "down": 1, "right": 1}
_MEANINGS: Key = ("↑↓", "Meanings", "down")
_PLAYING: list[Key] = [
    ("Enter", "Guess", "enter"),
    ("Space", "Twist", "twist"),
    ("Esc", "Clear", "clear"),
    ("?", "Hint", "hint"),
    ("Tab", "Pause", "again"),
    ("^G", "Reveal", "give_up"),
    SAVE,
    QUIT,
]


def play(game: GuessingGame) -> bool:
    app = GuessingApp(game)
    try:
        return app.play(game.request.options.colours)
    finally:
        print(f"Final score: {score_text(app.game.points)}")


class GuessingApp(ClockedApp):
    CSS = """
    Static { width: 100%; height: auto; text-align: center; }
    #status { background: $panel; text-style: bold; }
    #scoring { color: $text-muted; }
    #goal, #extras, #message { height: 1; text-wrap: nowrap; text-overflow: ellipsis; }
    #table { height: 1fr; align: center middle; }
    #board { height: 100%; width: auto; align: center middle; scrollbar-size-vertical: 1; }
    #slots { width: auto; text-align: left; }
    #grid { width: auto; height: 100%; content-align: center middle; }
    #keys { background: $panel; }
    """
    COMMANDS_BY_KEY: ClassVar[dict[str, str]] = {
        "enter": "enter",
        "space": "twist",
        "backspace": "erase",
        "escape": "clear",
        "question_mark": "hint",
        "tab": "again",
        "ctrl+g": "give_up",
        "ctrl+s": "save",
        "pageup": "up",
        "pagedown": "down",
        **{key: key for key in _STEPS},
    }

    def __init__(self, playing: GuessingGame, clock: Callable[[], float] = time.monotonic) -> None:
        super().__init__(clock)
        self.playing = playing
        self.game = playing.run
        self.narration = Narration(playing)
        self.alphabet = self.round.lexicon.alphabet
        self.draft = DraftWord(self.alphabet)
        self.scoring = styled(summary(self.game.dealer.game.puzzle))
        self.last_guess = ""
        self.message = "Type a word or click its letters.", ""  # with its style
        self.remark = Text()  # which takes the message's place until the next key
        self.paused = False
        self.chosen: str | None = None  # the word whose meaning is shown after the round

    @property
    def round(self) -> Round:
        return self.game.round

    def compose(self) -> ComposeResult:
        yield Static(id="status")
        yield Static(self.scoring, id="scoring")
        yield Static(id="goal")
        with Horizontal(id="table"):
            with VerticalScroll(id="board", can_focus=False):
                yield Static(id="slots")
            yield Static(id="grid")
        for name in ("extras", "message", "tiles", "keys"):
            yield Static(id=name)

    def tick(self) -> None:
        shown, passed = math.ceil(self.game.seconds_left), self.lap()
        if not self.paused:
            self.playing.tick(passed)
        if math.ceil(self.game.seconds_left) == shown:
            return
        if self.game.round_is_over:
            self.redraw()
        else:
            self.show(status=self._status())

    def obey(self, command: str) -> None:
        self.tick()
        self.remark = Text()
        if command in _STEPS:
            self._step(_STEPS[command])
        elif command == "save":
            self.remark = saving(self.playing)
        elif command == "again":
            self._go_on()
        elif not self.paused and not self.game.round_is_over:
            self._play(command)

    def _step(self, step: int) -> None:
        """Scroll the slots or, after the round, go through their words."""
        board, words = self.query_one("#board"), list(self.round.slots)
        if not self.game.round_is_over:
            board.scroll_relative(y=step * (board.size.height // 2))
            return
        self.chosen = words[(words.index(self._explained()) + step) % len(words)]
        lines = self._slots(self._clues())
        line = next(n for n, line in enumerate(lines) if CHOSEN_SIGN in line.plain)
        board.scroll_to(y=line - board.size.height // 2, animate=False)

    def _go_on(self) -> None:
        """Tab, and not Enter, which the player may be about to press as the time runs out."""
        if not self.game.round_is_over:
            self.paused = not self.paused
        elif self.game.can_go_on:
            self._next_round()
        else:
            self.exit(True)

    def _play(self, command: str) -> None:
        match command:
            case "enter" if self.draft.pieces:
                self._guess()
            case "enter":
                for char in self.last_guess:
                    self.draft.add(char, self.round.tiles)
            case "twist":
                self.playing.twist()
            case "erase":
                del self.draft.pieces[-1:]
            case "clear":
                self.draft.pieces.clear()
            case "hint":
                self.message = self.narration.hint(), NOTABLE
            case "give_up":
                self.playing.give_up()

    def _guess(self) -> None:
        self.last_guess = self.draft.text
        self.draft.pieces.clear()
        told, is_accepted = self.narration.guess(self.last_guess)
        self.message = told, GOOD if is_accepted else BAD

    def _next_round(self) -> None:
        self.playing.next_round()
        self.draft.pieces.clear()
        self.last_guess, self.chosen = "", None
        self.message = f"Round {self.game.number}.", ""
        self.lap()  # dealing takes none of the player's time

    def typed(self, char: str, place: int | None = None) -> None:
        self.tick()
        self.remark = Text()
        if self.paused or self.game.round_is_over or not (char[0].isalpha() or char == "·"):
            return
        if not self.draft.add(char, self.round.tiles, place):
            letter = self.alphabet.upper(char)
            is_used = self.alphabet.fold(char) in self.draft.text
            self.message = f"No {letter} is left." if is_used else f"There is no {letter}.", BAD

    def clicked(self, meta: dict[str, Any]) -> None:
        if "tile" in meta and meta["tile"] not in self.draft.taken(self.round.tiles):
            self.typed(self.round.tiles[meta["tile"]], meta["tile"])
        elif "letter" in meta:
            self.typed(meta["letter"])
        elif "slot" in meta and self.game.round_is_over:
            self.chosen = meta["slot"]

    def redraw(self) -> None:
        clues, has_goal = self._clues(), self.round.has_longest and not self.round.ranks
        extras = " ".join(map(self.alphabet.upper, self.round.extras[-_EXTRAS_SHOWN:]))
        self.show(
            status=self._status(),
            goal=styled(self.narration.goal(), GOOD if has_goal else NOTABLE),
            slots=Text("Paused") if self.paused else as_text(self._slots(clues)),
            grid=as_text(self._grid(clues)),
            extras=Text(f"Extras ({len(self.round.extras)}): {extras}" if extras else ""),
            message=self._message(),
            tiles=as_text(self._tiles(clues)),
            keys=key_bar(self._keys(), self.size.width),
        )

    def _clues(self) -> Clues:
        width, height = self.size
        size = LARGE if height >= _ROOMY else MEDIUM
        return Clues(self.round, size, width, solid=not self.no_color, hidden=self.paused)

    def _free_lines(self) -> int:
        scoring = self.scoring.wrap(self.console, self.size.width)
        return self.size.height - _LINES_OF_TEXT - len(scoring)

    def _grid(self, clues: Clues) -> Block:
        """Rows of dice stand beside the slots, as large as leaves those half of the screen."""
        if not clues.is_grid:
            return []
        height = self._free_lines() - clues.size.height
        size = clues.size if len(self.round.grid) * clues.size.height <= height else SMALL
        return evolve(clues, size=size, width=clues.width // 2).letters(set())

    def _tiles(self, clues: Clues) -> Block:
        """The word that is being typed above its letters. The round's ending takes its place."""
        is_over = self.game.round_is_over
        taken = set() if is_over else self.draft.taken(self.round.tiles)
        above = self._ending() if is_over else clues.entry(self.draft)
        room = [Text()] * clues.size.height  # so that nothing jumps as the word grows
        return stacked([beside([room, above], 0), [] if clues.is_grid else clues.letters(taken)])

    def _slots(self, clues: Clues) -> Block:
        width = self.size.width - width_of(self._grid(clues)) - 1  # for a scrollbar
        height = self._free_lines() - len(self._tiles(clues))
        chosen = self._explained() if self.game.round_is_over else None
        return draw_slots(
            slots_of(self.narration.slots(), self.alphabet, chosen), Size(width, height)
        )

    def _status(self) -> Text:
        filled = len(self.round.slots) - len(self.round.missing)
        whole = self.game.seconds
        parts = [
            Text(title_of(self.playing.request.name)),
            Text(f"Round {self.game.number}"),
            Text(f"Score {score_text(self.game.points)}"),
            Text(f"Words {filled}/{len(self.round.slots)}"),
            clock_face(self.game.seconds_left, whole) if whole else Text("Untimed"),
        ]
        return Text("    ").join(parts)

    def _explained(self) -> str:
        return self.chosen or self.narration.longest_missed()

    def _message(self) -> Text:
        if remark := self.remark or styled(self.playing.trouble or "", BAD):
            return remark
        return self._meaning() if self.game.round_is_over else styled(*self.message)

    def _meaning(self) -> Text:
        word = self._explained()
        meaning = printable(self.narration.meaning(word))
        return Text.assemble((self.alphabet.upper(word), "bold"), f": {meaning}")

    def _ending(self) -> Block:
        ending, outlook = self.narration.ending(), self.narration.outlook()
        first = Text(f"{ending} Missed words are in lower case.")
        return stacked(
            [
                [first if self.round.missing else styled(ending, NOTABLE)],
                [styled(outlook, GOOD if self.game.can_go_on else "bold")],
            ]
        )

    def _keys(self) -> list[Key]:
        if self.game.round_is_over:
            onward = [("Tab", "Next-round", "again"), SAVE] if self.game.can_go_on else [AGAIN]
            return [*onward, _MEANINGS, QUIT]
        if self.paused:
            return [("Tab", "Resume", "again"), SAVE, QUIT]
        return [key for key in _PLAYING if key[2] != "twist" or self.round.can_twist]
