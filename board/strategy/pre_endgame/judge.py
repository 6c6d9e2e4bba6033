"""Who wins once the tiles have fallen one way."""

from collections.abc import Callable
from typing import NamedTuple

from ...endgame.gains import INFINITY, gain_of
from ...endgame.prover import TO_THE_END
from ...endgame.search import AlphaBeta
from ...endgame.state import EndgameState
from ...endgame.table import MAX_BUCKETS, Transpositions
from ...kernel.codes import CodedMove
from ...kernel.ruleset import Ruleset
from ..weights.winning import LOSS, TIE, WIN

_MOVES_A_STINT = 500_000  # that the search looks at between looks at the clock


class Turn(NamedTuple):
    """A player's turn, with both racks in view."""

    plays: tuple[CodedMove, ...]  # since the position that is being analysed
    racks: tuple[bytes, bytes]  # the mover's first
    lead: int  # the mover's, in points
    bag: bytes = b""


class Unsettled(Exception):
    """The time or the effort ran out. What was found is kept for another try."""


class Judge:
    """One thread's solver, which serves for every play and draw of a position."""

    def __init__(
        self, ruleset: Ruleset, squares: bytes, threads: int, must_stop: Callable[[], bool]
    ) -> None:
        self.effort = 0  # moves that it may still look at
        self.moves_seen = 0
        self._unit = ruleset.unit
        self._must_stop = must_stop
        self._game = EndgameState(ruleset, squares)
        self._table = Transpositions(MAX_BUCKETS >> (threads - 1).bit_length())
        self._search = AlphaBeta(self._game, self._table, False, INFINITY)

    def result(self, turn: Turn) -> float:
        """The mover's. If the bag has tiles, the mover knows them and must take them all."""
        if not turn.bag:
            return self._endgame_result(turn)
        best = LOSS
        for reply in self._after_emptying(turn):
            best = max(best, WIN - self._endgame_result(reply))
            if best == WIN:
                break
        return best

    def _after_emptying(self, turn: Turn) -> list[Turn]:
        """The other side's turn after each play that empties the bag, the likeliest first."""
        self._game.start(turn.plays, turn.racks, 0)
        rack, turns = self._game.racks[0], []
        for _, fields in sorted(self._search.choices(), reverse=True):
            if (play := CodedMove(*fields)).count >= len(turn.bag):
                lead = turn.lead + self._unit * (gain_of(play) - 2 * rack.value_of(play.spent))
                drawn = rack.tiles_in(rack.whole - play.spent) + turn.bag
                turns.append(Turn((*turn.plays, play), (turn.racks[1], drawn), -lead))
        return turns

    def _endgame_result(self, turn: Turn) -> float:
        self._game.start(turn.plays, turn.racks, 0)
        own, other = (rack.value_of(rack.whole) for rack in self._game.racks)
        level, spare = divmod(2 * (own - other) * self._unit - turn.lead, self._unit)  # in gains
        bound = self._bound(level + 1)
        if bound > level:
            return WIN
        return TIE if not spare and bound == level and self._bound(level) >= level else LOSS

    def _bound(self, target: int) -> int:
        """A floor that reaches the target, or else a ceiling below it."""
        target = max(-INFINITY // 2, min(target, INFINITY // 2))
        while self.effort > 0 and not self._must_stop():
            stint = min(self.effort, _MOVES_A_STINT)
            self._search.allow(stint)
            bound, _ = self._search.test(target, TO_THE_END)
            self.effort -= (seen := stint - self._search.allowance)
            self.moves_seen += seen
            if not self._table.is_stopped:
                return bound
        raise Unsettled
