"""The `play` command: set a game up, hand it to a screen, and record how it ended."""

import os
import secrets
import sys
from collections.abc import Sequence
from datetime import date
from pathlib import Path

import attrs

from ...app.board_game import BoardGame
from ...app.records import Result, record
from ...app.workspace import Workspace
from ...base.errors import InputError, printable
from ...base.files import is_path
from ...base.points import score_text
from ...games.chance import SeededRandom
from ...games.game import pose
from ...games.guessing.dealer import Dealer, Level, Words
from ...games.guessing.round import Round
from ...games.guessing.run import Run
from ...games.scrabble.notation.saved import Setup, resume, saved_in
from ...games.scrabble.state import GameState
from ..line.guessing import play_round
from ..output.messages import note
from .boards import adopt, naming, read_record
from .listing import summary


@attrs.frozen(kw_only=True)
class PlayOptions:
    """The options of `play`."""

    seed: int | None
    daily: bool
    level: Level | None
    plain: bool
    untimed: bool
    two_players: bool
    save: Path | None
    resume: Path | None

    @property
    def full_screen(self) -> bool:
        on_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        return on_terminal and not self.plain and os.environ.get("TERM") != "dumb"

    def refuse(self, why: str, *names: str) -> None:
        for name in names:
            if getattr(self, name) is not None and getattr(self, name) is not False:
                raise InputError(f"--{name.replace('_', '-')} {why}")


def play(workspace: Workspace, name: str, inputs: Sequence[str], wishes: PlayOptions) -> None:
    today = date.today() if wishes.daily else None
    seed = secrets.randbits(32) if wishes.seed is None else wishes.seed
    if today:
        wishes.refuse("cannot go with --daily", "seed", "resume")
        if inputs:
            raise InputError("--daily deals the puzzle, so it takes no inputs")
        seed = int(today.strftime("%Y%m%d"))
    fault = None
    if not workspace.registry.game(name).board:
        result, fault = _guess_words(name, *_deal(workspace, name, inputs, seed, wishes), wishes)
    elif inputs or workspace.rule_texts:
        raise InputError(f"{name} is played on a board, so it takes no inputs and no rules")
    else:
        result = _play_on_board(_sit_down(workspace, name, seed, wishes), wishes)
    if result and workspace.keeps_records:
        record(attrs.evolve(result, daily=today))
    if fault:
        raise fault


def _deal(
    workspace: Workspace, name: str, inputs: Sequence[str], seed: int, wishes: PlayOptions
) -> tuple[Dealer, Round]:
    wishes.refuse("is for board games", "two_players", "save", "resume")
    game = workspace.game(name)
    if game.deal is None and not inputs:
        raise InputError(f"{name} cannot deal a puzzle; give its inputs, or use `wordrack solve`")
    workspace.vet(pose(game, inputs, workspace.language).rack if inputs else None)
    dealer = Dealer(game, _words(workspace, wishes), SeededRandom(seed))
    return dealer, dealer.round_of(inputs) if inputs else dealer.deal()


def _words(workspace: Workspace, wishes: PlayOptions) -> Words:
    if workspace.dictionary is not None or workspace.language.code != "en":
        if wishes.level:
            note("--level picks among the shipped words, so it does nothing with --dict")
        return Words(workspace.lexicon, workspace.lexicon)
    level, basic = wishes.level or "medium", workspace.load("basic")
    return Words(
        basic if level == "easy" else workspace.load("common"), workspace.lexicon, basic, level
    )


