"""A recorded game, checked line by line, with the highest-scoring play of each turn."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import zip_longest

import attrs

from ..finder import MoveFinder
from ..move import Move
from ..notation.gcg import Event
from ..notation.replay import RecordedTurn, Replay, on_line
from ..referee import shortage
from .losses import Loss


@attrs.frozen
class Line:
    """A line of the score sheet, and what is to be said of it."""

    event: Event
    points: int  # as recorded, except that a withdrawal takes back what its play was given
    right_total: int | None = None  # if the recorded one is wrong
    turn: RecordedTurn | None = None
    best: Move | None = None
    phonies: tuple[str, ...] = ()
    misplacement: str | None = None
    shortage: str | None = None  # why the rack cannot have made the turn
    loss: Loss | None = None

    @property
    def move(self) -> Move | None:
        return self.turn.move if self.turn else None

    @property
    def is_withdrawn(self) -> bool:
        return bool(self.turn and self.turn.withdrawn)

    @property
    def is_misscored(self) -> bool:
        return bool(self.move and self.move.points != self.event.points)

    @property
    def is_wrong(self) -> bool:
        return self.is_misscored or self.right_total is not None

    @property
    def kept_points(self) -> int:
        return self.move.points if self.move and not self.is_withdrawn else 0

    @property
    def missed_points(self) -> int:
        """By a play. An exchange or a pass is not made for its score."""
        return max(self.best.points - self.kept_points, 0) if self.best and self.move else 0

    @property
    def better(self) -> Move | None:
        """The best play, unless the one that was made scored as much."""
        return self.best if self.missed_points or not self.move else None


def review_record(
    replay: Replay, finder: MoveFinder, losses: Iterable[Loss | None] = ()
) -> Iterator[Line]:
    """`losses` has one for each turn, in a review by equity."""
    turns = zip_longest(replay.turns, losses)
    for line in _added_up(replay.record.events):
        if not line.event.is_turn:
            yield line
            continue
        turn, loss = next(turns)
        with on_line(line.event):
            yield attrs.evolve(_judged(line, turn, finder), loss=loss)


def _added_up(events: tuple[Event, ...]) -> Iterator[Line]:
    """A slip is marked once, whether later totals carry it on or not."""
    sums, recorded, last_play = Counter[str](), Counter[str](), Counter[str]()
    for event in events:
        nick = event.nick
        if event.kind == "play":
            last_play[nick] = event.points
        points = -last_play[nick] if event.kind == "withdrawn" else event.points
        sums[nick] += points
        is_right = event.total in (sums[nick], recorded[nick] + points)
        recorded[nick] = event.total
        yield Line(event, points, None if is_right else sums[nick])


def _judged(line: Line, turn: RecordedTurn, finder: MoveFinder) -> Line:
    """Annotators note what they know of a rack, which may be nothing or too much."""
    referee, tiles, move = finder.referee, finder.tiles, turn.move
    rack = tiles.read_loose(turn.event.rack)
    return attrs.evolve(
        line,
        turn=turn,
        best=finder.best(turn.position) if len(rack) <= finder.board.rack else None,
        phonies=tuple(referee.phonies(move)) if move else (),
        misplacement=referee.misplacement(move) if move else None,
        shortage=shortage(turn.spent(tiles) or (), rack) if rack else None,
    )
