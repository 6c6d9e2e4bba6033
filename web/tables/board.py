"""Any game on a board, and its review once it is over."""

from functools import cached_property

from ...app.playing.board import BoardGame
from ...app.playing.board_turn import BoardTurn
from ...base.errors import InputError
from ...base.points import score_text
from ...board.cursor import Place
from ...board.game.entries import PLAYERS
from ...board.squares import empty_rows, with_tiles
from ...plugins.guard import PluginError
from ..priorities import use_idle_cores
from .review import Replaying, spaced
from .squares import about_the_board, counts, picture, square_at
from .table import Scene, Step, Table, no_such


class BoardTable(Table):
    KIND = "board"
    IS_FRAGILE = False

    def __init__(self, game: BoardGame) -> None:
        super().__init__(game)
        self.about = about_the_board(game.state.tiles)
        self._game, self._state = game, game.state
        game.commentary.nicks = list(map(spaced, game.commentary.nicks))
        self._turn = BoardTurn(game)
        self._refusal = ""
        self._told: list[tuple[int, str, str]] = []
        self._reviewed: tuple[int, bool] | None = None  # a turn, and whether its best play is shown
        self._turn.begin()

    @property
    def is_over(self) -> bool:
        return self._state.is_over

    @property
    def progress(self) -> str:
        return "–".join(score_text(self._state.total(player)) for player in PLAYERS)

    def let_pass(self, watched: float, away: float) -> bool:
        self._state.clocks.give_back(away)
        return False

    def obey(self, step: Step) -> None:
        self._refusal = ""
        match step:
            case ["think"]:
                self._think()
            case ["review", int(turn), int(shows_best)] if self.is_over:
                self._reviewed = (turn, bool(shows_best)) if turn in self._review.numbers else None
            case _:
                self._turn.forget_news()
                try:
                    self._arrange(step)
                except PluginError:
                    raise
                except InputError as error:
                    self._refusal = str(error)

    def _think(self) -> None:
        """A bot's fault leaves the game as it is, so it can be asked again."""
        if self._turn.mode != "thinking":
            return
        if self._game.setup.level == "expert":
            use_idle_cores()
        if isinstance(thought := self._game.think(), InputError):
            raise thought
        self._turn.reply(thought)

    def _arrange(self, step: Step) -> None:
        turn, draft, places = self._turn, self._turn.draft, range(len(self._state.rack))
        match step:
            case ["point", int(row), int(column)]:
                turn.point_at(self._square(row, column))
            case ["shift", int(rows), int(columns)]:
                draft.cursor = draft.cursor.shifted(rows, columns)
            case ["turn"]:
                draft.cursor = draft.cursor.turned()
            case ["pick", int(place)] if place in places:
                turn.pick(place)
            case ["put", int(place), int(row), int(column)] if place in places:
                turn.put(place, self._square(row, column))
            case ["rack", int(place), int(new_place)] if place in places and turn.is_laying:
                draft.rearrange(place, min(max(new_place, 0), len(places)))
            case ["type", str(letter)]:
                turn.type(letter)
            case ["blank", str(letter)]:
                turn.name_blank(letter)
            case ["erase"] if turn.is_laying:
                draft.take_back()
            case ["offer", "exchange" | "pass" | "challenge" as mode]:
                turn.offer(mode)
            case ["confirm" | "cancel" | "pause" | "shuffle" | "hint" | "undo" as verb]:
                getattr(turn, verb)()
            case _:
                raise no_such(step)

    def _square(self, row: int, column: int) -> Place:
        return square_at(row, column, self._state.board.size)

    @cached_property
    def _review(self) -> Replaying:
        return Replaying(self._game.review())

    def scene(self) -> Scene:
        game, state, turn = self._game, self._state, self._turn
        return {
            "subtitle": game.setup.level or "two players",
            "mode": "over" if self.is_over else turn.mode,
            "picture": self._picture(),
            "rack": self._rack(),
            "players": list(map(self._player, PLAYERS)),
            "bag": len(state.bag),
            "unseen": [] if turn.hides_rack else counts(state.unseen(game.viewer)),
            "history": [] if turn.mode == "paused" else self._history(),
            "setsARecord": game.workspace.keeps_records and not game.helped,
            "news": turn.news,
            "meaning": turn.meaning,
            "refusal": self._refusal,
            "draft": self._draft(),
            "openPlay": str(state.open_play or ""),
            "hasGoneOut": state.awaits_last_challenge,
            "clock": self._clock(),
            "ending": self._ending() if self.is_over else None,
            "review": self._reviewed and self._review.scene(*self._reviewed),
        }

    def _picture(self) -> Scene:
        state, turn = self._state, self._turn
        if turn.mode == "paused":
            return picture(empty_rows(state.board.size), {})
        laid, last = turn.draft.laid.values(), state.last_move.placed if state.last_move else ()
        cursor = turn.draft.cursor if turn.shows_cursor else None
        return picture(with_tiles(state.rows, laid), {"last": last, "new": laid}, cursor)

    def _rack(self) -> list[Scene]:
        turn, laid = self._turn, self._turn.draft.laid
        rack = [] if turn.hides_rack else self._state.racks[self._game.viewer]
        return [
            {"tile": tile, "isChosen": n in turn.chosen, "at": laid[n][:2] if n in laid else None}
            for n, tile in enumerate(rack)
        ]

    def _player(self, player: int) -> Scene:
        state, commentary = self._state, self._game.commentary
        return {
            "name": commentary.name(player),
            "score": score_text(state.total(player)),
            "clock": commentary.clock(player) if state.clocks.are_set else "",
            "toMove": player == state.player and not self.is_over,
        }

    def _history(self) -> list[tuple[int, str, str]]:
        """Only the new lines are put into words, which saves about a tenth of a step."""
        history = self._state.history
        del self._told[len(history) :]  # after an undo
        for entry in history[len(self._told) :]:
            self._told.append((entry.player, *self._game.commentary.describe(entry)))
        return list(self._told)

    def _draft(self) -> Scene | None:
        if not self._turn.draft.laid:
            return None
        try:
            move = self._turn.draft.move()
        except InputError as error:
            return {"fault": str(error)}
        return {"move": str(move), "score": score_text(move.points)}

    def _clock(self) -> Scene | None:
        """The players' own faces are in the scene, so this says only whether they change."""
        if not self._state.clocks.are_set or self.is_over:
            return None
        return {"isStopped": self._turn.mode == "paused"}

    def _ending(self) -> Scene:
        game = self._game
        own, other = self._state.total(game.viewer), self._state.total(1 - game.viewer)
        return {
            "text": game.commentary.outcome(),
            "standing": game.standing(),
            "won": own > other or not game.setup.level,
            # It names the owner's files, so it is not for guests.
            "record": game.content().decode() if game.workspace.keeps_records else None,
        }
