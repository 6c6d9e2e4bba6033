"""How the records are shown."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count
from math import gcd

from ...app.stored import records
from ...app.stored.records import Standing
from ...base.errors import printable
from ...base.points import ONE, score_text
from .columns import draw_bars
from .formats import Layout

_MOST_BARS = 12


STANDINGS = Layout(
    records.STANDINGS,
    lambda row: f"{printable(row.game)} {score_text(row.best_points)}",
    ["Game", "Mode", "Level", "Played", "Won", "Best", "Daily streak"],
    lambda row: ["" if value is None else str(value) for value in records.STANDINGS.values(row)],
    titled=True,
)
WITH_SCORES = STANDINGS._replace(fields=records.WITH_SCORES)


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
