"""Reviewing a GCG file, and adding up how its players did."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

import attrs

from ...base.errors import counted, naming, option
from ...base.files import read_bytes
from ...base.points import score_text
from ...board.finder import MoveFinder
from ...board.notation.gcg import parse_gcg
from ...board.notation.replay import Replay
from ...board.notation.sources import from_record
from ...board.strategy.losses import Loss, losses
from ...board.strategy.review import Line, review_record
from ...lexicon.lexicon import Lexicon
from ..positions import Opened, load
from ..self_play import rough_equity
from ..workspace import Workspace


class Review(NamedTuple):
    path: Path
    nicks: list[str]
    lines: list[Line]
    finder: MoveFinder
    caveat: str = ""


def review_file(
    workspace: Workspace,
    path: Path,
    game: str | None,
    *,
    by_equity: bool,
    seconds: float | None,
    progress: Callable[[str], None],
) -> Review:
    data = read_bytes(path)
    with naming(path):
        opened = load(workspace, from_record(parse_gcg(data)), game)
    replay = opened.replay
    assert replay  # as it is a record
    has_words = by_equity or _has_words(opened, path)
    language = opened.workspace.language
    finder = (
        opened.finder if has_words else MoveFinder(Lexicon([], language=language), opened.board)
    )
    lines = []
    with naming(path):
        for line in review_record(
            replay, finder, losses(replay, finder, seconds) if by_equity else ()
        ):
            lines.append(line if has_words else attrs.evolve(line, phonies=()))
            if line.turn:
                progress(f"{path}: turn {line.turn.number} of {len(replay.turns)}")
    caveat = rough_equity(opened.workspace, opened.game, finder) if by_equity else ""
    return Review(path, replay.record.nicks, lines, finder, caveat)


def _has_words(opened: Opened, path: Path) -> bool:
    """Another language may have no list, but scores can be checked without one."""
    workspace, language = opened.workspace, opened.workspace.language
    if language.is_english or workspace.options.dictionary or workspace.system_list:
        return True
    advice = f"give a {language.name} list with {option('source')} for the best plays"
    workspace.reporter.note(f"{path}: only its scores are checked; {advice}")
    return False


class LostTurn(NamedTuple):
    loss: Loss
    number: int
    line: Line
    path: Path


@attrs.define
class Totals:
    """How one player did, in all the games that were reviewed."""

    nick: str
    plays: list[Line] = attrs.Factory(list)
    losses: list[LostTurn] = attrs.Factory(list)  # by equity, the worst first
    recorded: int = 0  # points

    @property
    def scored(self) -> int:
        return sum(play.kept_points for play in self.plays)

    @property
    def missed(self) -> int:
        return sum(play.missed_points for play in self.plays)

    def add(self, review: Review) -> None:
        own = [line for line in review.lines if line.event.nick == self.nick]
        self.plays += [line for line in own if line.move]
        self.recorded += own[-1].event.total if own else 0
        for line in own:
            if line.loss and line.turn:
                self.losses.append(LostTurn(line.loss, line.turn.number, line, review.path))
        self.losses.sort(key=lambda it: -it.loss.points)


def totals(reviews: Iterable[Review]) -> list[Totals]:
    players: dict[str, Totals] = {}
    for review in reviews:
        for nick in review.nicks:
            players.setdefault(nick, Totals(nick)).add(review)
    return list(players.values())


def summary(replay: Replay, finder: MoveFinder) -> str:
    """The totals, the points that each player's plays missed, and any line that is wrong."""
    lines = list(review_record(replay, finder))
    players = totals([Review(Path(), replay.record.nicks, lines, finder)])
    movers = {line.event.nick for line in lines}
    scores = (f"{it.nick} {score_text(it.recorded)}" for it in players if it.nick in movers)
    sentences = [", ".join(scores)]
    if wrong := [line.turn.number for line in lines if line.turn and line.is_wrong]:
        sentences.append(f"{counted(len(wrong), 'wrong score')}, first on turn {wrong[0]}")
    judged = {line.event.nick for line in lines if line.best}
    if missed := "; ".join(_missed(it) for it in players if it.nick in judged):
        sentences.append(f"Points missed: {missed}")
    return " ".join(f"{sentence}." for sentence in sentences if sentence)


def _missed(own: Totals) -> str:
    worst = max(own.plays, key=lambda line: line.missed_points, default=None)
    where = f", most on turn {worst.turn.number}" if own.missed and worst and worst.turn else ""
    return f"{own.nick} {score_text(own.missed)}{where}"
