"""The full screen for playing Scrabble and the other board games."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, Literal

from rich.text import Text

from ....app.editing.files import BoardFile
from ....app.playing.board import BoardGame
from ....base.errors import InputError
from ....base.points import score_text
from ....board.game.draft import DraftMove
from ....board.game.entries import PLAYERS, RULINGS, Entry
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

Mode = Literal["lay", "blank", "exchange", "pass", "challenge", "handover", "paused", "thinking"]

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
        self.draft = DraftMove(self.state)
        self.mode: Mode = "lay"
        self._paused_from: Mode = "lay"
        self.chosen: list[int] = []  # places on the rack: to exchange, or the blank to name
        self.scrolled = 0  # how many of the latest turns are out of view
        notes = "".join(f" Note: {caveat}." for caveat in game.caveats)
        self.message = styled("" if self.state.is_over else _WELCOME + notes)
        self.told = len(self.state.history)  # how many lines of it have been
        self.wants_review = False
        self.is_leaving = False  # once the player has said whether to save

    def on_ready(self) -> None:
        self.state.start_clock()
        if self.state.clocks.are_set:
            self.set_interval(_TICK_SECONDS, self.redraw)
        if self.game.is_computers_turn:  # in a game that was left as it thought
            self._end_turn()
        elif trouble := self.game.save():
            self.message = styled(trouble, BAD)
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
        if self._takes_tiles():
            self._attempt(self._type, char)

    def clicked(self, meta: dict[str, Any]) -> None:
        if not self._takes_tiles():
            return
        if "square" in meta and self.mode == "lay":
            self._attempt(self.draft.point_at, meta["square"])
        elif "tile" in meta and meta["tile"] < len(self.state.rack):
            self._attempt(self._pick, meta["tile"])
        elif "letter" in meta:
            self._attempt(self._name_blank, meta["letter"])

    def _takes_tiles(self) -> bool:
        is_idle = self._hides_rack or self.mode == "thinking"
        return not (self.state.is_over or self.is_leaving or is_idle)

    @property
    def _hides_rack(self) -> bool:
        return self.mode in ("handover", "paused")

    def _attempt(self, action: Callable[[Any], None], argument: object) -> None:
        self.message = Text()
        try:
            action(argument)
        except InputError as error:
            self.message = refusal(error)

    def _answer(self, command: str) -> None:
        if command in ("enter", "save"):
            self.game.start_saving()
            self.exit()
        elif command == "escape":
            self.is_leaving = False

    def _obey(self, command: str) -> None:
        match self.mode, command:
            case _, "save":
                self._save()
            case "thinking", _:
                pass
            case "paused", "enter" | "pause":
                self.mode = self._paused_from
                self.state.start_clock()
            case "paused", _:
                pass
            case _, "pause":
                self.game.pause()
                self._paused_from, self.mode = self.mode, "paused"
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
            case "challenge", "enter":
                self.state.challenge()
                self._end_turn()
            case "lay", _:
                self._arrange(command)
            case _, "escape":
                self.mode, self.chosen = "lay", []

    def _arrange(self, command: str) -> None:
        draft = self.draft
        if command in ARROWS:
            draft.cursor = draft.cursor.shifted(*ARROWS[command])
        elif command == "turn":
            draft.cursor = draft.cursor.turned()
        elif command == "backspace":
            draft.take_back()
        elif command not in ("enter", "review"):
            draft.recall()
        match command:
            case "shuffle":
                self.game.shuffle()
            case "exchange":
                self.state.check_can_exchange()
                self.mode = "exchange"
            case "pass":
                self.mode = "pass"
            case "challenge":
                self.state.play_to_challenge()
                self.mode = "challenge"
            case "hint":
                self._hint()
            case "undo":
                self.game.undo()
                self.mode, self.told = self._mode_of_a_new_turn(), len(self.state.history)
                self.message = styled("Taken back. This game sets no record.", NOTABLE)

    def _hint(self) -> None:
        """Lay the turn out, so that Enter takes it."""
        warning = "" if self.game.helped else " This game now sets no record."
        choice, advice = self.game.hint()
        if choice.move:
            self.draft.show(choice.move)
            advice = f"this play, which keeps {choice.leave or 'nothing'}"
        else:
            self.mode = "exchange" if choice.thrown else "pass"
            for tile in choice.thrown:
                self._type(tile)
        self.message = styled(f"Hint: {advice}.{warning}", NOTABLE)

    def _type(self, char: str) -> None:
        rack = self.state.rack
        if char in "123456789"[: len(rack)]:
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
        self.message = saving(self.game)

    def _end_turn(self) -> None:
        self.draft.laid.clear()
        self.chosen, self.scrolled, self.mode = [], 0, self._mode_of_a_new_turn()
        trouble = self.game.contest()
        if not self.game.is_computers_turn:
            self._tell(trouble)
        elif not self.game.replies_at_once:
            self.mode = "thinking"
            self._tell(trouble)
            self.run_worker(self._await_reply())
        else:
            self.react(lambda _: self._tell(self.game.reply(self.game.think())), None)

    async def _await_reply(self) -> None:
        """An expert, or a plugin's bot, may take long enough to freeze the screen."""
        thought = await asyncio.to_thread(self.game.think)
        self.mode = "lay"
        self.react(lambda turn: self._tell(self.game.reply(turn)), thought)

    def _mode_of_a_new_turn(self) -> Mode:
        state = self.state
        is_same_player = bool(state.history) and state.history[-1].kind in RULINGS
        return "lay" if self.game.setup.level or state.is_over or is_same_player else "handover"

    def _tell(self, trouble: str | None) -> None:
        """Any challenge, and the latest turn, unless saving failed."""
        history = self.state.history
        news = [it for it in history[self.told :] if it.is_turn or it.follows_a_challenge]
        told = [it for it in news if it.follows_a_challenge or it is news[-1]]
        self.message = styled(". ".join(map(self.game.commentary.line, told)), NOTABLE)
        self.message += styled(f"  {''.join(map(self.game.explain, told))}")
        if trouble:
            self.message = styled(trouble, BAD)
        if self.mode != "thinking":
            self.told = len(history)

    def scene(self) -> Scene:
        state, setup = self.state, self.game.setup
        unseen = [] if self._hides_rack else state.unseen(self.game.viewer)
        return Scene(
            title=f"{title_of(setup.game)}    {setup.level or 'two players'}",
            picture=self._picture(),
            rack=self._rack(),
            scores=self._scores,
            listing=(lambda room: []) if self.mode == "paused" else self._history,
            unseen=partial(unseen_block, unseen, len(state.bag)) if unseen else lambda width: [],
            message=self._prompt(),
            keys=self._keys(),
        )

    def _keys(self) -> list[Key]:
        if self.is_leaving:
            return LEAVING
        state = self.state
        if state.is_over or self.mode != "lay":
            return _AT_THE_END if state.is_over else _KEYS[self.mode]
        extras = {_CHALLENGE: state.open_play, _PAUSE: state.clocks.are_set}
        return [*filter(extras.get, extras), *_KEYS["lay"]]

    def _picture(self) -> Picture:
        state, laid = self.state, list(self.draft.laid.values())
        if self.mode == "paused":
            return Picture(empty_rows(state.board.size), {})
        marks = LAST.on(state.last_move.placed if state.last_move else ()) | NEW.on(laid)
        cursor = self.draft.cursor if self.mode in ("lay", "blank") and not state.is_over else None
        return Picture(with_tiles(state.rows, laid), marks, cursor)

    def _rack(self) -> list[RackTile]:
        if self._hides_rack:
            return []
        rack = self.state.racks[self.game.viewer]
        shown = [RackTile(tile) for tile in rack]
        for place in self.chosen:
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
        if self.mode == "blank":
            letters = self.state.tiles.alphabet.capitals
            choices = Text(" ").join(clickable(each, "bold", letter=each) for each in letters)
            return [Text("Type or click the blank's letter: ") + choices]
        return [self.message, self._advice()]

    def _advice(self) -> Text:
        state = self.state
        if self.mode != "lay":
            return styled(
                {
                    "exchange": "Type or click the tiles to exchange, then press Enter.",
                    "thinking": "The computer is thinking…",
                    "pass": "Press Enter to pass.",
                    "challenge": f"Press Enter to challenge {state.last_move}.",
                    "paused": "Paused. Press Enter to go on.",
                    "handover": f"Hand over to {self.game.commentary.name(self.state.player)}.",
                }[self.mode]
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
