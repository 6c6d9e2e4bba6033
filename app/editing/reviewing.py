"""What is said of a record, and of each of its turns, while stepping through it."""

from ...base.points import score_text
from ...board.strategy.review import review_record
from ..positions import Opened


def summary(opened: Opened) -> str:
    """The points that each player's plays missed, and their worst turn."""
    assert opened.replay
    lines = [line for line in review_record(opened.replay, opened.finder) if line.best]
    parts = []
    for nick in opened.replay.record.nicks:
        if own := [line for line in lines if line.event.nick == nick]:
            worst = max(own, key=lambda line: line.missed_points)
            where = (
                f", most on turn {worst.turn.number}" if worst.turn and worst.missed_points else ""
            )
            parts.append(f"{nick} {score_text(sum(line.missed_points for line in own))}{where}")
    return f"Points missed: {'; '.join(parts)}." if parts else ""