def _guess_words(
    name: str, dealer: Dealer, first: Round, wishes: PlayOptions
) -> tuple[Result | None, InputError | None]:
    """The result, unless the player left without finding anything, and what cut the game short."""
    level = dealer.words.level if dealer.words.basic else None
    if wishes.full_screen:
        from ..screens.guessing import WordsApp

        run = Run(dealer, first, timed=not wishes.untimed)
        app = WordsApp(name, run)
        app.run()
        print(f"Final score: {score_text(run.points)}")
        result = Result(name, "timed" if run.seconds else "untimed", level, run.points)
        finished, fault = run.round_is_over, app.fault
    else:
        if sys.stderr.isatty():
            print(f"{printable(summary(dealer.game.puzzle))} h is a hint.", file=sys.stderr)
        play_round(first)
        if sys.stderr.isatty():
            missed = f"; missed: {' '.join(first.missing)}" if first.missing else ""
            print(f"Score: {score_text(first.points)}{missed}", file=sys.stderr)
        result = Result(name, "line", level, first.points)
        finished, fault = not first.missing, None
    return result if finished or first.found or first.extras else None, fault


def _sit_down(workspace: Workspace, name: str, seed: int, wishes: PlayOptions) -> BoardGame:
    if wishes.two_players:
        wishes.refuse("cannot go with --two-players", "level")
    if wishes.resume:
        sitting = _resumed(workspace, name, wishes.resume, wishes)
    else:
        level = None if wishes.two_players else wishes.level or "medium"
        nicks = ["You", "Computer"] if level else ["Player_1", "Player_2"]
        board = workspace.board(name)
        sitting = BoardGame(
            GameState(workspace.lexicon, board, nicks, seed), _terms(workspace, name, level)
        )
    if wishes.save and not (wishes.resume and wishes.save.resolve() == wishes.resume.resolve()):
        sitting.save_as(wishes.save)
    return sitting


def _resumed(workspace: Workspace, name: str, path: Path, wishes: PlayOptions) -> BoardGame:
    wishes.refuse("cannot change a game that has begun", "seed")
    earlier = read_record(path)
    with naming(path):
        saved = saved_in(earlier)
        if saved is None:
            raise InputError("it has no #wordrack line with the bag, so it can only be reviewed")
    if saved.terms.level:
        wishes.refuse("cannot change a game against the computer", "two_players")
    else:
        wishes.refuse("cannot change a game between two people", "level")
    adopt(workspace, saved.terms)
    board, lexicon = workspace.board(saved.terms.game), workspace.lexicon
    with naming(path):
        bout = resume(earlier, saved, lexicon, board)
    terms = _terms(workspace, saved.terms.game, wishes.level or saved.terms.level)
    if name != terms.game:
        note(f"{path} is a game of {terms.game}, and goes on as one")
    for term, now in attrs.asdict(terms).items():
        if now != (before := getattr(saved.terms, term)):
            note(f"{path}: from here on, {term} is {now}, not {before or 'the default'}")
    return BoardGame(bout, terms, path, earlier)


def _terms(workspace: Workspace, name: str, level: Level | None) -> Setup:
    def portable(source: str | None) -> str | None:
        """A file by its whole path, so that the game resumes from any folder."""
        is_file = source and is_path(source) and os.path.isfile(source)  # noqa: PTH113
        return str(Path(source).absolute()) if source and is_file else source

    dictionary, language, scores = map(
        portable, (workspace.dictionary, workspace.lang, workspace.scores)
    )
    return Setup(name, level, dictionary, language, workspace.encoding, scores)


def _play_on_board(sitting: BoardGame, wishes: PlayOptions) -> Result | None:
    bout, was_over = sitting.bout, sitting.bout.is_over
    if wishes.full_screen:
        from ..screens.board import BoardApp

        BoardApp(sitting).run()
        print(sitting.outcome() if bout.is_over else f"Score: {sitting.scores()}")
    else:
        from ..line.board import play_bout

        play_bout(sitting)
    if sitting.path and not sitting.trouble and not bout.is_over:
        note(f"saved; go on with `wordrack play {sitting.terms.game} --resume {sitting.path}`")
    if was_over or not bout.is_over:
        return None
    first, second = map(bout.total, (0, 1))
    if sitting.terms.level:
        return Result(sitting.terms.game, "computer", sitting.terms.level, first, first > second)
    return Result(sitting.terms.game, "human", None, max(first, second))
