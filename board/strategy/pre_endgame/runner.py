"""One turn of a pre-endgame, and what is known of each draw after it."""

from collections import Counter
from functools import cached_property
from itertools import combinations, permutations

from ....base.points import ONE
from ...choice import Choice
from ...finder import MoveFinder
from ...kernel.codes import CodedMove
from ...position import Position
from ..bag import known_to_be_held, left_in_bag, unseen_tiles
from ..playout_start import as_candidate
from ..weights.winning import WIN, result_of
from .judge import Turn

_MOST_IN_BAG = 2


def is_pre_endgame(in_bag: int, finder: MoveFinder, position: Position) -> bool:
    """The solver tries no exchanges."""
    return 0 < in_bag <= _MOST_IN_BAG and in_bag < finder.least_to_exchange(position)


class PreEndgame:
    """A position, and the ways in which its bag can be."""

    def __init__(self, finder: MoveFinder, position: Position) -> None:
        self.finder, self.position = finder, position
        self.unseen = unseen_tiles(finder, position)
        self.in_bag = left_in_bag(len(self.unseen), finder.board)
        self.lead = round((position.both_scores[0] - position.both_scores[1]) * ONE)
        self.passes_to_stall = finder.passes_to_stall(position)
        pool = _without(self.unseen, known_to_be_held(finder, position))
        self.in_any_order = Counter(map(bytes, combinations(pool, self.in_bag)))
        self.in_order = Counter(map(bytes, permutations(pool, self.in_bag)))

    def if_stalled(self, bag: bytes) -> float:
        """The mover's result if both pass to the end, and lose what their racks are worth."""
        values = self.finder.tiles.points
        mine, theirs = self.finder.read(self.position)[1], _without(self.unseen, bag)
        lost = sum(values.get(tile, 0) for tile in mine)
        return result_of(self.lead - lost + sum(values.get(tile, 0) for tile in theirs))


class Runner:
    """A draw is the tiles of the bag, those that the turn takes first."""

    def __init__(self, game: PreEndgame, choice: Choice, rank: int) -> None:
        self.choice = choice
        self.rank = rank  # by promise, which settles ties
        self.results: dict[bytes, float] = {}
        self._game = game
        self._taken = (
            min(game.finder.board.rack - len(choice.kept), game.in_bag) if choice.move else 0
        )
        self.draws = game.in_order if 0 < self._taken < game.in_bag else game.in_any_order
        self._total = self.draws.total()
        self._won = self._lost = 0.0

    @property
    def can_be_proved(self) -> bool:
        """With a tile that neither player has to take, there are more lines than are tried."""
        return self._taken == self._game.in_bag or self._game.in_bag == 1

    @property
    def is_judged(self) -> bool:
        return len(self.results) == len(self.draws)

    @property
    def floor(self) -> float:
        return self._won / self._total

    @property
    def ceiling(self) -> float:
        return (self._total - self._lost) / self._total

    @property
    def standing(self) -> tuple[float, int]:
        """The best that it may yet come to. Lower is better."""
        return -self.ceiling, self.rank

    def record(self, draw: bytes, result: float) -> None:
        self._won += self.draws[draw] * result
        self._lost += self.draws[draw] * (WIN - result)
        self.results[draw] = result

    def reply(self, draw: bytes) -> Turn:
        """The opponent's turn after this one."""
        game, kept = self._game, bytes(map(self._game.finder.tiles.code_on_rack, self.choice.kept))
        racks = _without(game.unseen, draw), kept + draw[: self._taken]
        return Turn(self._plays, racks, -game.lead - self.choice.points, draw[self._taken :])

    @cached_property
    def _plays(self) -> tuple[CodedMove, ...]:
        return (as_candidate(self.choice, self._game.finder)[0],) if self.choice.move else ()


def _without(tiles: bytes, some: bytes) -> bytes:
    for tile in some:
        tiles = tiles.replace(bytes([tile]), b"", 1)
    return tiles
