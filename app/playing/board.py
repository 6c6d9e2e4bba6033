"""A game on a board: who plays, how it is told, and the file that it is saved to."""

import random
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Self

import attrs

from ...base import defaults
from ...base.errors import InputError, naming, option
from ...base.files import read_bytes
from ...base.points import score_text
from ...board.finder import MoveFinder
from ...board.game.challenges import VOID
from ...board.game.clocks import Clocks
from ...board.game.entries import PLAYERS, Entry
from ...board.game.state import GameState
from ...board.move import Move, Turn
from ...board.notation.games import resume, to_record
from ...board.notation.gcg import Record, format_gcg, new_record, parse_gcg
from ...board.notation.saved import Setup, saved_in
from ...board.notation.sources import from_record
from ...board.strategy.bots import ask_bot, challenges, time_for_a_turn
from ...board.strategy.equity import Choice, best_choice
from ...board.strategy.review import review_record
from ...board.strategy.weights.valuation import with_fewer_words
from ...games.game import Game
from ...games.levels import LEVELS
from ...games.scrabble import opponents
from ..positions import Opened, load
from ..results.moves import explained
from ..results.reviews import Review
from ..self_play import may_use_equity, note_rough_equity, rough_equity
from ..setups import note_changes, saved_board, set_up_as, setup_of
from ..stored.records import Result
from .commentary import Commentary
from .playing import Playing, PlayOptions, Request

PERSON, COMPUTER = PLAYERS
_UNCHANGING = "edition", "house_rules", "challenge", "minutes"  # in a game that is resumed


