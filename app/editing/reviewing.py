"""What is said of a record before stepping through it."""

from collections.abc import Iterator

from ...base.errors import counted
from ...base.points import score_text
from ...board.finder import MoveFinder
from ...board.notation.replay import Replay
from ...board.strategy.review import Line, review_record


def summary(replay: Replay, finder: MoveFinder) -> str:
    """The totals, the points that each player's plays missed, and any line that is wrong."""
    lines, nicks = list(review_record(replay, finder)), replay.record.nicks
    totals = {line.event.nick: score_text(line.event.total) for line in lines}
    sentences = [", ".join(f"{nick} {totals[nick]}" for nick in nicks if nick in totals)]
    if wrong := [line.turn.number for line in lines if line.turn and line.is_wrong]:
        sentences.append(f"{counted(len(wrong), 'wrong score')}, first on turn {wrong[0]}")
    if missed := "; ".join(_missed(lines, nicks)):
        sentences.append(f"Points missed: {missed}")
    return " ".join(f"{sentence}." for sentence in sentences if sentence)


def _missed(lines: list[Line], nicks: list[str]) -> Iterator[str]:
    for nick in nicks:
        if own := [line for line in lines if line.best and line.event.nick == nick]:
            worst = max(own, key=lambda line: line.missed_points)
            where = (
                f", most on turn {worst.turn.number}" if worst.turn and worst.missed_points else ""
            )
            yield f"{nick} {score_text(sum(line.missed_points for line in own))}{where}"
