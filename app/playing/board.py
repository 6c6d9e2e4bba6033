"""A game on a board: who plays, how it is told, and the file that it is saved to."""

import random
from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import Self

import attrs

from ...base import defaults
from ...base.errors import InputError, counted, naming, option, printable
from ...base.files import first_free
from ...base.points import score_text
from ...board.move import Turn
from ...board.notation.gcg import Record
from ...board.notation.saved import Setup, new_record, resume, to_record
from ...board.notation.sources import from_record
from ...board.state import PLAYERS, Entry, GameState
from ...board.strategy.bots import ask_bot
from ...board.strategy.equity import Choice, best_choice
from ...board.strategy.review import review_record
from ...board.tiles import written
from ...games.game import Game
from ...games.levels import LEVELS
from ..moves import explained
from ..positions import Opened, load
from ..records import Result
from ..reviews import Review
from ..saves import SaveFile, command_line, is_same, read_record
from ..self_play import may_use_equity, note_rough_equity, rough_equity
from ..setups import saved_board, set_up_as, setup_of
from ..workspace import Workspace
from .playing import Playing, Request

PERSON, COMPUTER = PLAYERS


class BoardGame(Playing):
    def __init__(
        self,
        state: GameState,
        setup: Setup,
        workspace: Workspace,
        earlier: Record | None = None,
    ) -> None:
        """`earlier` is the record that the game was resumed from."""
        nicks = ["You", "Computer"] if setup.level else ["Player_1", "Player_2"]
        self.state = state
        self.setup = setup
        self.workspace = workspace
        self.file: SaveFile | None = None
        self.is_worth_rescuing = False  # on the full screen, until the player discards it
        self.helped = False  # by a hint or an undo, after which the game sets no record
        self.best: int | None = None  # the points to beat
        self._bot = workspace.registry.bot(setup.level) if setup.level else None
        self._first_turn = len(state.turns)  # of this sitting, which is as far as undo goes
        self._earlier = earlier or new_record(nicks)
        self._was_over = state.is_over
        self._has_hinted = self._has_noted = False

    @staticmethod
    def suits(game: Game) -> bool:
        return game.board is not None

    @staticmethod
    def spare_options(game: Game) -> set[str]:
        return {"untimed", "exact"}

    @classmethod
    def start(cls, request: Request) -> Self:
        options, workspace = request.options, request.workspace
        if request.inputs:
            raise InputError(f"{request.name} is played on a board, so it takes no inputs")
        if options.two_players:
            options.refuse(f"cannot go with {option('two_players')}", "level", "bot")
        if options.bot is not None:
            options.refuse(f"cannot go with {option('bot')}; each level is a bot", "level")
            workspace.registry.bot(options.bot)  # before the slow load
        workspace = workspace.with_house_rules()
        if options.resume:
            game = cls._resumed(request, workspace, options.resume)
        else:
            game = cls._new(request, workspace)
        for caveat in game.caveats:
            workspace.reporter.note(caveat)
        if options.save and not game.file:
            game.save_as(options.save)
        game.is_worth_rescuing = request.full_screen
        if game.setup.level:
            game.best = request.best_points(game.setup.game, "computer", game.setup.level)
        return game

    def next_request(self, request: Request) -> Request:
        """The same game with the same options, which a resumed game has from its file."""
        again, level = request.another(), self.setup.level
        options = attrs.evolve(again.options, level=None, bot=level, two_players=level is None)
        return Request(
            self.workspace, self.setup.game, (), options, full_screen=request.full_screen
        )

    @classmethod
    def _new(cls, request: Request, workspace: Workspace) -> Self:
        options = request.options
        level = None if options.two_players else options.bot or options.level or defaults.LEVEL
        board = workspace.board(request.name)
        state = GameState(workspace.lexicon, board, request.seed)
        setup = setup_of(workspace.for_game(request.name).options, request.name, level)
        return cls(state, setup, workspace)

    @classmethod
    def _resumed(cls, request: Request, workspace: Workspace, path: Path) -> Self:
        options, note = request.options, workspace.reporter.note
        options.refuse("cannot change a game that has begun", "seed")
        earlier, saved = read_record(path)
        if saved is None:
            reason = "wordrack did not save it with its bag"
            raise InputError(f"{path}: {reason}, so it can only be reviewed")
        if saved.setup.level:
            options.refuse("cannot change a game against the computer", "two_players")
        else:
            options.refuse("cannot change a game between two people", "level", "bot")
        workspace = set_up_as(workspace, saved.setup)
        if sorted(workspace.options.house_rules) != sorted(saved.setup.house_rules):
            rules = ", ".join(saved.setup.house_rules) or "none"
            raise InputError(f"{path}: a game keeps the house rules that it began with ({rules})")
        board, lexicon = saved_board(workspace, saved.setup), workspace.lexicon
        with naming(path):
            state = resume(earlier, saved, lexicon, board)
        level = options.bot or options.level or saved.setup.level
        setup = setup_of(workspace.options, saved.setup.game, level)
        setup = attrs.evolve(
            setup, edition=saved.setup.edition, house_rules=saved.setup.house_rules
        )
        if request.name != setup.game:
            note(f"{path} is a game of {setup.game}, and goes on as one")
        for name, now in attrs.asdict(setup).items():
            if now != (before := getattr(saved.setup, name)):
                note(f"{path}: from here on, {name} is {now}, not {before or 'the default'}")
        game = cls(state, setup, workspace, earlier)
        game.helped = saved.helped
        if not options.save or is_same(path, options.save):
            game.file = SaveFile.take_over(path, earlier)
        return game

    def result(self) -> Result | None:
        if self.helped or self.setup.house_rules or self._was_over or not self.state.is_over:
            return None
        first, second = map(self.state.total, PLAYERS)
        if self.setup.level:
            return Result(self.setup.game, "computer", self.setup.level, first, first > second)
        return Result(self.setup.game, "human", None, max(first, second))

    @property
    def viewer(self) -> int:
        """Whose rack is shown."""
        return PERSON if self.setup.level else self.state.player

    def record(self) -> Record:
        return to_record(self.state, self.setup, self._earlier, helped=self.helped)

    def opened(self) -> Opened:
        """The record so far, ready to review."""
        return load(self.workspace, from_record(self.record()), None)

    def review(self) -> Review:
        opened = self.opened()
        assert opened.replay
        lines = list(review_record(opened.replay, opened.finder))
        return Review(
            self.file.path if self.file else Path(), self._earlier.nicks, lines, opened.finder
        )

    def save_as(self, path: Path) -> SaveFile:
        """Save from now on to a new file."""
        self.file = SaveFile.create(path, self.record())
        return self.file

    def start_saving(self) -> SaveFile:
        """The game's file, which is a new one in the current folder if it has none that works."""
        if self.file and not self.save():
            return self.file
        return self.save_as(first_free(Path(f"wordrack-{datetime.now():%Y%m%d-%H%M%S}.gcg")))

    @property
    def is_unsaved(self) -> bool:
        """Whether leaving now would lose turns of a game that could go on."""
        has_new_turns = len(self.state.turns) > self._first_turn and not self.state.is_over
        return has_new_turns and (not self.file or bool(self.file.trouble))

    def rescue(self) -> None:
        if self.is_unsaved and self.is_worth_rescuing:
            self.start_saving()

    @property
    def is_computers_turn(self) -> bool:
        return bool(self.setup.level) and self.state.player == COMPUTER and not self.state.is_over

    def settle(self) -> str | None:
        """Save, and let the computer take its turn. Returns why saving failed, if it did."""
        trouble = self.save()
        return self.reply(self.think()) if self.is_computers_turn else trouble

    @property
    def caveats(self) -> list[str]:
        caveats = []
        if self.setup.level == "expert" and self.state.referee.rules.adds_points:
            caveats.append("the expert cannot simulate a scoring rule, so it plays by equity")
        if self.needs_a_fit:
            caveats.append(self._rough_equity())
        return caveats

    @property
    def needs_a_fit(self) -> bool:
        """Whether the computer would play better after one."""
        return may_use_equity(self._bot) and not self.state.is_over and bool(self._rough_equity())

    def _rough_equity(self) -> str:
        return rough_equity(self.workspace, self.setup.game, self.state.finder)

    @property
    def replies_at_once(self) -> bool:
        return self.setup.level in LEVELS

    def think(self) -> Turn | InputError:
        """The computer's turn, or its fault. It changes nothing, so another thread may run it."""
        state, name = self.state, self.setup.level or ""
        assert self._bot
        try:
            return ask_bot(self._bot, state.finder, state.position, state.random(name)).turn
        except InputError as error:
            return error

    def reply(self, turn: Turn | InputError) -> str | None:
        """A fault ends the sitting, so the game is saved first."""
        if isinstance(turn, InputError):
            raise InputError(f"{turn}{self._keep_after_fault()}") from turn
        self.state.take(turn)
        return self.save()

    def _keep_after_fault(self) -> str:
        """Save the game if it must be, and say what became of it."""
        self.is_worth_rescuing = False
        try:
            if self.is_unsaved:
                self.start_saving()
        except (InputError, OSError) as error:
            return f"; the game could not be saved: {error}"
        advice = self.how_to_resume()
        return f"; the game is {advice}" if advice else ""

    def save(self) -> str | None:
        """Returns why saving failed, if it did."""
        if self.file:
            self.file.write(self.record())
        return self.file.trouble if self.file else None

    def how_to_resume(self) -> str | None:
        if not self.file or self.file.trouble or self.state.is_over:
            return None
        command = command_line(
            self.workspace, "play", self.setup.game, "--resume", str(self.file.path)
        )
        return f"saved; go on with `{command}`"

    def shuffle(self) -> None:
        random.shuffle(self.state.racks[self.viewer])  # the order of a rack changes no draw

    def hint(self) -> tuple[Choice, str]:
        """The turn with the best equity, and the advice in words."""
        self._take_help()
        self._has_hinted = True
        choice = best_choice(self.state.finder, self.state.position)
        if choice.move:
            return choice, f"{choice.move} scores {score_text(choice.points)}"
        has_play = self.state.finder.best(self.state.position)
        return choice, str(choice) if has_play else f"no play; {choice}"

    def note_rough_hints(self) -> None:
        """Once, if there was a hint, and if the note was not given at the start."""
        if self._has_hinted and not (self._has_noted or may_use_equity(self._bot)):
            self._has_noted = True
            note_rough_equity(self.workspace, self.setup.game, self.state.finder)

    def undo(self) -> None:
        """Take back the last turn that a person took, and the computer's reply to it."""
        turns = self.state.turns
        own = [n for n, turn in enumerate(turns) if turn.player == PERSON or not self.setup.level]
        if not own or own[-1] < self._first_turn:
            since = " since the game was resumed" if own else ""
            raise InputError(f"there is no turn to take back{since}")
        for _ in turns[own[-1] :]:
            self.state.undo()
        self._take_help()

    def _take_help(self) -> None:
        self.helped = True
        self.save()

    def explain(self, entry: Entry) -> str:
        """The meaning of a play's word, if one is on file."""
        return explained(entry.move, self.workspace)

    def describe(self, entry: Entry) -> str:
        """A line of the score sheet, without what it would give away of the other rack."""
        points = score_text(entry.points) if entry.points < 0 else f"+{score_text(entry.points)}"
        match entry.kind:
            case "play":
                return f"{entry.move} {points}"
            case "exchange":
                return f"exchanged {len(entry.tiles)}"
            case "pass":
                return "passed"
        verb = "went out" if entry.kind == "out" else "left with"
        return f"{verb} ({written(entry.tiles)}) {points}"

    def name(self, player: int) -> str:
        return printable(self._earlier.nicks[player])

    def scores(self) -> str:
        return ", ".join(f"{self.name(n)} {score_text(self.state.total(n))}" for n in PLAYERS)

    def unseen(self, times: str = "") -> str:
        """`times` stands between a tile and its count."""
        counts = Counter(self.state.unseen(self.viewer))
        tiles = " ".join(
            written([tile]) + (f"{times}{n}" if n > 1 else "") for tile, n in counts.items()
        )
        return f"{counted(counts.total(), 'tile')} unseen: {tiles}"

    def outcome(self) -> str:
        first, second = map(self.state.total, PLAYERS)
        winner = "A draw." if first == second else f"Winner: {self.name(int(second > first))}."
        return f"Game over. {self.scores()}. {winner}"

    def standing(self) -> str:
        """What a finished game means for the records."""
        if self.helped:
            return "With hints or undo, it sets no record."
        if self.setup.house_rules:
            return "With house rules, it sets no record."
        if self.best is None or not (result := self.result()):
            return ""
        if result.points > self.best:
            return f"A new personal best! It was {score_text(self.best)}."
        return f"Your personal best is {score_text(self.best)}."
