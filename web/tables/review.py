"""A finished game, turn by turn, beside the plays that would have scored most."""

from ...app.results.reviews import Review, totals
from ...app.results.sheets import played, remarks_on
from ...base.points import score_text
from ...board.squares import with_tiles
from .squares import picture
from .table import Scene


def spaced(nick: str) -> str:
    """In a record, a nickname is one word."""
    return nick.replace("_", " ")


class Replaying:
    def __init__(self, review: Review) -> None:
        self._turns = [(line.turn, line) for line in review.lines if line.turn]
        self._tiles = review.finder.tiles
        self._totals = [(spaced(it.nick), score_text(it.missed)) for it in totals([review])]
        self.numbers = range(1, len(self._turns) + 1)

    def scene(self, number: int, shows_best: bool) -> Scene:
        turn, line = self._turns[number - 1]
        best = line.better
        shown = best if shows_best and best else line.move
        placed = shown.placed if shown else ()
        return {
            "number": number,
            "turns": len(self._turns),
            "picture": picture(with_tiles(turn.position.rows, placed), {"new": placed}),
            "player": spaced(line.event.nick),
            "rack": self._tiles.read_loose(line.event.rack),
            "played": [played(line), score_text(line.kept_points)],
            "best": best and [str(best), score_text(best.points)],
            "showsBest": shown is best,
            "remarks": list(remarks_on(line, self._tiles)),
            "totals": self._totals,
        }
