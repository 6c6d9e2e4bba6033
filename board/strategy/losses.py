"""What each turn of a recorded game lost: in equity or, by the end, for certain."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import Literal

import attrs

from ...base.errors import InputError
from ...base.points import ONE
from ..finder import MoveFinder
from ..notation.replay import RecordedTurn, Replay, on_line
from ..position import Position
from ..referee import shortage
from ..squares import Rows, with_tiles
from ..tiles import written
from .analyse import analyse
from .bag import unseen
from .equity import Choice, best_choice, choice_of
from .pre_endgame.runner import is_pre_endgame
from .verdict import WIN_DIGITS, Verdict


@attrs.frozen
class Loss:
    """In an endgame, each turn's equity is the spread that it leads to."""

    played: Choice
    best: Choice
    points: int
    method: Literal["equity", "pre-endgame", "endgame"] = "equity"
    exact: bool = False
    wins: tuple[float, float] | None = None  # in a pre-endgame, the chances of both turns

    @property
    def win_lost(self) -> float | None:
        return self.wins and round(self.wins[1] - self.wins[0], WIN_DIGITS)


def losses(
    replay: Replay, finder: MoveFinder, seconds: float | None = None
) -> Iterator[Loss | None]:
    """One for each turn, or None where the record lacks the whole rack or the tiles thrown.

    `seconds` is the time for solving each position of the endgame and the pre-endgame. Under a
    scoring rule, which the solver cannot follow, those go by equity too.
    """
    endgame, can_solve = _Endgame(finder, seconds), not finder.referee.rules.adds_points
    bag = len(finder.tiles.full_bag()) - 2 * finder.board.rack
    not_replaced = Counter[str]()
    for turn in replay.turns:
        nick, loss = turn.event.nick, None
        with on_line(turn.event):
            if played := _played(turn, finder.board.rack - not_replaced[nick], finder):
                if can_solve and not bag:
                    loss = endgame.loss(turn.position, played)
                elif can_solve and is_pre_endgame(bag, finder, turn.position):
                    loss = _pre_endgame_loss(turn.position, played, finder, seconds)
                loss = loss or _equity_loss(turn.position, played, finder)
        yield loss
        if turn.move and not turn.withdrawn:
            drawn = min(len(turn.move.placed), bag)
            not_replaced[nick] += len(turn.move.placed) - drawn
            bag -= drawn


def _played(turn: RecordedTurn, rack_size: int, finder: MoveFinder) -> Choice | None:
    """A play that was withdrawn comes to a pass."""
    rack, spent = finder.tiles.read_loose(turn.event.rack), turn.spent(finder.tiles)
    if not rack or len(rack) != rack_size or spent is None or shortage(spent, rack):
        return None
    return choice_of(finder, turn.position, None if turn.withdrawn else turn.move or spent)


def _equity_loss(position: Position, played: Choice, finder: MoveFinder) -> Loss:
    best = best_choice(finder, position)
    return Loss(played, best, max(best.equity_points - played.equity_points, 0))


def _pre_endgame_loss(
    position: Position, played: Choice, finder: MoveFinder, seconds: float | None
) -> Loss | None:
    """A turn that wins as often as any loses nothing. None if the record is at fault."""
    try:
        verdicts = analyse(finder, position, seconds=seconds, top=1, including=[played])
    except InputError:
        return None
    best, own = verdicts[0], verdicts[-1]
    if best.method != "pre-endgame":
        return None
    exact, best = best.exact and own.exact and not best.rivals, best if best.win > own.win else own
    lost = max(best.equity_points - own.equity_points, 0)
    return Loss(played, best, lost, "pre-endgame", exact, (own.win, best.win))


class _Endgame:
    def __init__(self, finder: MoveFinder, seconds: float | None) -> None:
        self._finder, self._tiles, self._seconds = finder, finder.tiles, seconds
        self._best = cache(self._solve)  # the position after one turn is that of the next

    def loss(self, position: Position, played: Choice) -> Loss | None:
        """None if the opponent has gone out, or the record's tiles are not those of the bag."""
        try:
            theirs = unseen(self._finder, position)
        except InputError:
            return None
        if not theirs:
            return None
        mine = self._tiles.in_order(self._tiles.read_loose(position.rack))
        best = self._best(position.rows, written(mine), position.scoreless_turns)
        rival = attrs.evolve(best.choice, equity_points=round(best.spread * ONE))
        if best.move == played.move:
            return Loss(rival, rival, 0, "endgame", best.exact)
        gain, exact = self._gain_after(position, played, theirs)
        own = attrs.evolve(played, equity_points=played.points + gain)
        rival = max(rival, own, key=lambda it: it.equity_points)  # an unproved best may be worse
        lost = rival.equity_points - own.equity_points
        return Loss(own, rival, lost, "endgame", best.exact and exact)

    def _gain_after(
        self, position: Position, played: Choice, theirs: list[str]
    ) -> tuple[int, bool]:
        """What the mover gains from the opponent's reply on, and whether that is proved."""
        worth = self._tiles.worth
        scoreless_turns = 0 if played.move else position.scoreless_turns + 1
        if not played.kept:
            return 2 * worth(theirs), True
        if scoreless_turns >= self._finder.board.turns_to_stall:
            return worth(theirs) - worth(played.kept), True
        rows = with_tiles(position.rows, played.move.placed if played.move else ())
        reply = self._best(rows, written(self._tiles.in_order(theirs)), scoreless_turns)
        return -round(reply.spread * ONE), reply.exact

    def _solve(self, rows: Rows, rack: str, scoreless_turns: int) -> Verdict:
        position = Position(rows, racks=(rack, ""), scoreless_turns=scoreless_turns)
        [best] = analyse(self._finder, position, seconds=self._seconds, top=1)
        return best
