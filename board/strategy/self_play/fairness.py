"""What self-play says of a table: how its games go, and which tiles are welcome."""

from collections import Counter

import attrs

from ....base.limits import MAX_VALUE
from ....base.points import ONE
from ....lexicon.graph.tiles import BLANK
from ...kernel.leave_model import LeaveModel
from ...playouts.games import GameLog, tile_totals
from ...tiles import TileSet
from ..bag import full_bag, name_of
from ..weights.winning import result_of


@attrs.frozen
class TileWorth:
    tile: str
    points: int  # its value
    count: int  # in the bag
    worth: float  # of keeping it alone, as a score
    fair_value: int  # at which it would be as welcome as the average letter; 0 for a blank


class Census:
    """Totals over games, and their means."""

    def __init__(self) -> None:
        self.games = 0
        self._scores = self._leads = self._bingos = 0
        self._first_wins = 0.0
        self._plays, self._multiples = Counter[int](), Counter[int]()

    def add(self, games: list[GameLog]) -> None:
        self.games += len(games)
        self._scores += sum(sum(game.scores) for game in games)
        self._leads += sum(game.lead for game in games)
        self._bingos += sum(sum(game.bingos) for game in games)
        self._first_wins += sum(result_of(game.lead) for game in games)
        for tile, (plays, multiples) in enumerate(tile_totals(games)):
            self._plays[tile] += plays
            self._multiples[tile] += multiples

    @property
    def score(self) -> float:
        """A player's."""
        return self._scores / ONE / (2 * self.games)

    @property
    def bingos(self) -> float:
        """Both players' together."""
        return self._bingos / self.games

    @property
    def first_lead(self) -> float:
        return self._leads / ONE / self.games

    @property
    def first_win(self) -> float:
        return self._first_wins / self.games

    def tile_worths(self, tiles: TileSet, leaves: LeaveModel) -> list[TileWorth]:
        """A point more on a tile is worth as many as the times that its value counts in a play."""
        bag = full_bag(tiles)
        worths = {tile: leaves.worth(bytes([tile])) / ONE for tile in bag}
        letters = [worths[tile] for tile in bag.elements() if tile != BLANK]

        def fair_value(tile: int) -> int:
            multiple = self._multiples[tile] / self._plays[tile] if self._plays[tile] else 1
            excess = worths[tile] - sum(letters) / len(letters)
            value = round(tiles.points[tile] / ONE - excess / multiple)
            return max(-MAX_VALUE, min(value, MAX_VALUE))

        return [
            TileWorth(
                name_of(tile, tiles),
                tiles.points.get(tile, 0),
                count,
                worths[tile],
                0 if tile == BLANK else fair_value(tile),
            )
            for tile, count in bag.items()
        ]
