"""A turn on a board, step by step: from the first tile that is picked up to the other's reply."""

from typing import Literal, TypeAlias

from ...base.errors import InputError
from ...board.cursor import Place
from ...board.game.draft import DraftMove
from ...board.game.entries import RULINGS
from ...board.move import Turn
from .board import BoardGame

Mode: TypeAlias = Literal[
    "lay", "blank", "exchange", "pass", "challenge", "handover", "paused", "thinking"
]


class BoardTurn:
    """A step that is refused raises InputError, and one that means nothing now does nothing.

    While the mode is `thinking`, the front end owes it `reply(game.think())`.
    """

    def __init__(self, game: BoardGame) -> None:
        self.game = game
        self.state = game.state
        self.draft = DraftMove(self.state)
        self.mode: Mode = "lay"
        self.chosen: list[int] = []  # places on the rack: to exchange, or the blank to name
        self.news = self.meaning = ""  # what came of the last step, and what its word means
        self._paused_from: Mode = "lay"
        self._told = len(self.state.history)  # how many lines of it have been

    def begin(self) -> None:
        """Once the player can see the board."""
        self.state.start_clock()
        if self.game.is_computers_turn:  # in a game that was left as it thought
            self._end()
        else:
            self.game.save()

    def forget_news(self) -> None:
        self.news = self.meaning = ""

    @property
    def hides_rack(self) -> bool:
        return self.mode in ("handover", "paused")

    @property
    def takes_tiles(self) -> bool:
        return not (self.state.is_over or self.hides_rack or self.mode == "thinking")

    @property
    def is_laying(self) -> bool:
        return self.mode == "lay" and not self.state.is_over

    @property
    def shows_cursor(self) -> bool:
        return self.is_laying or self.mode == "blank"

    def point_at(self, square: Place) -> None:
        if self.is_laying:
            self.draft.point_at(square)

    def pick(self, place: int) -> None:
        """A tile of the rack: to exchange, to lay at the cursor, or to take back."""
        if self.mode == "exchange":
            self.chosen = sorted(set(self.chosen) ^ {place})
        elif self.is_laying and place in self.draft.laid:
            self.draft.point_at(self.draft.laid[place][:2])
        elif self.is_laying:
            self._lay(place, self.state.rack[place])

    def put(self, place: int, square: Place) -> None:
        """A tile of the rack, laid already or not, onto that square."""
        if self.is_laying:
            self._lay(place, self.draft.lift_to(place, square))

    def _lay(self, place: int, tile: str) -> None:
        if tile == "?":
            self.mode, self.chosen = "blank", [place]
        else:
            self.draft.lay(place, tile)

    def name_blank(self, letter: str) -> None:
        if self.mode == "blank":
            tile, self.mode = self.state.tiles.as_blank(letter), "lay"
            self.draft.lay(self.chosen.pop(), tile)

    def type(self, char: str) -> None:
        """A letter, or ? for a blank."""
        if not self.takes_tiles or (self.mode == "lay" and self.draft.completes_tile(char)):
            return
        face, rack = char if char == "?" else self.state.tiles.as_real(char), self.state.rack
        places = [n for n, tile in enumerate(rack) if tile == face and n not in self.draft.laid]
        if self.mode == "blank" and face != "?":
            self.name_blank(face)
        elif self.mode == "lay" and face != "?":
            self.draft.type_letter(face)
        elif places:
            self.pick(min(places, key=self.chosen.__contains__))
        elif self.mode in ("lay", "exchange"):
            raise InputError(f"the rack has no {'blank' if face == '?' else face}")

    def offer(self, mode: Literal["exchange", "pass", "challenge"]) -> None:
        """A turn that is not a play, for `confirm` to take."""
        if not self._recall():
            return
        if mode == "exchange":
            self.state.check_can_exchange()
        elif mode == "challenge":
            self.state.play_to_challenge()
        self.mode = mode

    def confirm(self) -> None:
        """Take the turn that is laid out or offered, or go on after a handover or a pause."""
        match self.mode:
            case "paused":
                self.pause()
                return
            case "handover":
                self.mode = "lay"
                return
            case "lay" if self.draft.laid:
                self.state.play(self.draft.move())
            case "exchange":
                self.state.exchange([self.state.rack[place] for place in self.chosen])
            case "pass":
                self.state.pass_turn()
            case "challenge":
                self.state.challenge()
            case _:
                return
        self._end()

    def cancel(self) -> None:
        if not self._recall() and self.takes_tiles:
            self.mode, self.chosen = "lay", []

    def pause(self) -> None:
        """Stop the clocks, or start them again."""
        if self.mode == "paused":
            self.mode = self._paused_from
            self.state.start_clock()
        elif self.mode != "thinking" and not self.state.is_over:
            self.game.pause()
            self._paused_from, self.mode = self.mode, "paused"

    def shuffle(self) -> None:
        if self._recall():
            self.game.shuffle()

    def hint(self) -> None:
        """Lay the turn out, so that `confirm` takes it."""
        if not self._recall():
            return
        warning = "" if self.game.helped else " This game now sets no record."
        choice, advice = self.game.hint()
        if choice.move:
            self.draft.show(choice.move)
            advice = f"this play, which keeps {choice.leave or 'nothing'}"
        else:
            self.mode = "exchange" if choice.thrown else "pass"
            for tile in choice.thrown:
                self.type(tile)
        self.news = f"Hint: {advice}.{warning}"

    def undo(self) -> None:
        if self._recall():
            self.game.undo()
            self.mode, self._told = self._mode_of_a_new_turn(), len(self.state.history)
            self.news = "Taken back. This game sets no record."

    def reply(self, thought: Turn | InputError) -> None:
        self.game.reply(thought)
        self.mode = "lay"
        self._tell()

    def _recall(self) -> bool:
        """Take the laid tiles back, and say whether this is a time to lay any."""
        if self.is_laying:
            self.draft.recall()
        return self.is_laying

    def _end(self) -> None:
        self.draft.laid.clear()
        self.chosen, self.mode = [], self._mode_of_a_new_turn()
        self.game.contest()
        if self.game.is_computers_turn:
            self.mode = "thinking"
        self._tell()

    def _mode_of_a_new_turn(self) -> Mode:
        state = self.state
        is_same_player = bool(state.history) and state.history[-1].kind in RULINGS
        return "lay" if self.game.setup.level or state.is_over or is_same_player else "handover"

    def _tell(self) -> None:
        """Any challenge, and the latest turn."""
        history = self.state.history
        news = [it for it in history[self._told :] if it.is_turn or it.follows_a_challenge]
        told = [it for it in news if it.follows_a_challenge or it is news[-1]]
        self.news = ". ".join(map(self.game.commentary.line, told))
        is_fleeting = self.mode == "thinking" and self.game.replies_at_once
        self.meaning = "" if is_fleeting else "".join(map(self.game.explain, told))
        if self.mode != "thinking":
            self._told = len(history)
