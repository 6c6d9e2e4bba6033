"""A fit's tiles and a match's bots, as results."""

from typing import NamedTuple

from ...board.strategy.self_play.match import Standing
from ...board.strategy.verdict import WIN_DIGITS
from .fields import Fields, number


class Entrant(NamedTuple):
    bot: str
    standing: Standing


def _standing_values(entrant: Entrant) -> list[object]:
    it = entrant.standing
    shares = (round(share, WIN_DIGITS) for share in (it.win, it.margin))
    means = (round(mean, 2) for mean in (it.spread, it.score, it.bingos))
    return [entrant.bot, it.games, *shares, *means]


STANDINGS = Fields(["bot", "games", "win", "margin", "spread", "score", "bingos"], _standing_values)
TILES = Fields(
    ["tile", "value", "count", "worth", "fair_value"],
    lambda it: [it.tile, number(it.points), it.count, round(it.worth, 2), it.fair_value],
)
