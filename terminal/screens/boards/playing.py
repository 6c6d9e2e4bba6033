"""The full screen for playing Scrabble and the other board games."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from rich.text import Text

from ....app.editing.files import BoardFile
from ....app.playing.board import BoardGame
from ....app.playing.board_turn import BoardTurn, Mode
from ....base.errors import InputError
from ....base.points import score_text
from ....board.game.entries import PLAYERS, Entry
from ....board.move import Turn
from ....board.squares import empty_rows, with_tiles
from ...paints import AMBER
from ..game_app import (
    AGAIN,
    BAD,
    GOOD,
    LEAVING,
    NOTABLE,
    QUIT,
    SAVE,
    Key,
    clickable,
    saving,
    styled,
    title_of,
)
from ..tiles import Block, Size
from .editor import edit
from .frame import ARROWS, BoardFrame, Scene, refusal
from .grid import LAST, NEW, Picture
from .panels import NO_TILE, RackTile, heading, score_line, spread, unseen_block

_WELCOME = "Move with the arrows or a click, then type or click tiles."
_SCROLLS = {"pageup": 5, "pagedown": -5, "scroll_up": 1, "scroll_down": -1}
_CANCEL: Key = ("Esc", "Cancel", "escape")
_CHALLENGE: Key = ("^X", "Challenge", "challenge")
_PAUSE: Key = ("^O", "Pause", "pause")
_TICK_SECONDS = 0.2
_AT_THE_END: list[Key] = [("^R", "Review", "review"), AGAIN, SAVE, QUIT]
_KEYS: dict[Mode, list[Key]] = {
    "lay": [
        ("Enter", "Play", "enter"),
        ("Tab", "Across/down", "turn"),
        ("Esc", "Recall", "escape"),
        ("Space", "Shuffle", "shuffle"),
        ("^E", "Exchange", "exchange"),
        ("^P", "Pass", "pass"),
        ("^T", "Hint", "hint"),
        ("^Z", "Undo", "undo"),
        SAVE,
        QUIT,
    ],
    "blank": [_CANCEL, QUIT],
    "exchange": [("Enter", "Exchange", "enter"), _CANCEL, QUIT],
    "pass": [("Enter", "Pass", "enter"), _CANCEL, QUIT],
    "challenge": [("Enter", "Challenge", "enter"), _CANCEL, QUIT],
    "paused": [("Enter", "Go-on", "enter"), QUIT],
    "handover": [("Enter", "Ready", "enter"), QUIT],
    "thinking": [QUIT],
}


def play(game: BoardGame) -> bool:
    while True:
        app = BoardApp(game)
        again = app.play(game.request.options.colours)
        if not app.wants_review:
            break
        edit(BoardFile(game.opened()))
    print(game.commentary.outcome() if game.state.is_over else f"Score: {game.commentary.scores()}")
    game.note_rough_hints()
    return again


class BoardApp(BoardFrame):
    COMMANDS_BY_KEY: ClassVar[dict[str, str]] = BoardFrame.COMMANDS_BY_KEY | {
        "space": "shuffle",
        "ctrl+e": "exchange",
        "ctrl+p": "pass",
        "ctrl+t": "hint",
        "ctrl+x": "challenge",
        "ctrl+o": "pause",
        "ctrl+r": "review",
    }

    def __init__(self, game: BoardGame) -> None:
        super().__init__(game.state.tiles)
        self.game = game
        self.state = game.state
        self.turn = BoardTurn(game)
        self.draft = self.turn.draft
        self.scrolled = 0  # how many of the latest turns are out of view
        notes = "".join(f" Note: {caveat}." for caveat in game.caveats)
        self.message = styled("" if self.state.is_over else _WELCOME + notes)
        self.wants_review = False
        self.is_leaving = False  # once the player has said whether to save

    def on_ready(self) -> None:
        self.turn.begin()
        if self.state.clocks.are_set:
            self.set_interval(_TICK_SECONDS, self.redraw)
        if self.game.trouble:
            self.message = styled(self.game.trouble, BAD)
        self._follow()
        self.redraw()

    async def action_quit(self) -> None:
        if self.game.is_unsaved and not self.is_leaving:
            self.is_leaving, self.message = True, Text()
            self.redraw()
        else:
            self.game.is_worth_rescuing = False
            self.exit()

    def obey(self, command: str) -> None:
        if self.is_leaving:
            self._attempt(self._answer, command)
        elif command in _SCROLLS:
            self.scrolled = max(self.scrolled + _SCROLLS[command], 0)
        elif command == "save" or not self.state.is_over:
            self._attempt(self._obey, command)
        elif command in ("turn", "again"):
            self.exit(True)
        elif command == "review":
            self.wants_review = True
            self.exit()

    def typed(self, char: str) -> None:
        if self.is_leaving or not self.turn.takes_tiles:
            return
        if char in "123456789"[: len(self.state.rack)]:
            self._attempt(self.turn.pick, int(char) - 1)
        else:
            self._attempt(self.turn.type, char)

    def clicked(self, meta: dict[str, Any]) -> None:
        if self.is_leaving or not self.turn.takes_tiles:
            return
        if "square" in meta:
            self._attempt(self.turn.point_at, meta["square"])
        elif "tile" in meta and meta["tile"] < len(self.state.rack):
            self._attempt(self.turn.pick, meta["tile"])
        elif "letter" in meta:
            self._attempt(self.turn.name_blank, meta["letter"])

    def _attempt(self, action: Callable[[Any], None], argument: object) -> None:
        self.message, was_thinking = Text(), self.turn.mode == "thinking"
        try:
            action(argument)
        except InputError as error:
            self.message = refusal(error)
        if not was_thinking:
            self._follow()

    def _follow(self) -> None:
        """Tell the turn's news, and set the computer to work if it is to reply."""
        turn = self.turn
        if turn.news:
            news = styled(turn.news, NOTABLE) + styled(f"  {turn.meaning}")
            self.message = styled(self.game.trouble or "", BAD) or news
            self.scrolled = 0
            turn.forget_news()
        if turn.mode == "thinking" and self.game.replies_at_once:
            self.react(self._reply, self.game.think())
        elif turn.mode == "thinking":
            self.run_worker(self._await_reply())

    async def _await_reply(self) -> None:
        """An expert, or a plugin's bot, may take long enough to freeze the screen."""
        self.react(self._reply, await asyncio.to_thread(self.game.think))

    def _reply(self, thought: Turn | InputError) -> None:
        self.turn.reply(thought)
        self._follow()

    def _answer(self, command: str) -> None:
        if command in ("enter", "save"):
            self.game.start_saving()
            self.exit()
        elif command == "escape":
            self.is_leaving = False

    def _obey(self, command: str) -> None:
        turn = self.turn
        steps = {
            "enter": turn.confirm,
            "escape": turn.cancel,
            "pause": turn.pause,
            "shuffle": turn.shuffle,
            "hint": turn.hint,
            "undo": turn.undo,
        }
        match command:
            case "save":
                self.message = saving(self.game)
            case "exchange" | "pass" | "challenge":
                turn.offer(command)
            case _ if command in steps:
                steps[command]()
            case _ if turn.is_laying:
                self._arrange(command)

    def _arrange(self, command: str) -> None:
        draft = self.draft
        if command in ARROWS:
            draft.cursor = draft.cursor.shifted(*ARROWS[command])
        elif command == "turn":
            draft.cursor = draft.cursor.turned()
        elif command == "backspace":
            draft.take_back()

    def scene(self) -> Scene:
        state, setup = self.state, self.game.setup
        unseen = [] if self.turn.hides_rack else state.unseen(self.game.viewer)
        return Scene(
            title=f"{title_of(setup.game)}    {setup.level or 'two players'}",
            picture=self._picture(),
            rack=self._rack(),
            scores=self._scores,
            listing=(lambda room: []) if self.turn.mode == "paused" else self._history,
            unseen=partial(unseen_block, unseen, len(state.bag)) if unseen else lambda width: [],
            message=self._prompt(),
            keys=self._keys(),
        )

    def _keys(self) -> list[Key]:
        if self.is_leaving:
            return LEAVING
        state = self.state
        if state.is_over or self.turn.mode != "lay":
            return _AT_THE_END if state.is_over else _KEYS[self.turn.mode]
        extras = {_CHALLENGE: state.open_play, _PAUSE: state.clocks.are_set}
        return [*filter(extras.get, extras), *_KEYS["lay"]]

    def _picture(self) -> Picture:
        state, laid = self.state, list(self.draft.laid.values())
        if self.turn.mode == "paused":
            return Picture(empty_rows(state.board.size), {})
        marks = LAST.on(state.last_move.placed if state.last_move else ()) | NEW.on(laid)
        cursor = self.draft.cursor if self.turn.shows_cursor else None
        return Picture(with_tiles(state.rows, laid), marks, cursor)

    def _rack(self) -> list[RackTile]:
        if self.turn.hides_rack:
            return []
        rack = self.state.racks[self.game.viewer]
        shown = [RackTile(tile) for tile in rack]
        for place in self.turn.chosen:
            shown[place] = RackTile(rack[place], AMBER, "×{}×")
        for place in self.draft.laid:
            shown[place] = NO_TILE
        return shown

    def _scores(self, width: int) -> Block:
        return [self._score(player, width) for player in PLAYERS]

    def _score(self, player: int, width: int) -> Text:
        state, clocks = self.state, self.state.clocks
        name, score = self.game.commentary.name(player), score_text(state.total(player))
        clock = self.game.commentary.clock(player) if clocks.are_set else ""
        score = f"{clock} {score:>4}" if clock else score
        line = score_line(name, score, width, to_move=player == state.player and not state.is_over)
        if clocks.left(player) < 0:
            line.highlight_words([clock], BAD)
        return line

    def _history(self, room: Size) -> Block:
        history, shown = self.state.history, room.height - 1
        self.scrolled = min(self.scrolled, max(len(history) - shown, 0))
        end = len(history) - self.scrolled
        entries = history[max(end - shown, 0) : end]
        return [heading("Turns", room.width), *(self._turn(each, room.width) for each in entries)]

    def _turn(self, entry: Entry, width: int) -> Text:
        name = self.game.commentary.name(entry.player)
        what, points = self.game.commentary.describe(entry)
        line = spread(f"{_initials(name)}: {what}", points, width)
        return styled(line, "" if entry.player == self.game.viewer else "#b0b4b8")

    def _prompt(self) -> list[Text]:
        if self.is_leaving:
            return [self.message, styled("This game is not saved.", BAD)]
        if self.state.is_over:
            rest = styled(self.game.standing())
            return [
                styled(self.game.commentary.outcome(), GOOD),
                rest + " " + self.message if rest else self.message,
            ]
        if self.turn.mode == "blank":
            letters = self.state.tiles.alphabet.capitals
            choices = Text(" ").join(clickable(each, "bold", letter=each) for each in letters)
            return [Text("Type or click the blank's letter: ") + choices]
        return [self.message, self._advice()]

    def _advice(self) -> Text:
        state = self.state
        if self.turn.mode != "lay":
            return styled(
                {
                    "exchange": "Type or click the tiles to exchange, then press Enter.",
                    "thinking": "The computer is thinking…",
                    "pass": "Press Enter to pass.",
                    "challenge": f"Press Enter to challenge {state.last_move}.",
                    "paused": "Paused. Press Enter to go on.",
                    "handover": f"Hand over to {self.game.commentary.name(self.state.player)}.",
                }[self.turn.mode]
            )
        if state.awaits_last_challenge:
            return styled("That play went out. Challenge it (^X), or pass (^P) to end the game.")
        if not self.draft.laid:
            return styled(str(self.draft.cursor), "dim")
        try:
            move = self.draft.move()
        except InputError as error:
            return styled("" if str(error) in self.message else f"Not yet legal: {error}.")
        return styled(f"{move} scores {score_text(move.points)}. Enter plays it.", GOOD)


def _initials(name: str) -> str:
    """Y for You, and P1 for Player_1."""
    return name[0] + name[-1] if name[-1].isdigit() else name[0]
