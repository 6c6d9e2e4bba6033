"""What each turn of a recorded game lost, by equity."""

from collections import Counter
from collections.abc import Iterator

import attrs

from ....base.limits import RACK_SIZE
from ..finder import MoveFinder
from ..notation.replay import Replay, Turn, on_line
from ..referee import shortage
from .equity import Choice, best_choice, choice_of


@attrs.frozen
class Loss:
    played: Choice
    best: Choice
    points: int


def losses(replay: Replay, finder: MoveFinder) -> Iterator[Loss | None]:
    """One for each turn, or None where the record lacks the whole rack or the tiles thrown."""
    bag = len(finder.tiles.full_bag()) - 2 * RACK_SIZE
    not_replaced = Counter[str]()
    for turn in replay.turns:
        nick = turn.event.nick
        with on_line(turn.event):
            played = _played(turn, RACK_SIZE - not_replaced[nick], finder)
            yield _static_loss(turn, played, finder) if played else None
        if turn.move and not turn.withdrawn:
            drawn = min(len(turn.move.placed), bag)
            not_replaced[nick] += len(turn.move.placed) - drawn
            bag -= drawn


def _played(turn: Turn, rack_size: int, finder: MoveFinder) -> Choice | None:
    """A play that was withdrawn comes to a pass."""
    rack, spent = finder.tiles.read_loose(turn.event.rack), turn.spent(finder.tiles)
    if len(rack) != rack_size or spent is None or shortage(spent, rack):
        return None
    return choice_of(finder, turn.position, None if turn.withdrawn else turn.move or spent)


def _static_loss(turn: Turn, played: Choice, finder: MoveFinder) -> Loss:
    best = best_choice(finder, turn.position)
    return Loss(played, best, max(best.equity_points - played.equity_points, 0))