class BoardGame(Playing):
    SUFFIX = ".gcg"

    def __init__(
        self, request: Request, state: GameState, setup: Setup, earlier: Record | None = None
    ) -> None:
        """`earlier` is the record that the game was resumed from."""
        super().__init__(request)
        nicks = ["You", "Computer"] if setup.level else ["Player_1", "Player_2"]
        self.state = state
        self.setup = setup
        self.workspace = workspace = request.workspace
        self.helped = False  # by a hint or an undo, after which the game sets no record
        self._bot = workspace.registry.bot(setup.level) if setup.level else None
        words = state.finder.lexicon
        self._bots_words = workspace.without_names(words) if self._bot else words
        self._first_turn = len(state.turns)  # of this sitting, which is as far as undo goes
        self._earlier = earlier or new_record(nicks)
        self.commentary = Commentary(state, self._earlier.nicks)
        self._was_over = state.is_over
        self._has_hinted = self._has_noted = False

    @cached_property
    def _bots_finder(self) -> MoveFinder:
        """Made at the first turn, so that it has the weights of any fit that was run before."""
        return with_fewer_words(self.state.finder, self._bots_words)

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
        if options.untimed:
            options.refuse(f"cannot go with {option('untimed')}", "minutes")
        if options.bot is not None:
            options.refuse(f"cannot go with {option('bot')}; each level is a bot", "level")
            workspace.registry.bot(options.bot)  # before the slow load
        request = attrs.evolve(request, workspace=workspace.with_house_rules())
        game = cls._resumed(request, options.resume) if options.resume else cls._new(request)
        for caveat in game.caveats:
            workspace.reporter.note(caveat)
        if options.save and not game.file:
            game.save_as(options.save)
        if game.setup.level:
            game.best = request.best_points(game.setup.game, game.mode, game.setup.level)
        return game

    def next_request(self) -> Request:
        """The same game with the same options, which a resumed game has from its file."""
        again, level = self.request.another(), self.setup.level
        options = attrs.evolve(again.options, level=None, bot=level, two_players=level is None)
        options = attrs.evolve(options, challenge=self.setup.challenge, minutes=self.setup.minutes)
        return attrs.evolve(again, options=options)

    @classmethod
    def _new(cls, request: Request) -> Self:
        options, workspace = request.options, request.workspace
        level = None if options.two_players else options.bot or options.level or defaults.LEVEL
        rule, clocks = options.challenge or VOID, Clocks(options.minutes)
        finder = workspace.move_finder(request.name)
        state = GameState(finder, request.seed, challenge_rule=rule, clocks=clocks)
        setup = setup_of(workspace.options, request.name, level)
        return cls(request, state, attrs.evolve(setup, challenge=rule, minutes=options.minutes))

    @classmethod
    def _resumed(cls, request: Request, path: Path) -> Self:
        options, data = request.options, read_bytes(path)
        with naming(path):
            earlier = parse_gcg(data)
            saved = saved_in(earlier)
        if saved is None or saved.seed is None:
            reason = "wordrack did not save it with its bag"
            raise InputError(f"{path}: {reason}, so it can only be reviewed")
        _refuse_changes(options, saved.setup)
        workspace = set_up_as(request.workspace, saved.setup).for_game(saved.setup.game)
        if sorted(workspace.options.house_rules) != sorted(saved.setup.house_rules):
            rules = ", ".join(saved.setup.house_rules) or "none"
            raise InputError(f"{path}: a game keeps the house rules that it began with ({rules})")
        board, lexicon = saved_board(workspace, saved.setup), workspace.lexicon
        with naming(path):
            state = resume(earlier, saved, lexicon, board)
        level = options.bot or options.level or saved.setup.level
        setup = setup_of(workspace.options, saved.setup.game, level)
        setup = attrs.evolve(setup, **{name: getattr(saved.setup, name) for name in _UNCHANGING})
        if request.name != setup.game:
            workspace.reporter.note(f"{path} is a game of {setup.game}, and goes on as one")
        note_changes(workspace, attrs.asdict(saved.setup), attrs.asdict(setup), path)
        request = attrs.evolve(request, workspace=workspace, name=setup.game)
        game = cls(request, state, setup, earlier)
        game.helped = saved.helped
        game.go_on_saving(path, data)
        return game

    def result(self) -> Result | None:
        if self.helped or self.setup.house_rules or self._was_over or not self.state.is_over:
            return None
        first, second = map(self.state.total, PLAYERS)
        if self.setup.level:
            return Result(self.setup.game, self.mode, self.setup.level, first, first > second)
        return Result(self.setup.game, self.mode, None, max(first, second))

    @property
    def mode(self) -> str:
        """Among the records. Phonies can make a score that no other game could."""
        opponent = "computer" if self.setup.level else "human"
        return f"{opponent}-challenges" if self.state.allows_phonies else opponent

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

    def content(self) -> bytes:
        return format_gcg(self.record())

    @property
    def is_over(self) -> bool:
        return self.state.is_over

    @property
    def is_unsaved(self) -> bool:
        """Whether leaving now would lose turns of a game that could go on."""
        has_new_turns = len(self.state.history) > len(self._earlier.events)
        has_new_turns &= not self.state.is_over
        return has_new_turns and (not self.file or bool(self.file.trouble))

    def rescue(self) -> None:
        if self.is_unsaved and self.is_worth_rescuing:
            self.start_saving()
        elif self.state.clocks.are_set:
            self.save()

    @property
    def is_computers_turn(self) -> bool:
        return bool(self.setup.level) and self.state.player == COMPUTER and not self.state.is_over

    def settle(self) -> str | None:
        """Save, and let the computer take its turn. Returns why saving failed, if it did."""
        trouble = self.contest()
        return self.reply(self.think()) if self.is_computers_turn else trouble

    def contest(self) -> str | None:
        """Let the computer challenge the last play, or accept one that went out. Then save."""
        state = self.state
        if self.is_computers_turn and (play := state.open_play):
            is_lenient = self._bot is opponents.easy
            if challenges(state.referee, play, state.random("challenge"), is_lenient=is_lenient):
                state.challenge()
            elif state.awaits_last_challenge:
                state.pass_turn()
        return self.save()

    @property
    def caveats(self) -> list[str]:
        caveats = []
        if self.setup.level == "expert" and self.state.referee.rules.adds_points:
            caveats.append("the expert cannot simulate a scoring rule, so it plays by equity")
        if self._bot is opponents.easy and not self.state.finder.lexicon.weights:
            caveats.append(self.workspace.no_counts("easy plays short words, rare or not"))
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
        state, chance = self.state, self.state.random(self.setup.level or "")
        assert self._bot
        seconds = time_for_a_turn(state.clocks.left(COMPUTER), len(state.bag))
        try:
            asked = self._bot, self._bots_finder, state.position, chance, seconds
            return ask_bot(*asked, judge=state.finder).turn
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

    def pause(self) -> None:
        """Until the state's `start_clock`."""
        if not self.state.clocks.are_set:
            raise InputError(f"this game has no clocks to stop; {option('minutes')} sets them")
        self.state.clocks.run(None)
        self.save()

    def shuffle(self) -> None:
        random.shuffle(self.state.racks[self.viewer])  # the order of a rack changes no draw

    def hint(self) -> tuple[Choice, str]:
        """The turn with the best equity, and the advice in words."""
        self.state.check_can_move()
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
        """The meaning of a play's word, unless the lack of one would give a phony away."""
        has_stood = entry.follows_a_challenge and entry.kind != "withdrawn"
        move = None if self.state.allows_phonies else entry.move
        return explained(self._play_before(entry) if has_stood else move, self.workspace)

    def _play_before(self, entry: Entry) -> Move | None:
        pairs = pairwise(self.state.history)
        return next(before.move for before, after in pairs if after is entry)

    def standing(self) -> str:
        """What a finished game means for the records."""
        if self.helped:
            return "With hints or undo, it sets no record."
        if self.setup.house_rules:
            return "With house rules, it sets no record."
        return self.beside_best(result.points) if (result := self.result()) else ""


def _refuse_changes(options: PlayOptions, saved: Setup) -> None:
    changed = [it for it in ("challenge", "minutes") if getattr(options, it) != getattr(saved, it)]
    options.refuse("cannot change a game that has begun", "seed", *changed)
    if saved.minutes:
        options.refuse("cannot change a game that has begun", "untimed")
    if saved.level:
        options.refuse("cannot change a game against the computer", "two_players")
    else:
        options.refuse("cannot change a game between two people", "level", "bot")
