"""How the records are shown."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count
from math import gcd

from ...app.stored.records import Standing
from ...base.errors import printable
from ...base.points import ONE, score_text, to_score
from .columns import draw_bars
from .formats import Layout, number

_MOST_BARS = 12


def _values(row: Standing) -> list[object]:
    return [row.game, row.mode, row.level, row.played, row.won, number(row.best_points), row.streak]


def _scores(row: Standing) -> list[dict[str, int | float]]:
    return [{"score": to_score(points), "games": games} for points, games in row.spread.items()]


STANDINGS = Layout(
    ["game", "mode", "level", "played", "won", "best", "streak"],
    _values,
    lambda row: f"{printable(row.game)} {score_text(row.best_points)}",
    ["Game", "Mode", "Level", "Played", "Won", "Best", "Daily streak"],
    lambda row: ["" if value is None else str(value) for value in _values(row)],
    titled=True,
)
WITH_SCORES = STANDINGS._replace(
    keys=[*STANDINGS.keys, "scores"], values=lambda row: [*_values(row), _scores(row)]
)


def draw_spread(row: Standing) -> None:
    """A bar for each score or range of scores, the best first."""
    title = f"Scores ({printable(', '.join(filter(None, [row.mode, row.level])))})"
    draw_bars(title, dict(_ranges(row.spread)))


def _ranges(spread: Mapping[int, int]) -> Iterator[tuple[str, int]]:
    """Of one round size, and with the empty ones among them."""
    low, high, unit = min(spread), max(spread), gcd(ONE, *spread)
    sizes = (digit * 10**power for power in count() for digit in (1, 2, 5))
    size = next(n for n in sizes if not n % unit and high // n - low // n < _MOST_BARS)
    games: Counter[int] = Counter()
    for points in spread:
        games[points // size * size] += spread[points]
    for start in range(max(games), min(games) - 1, -size):
        ends = dict.fromkeys([start, start + size - unit])
        yield " to ".join(map(score_text, ends)), games[start]
