"""How the records are shown."""

from ...app.records import Standing
from ...base.errors import printable
from ...base.points import score_text
from .formats import Layout, number


def _values(row: Standing) -> list[object]:
    return [row.game, row.mode, row.level, row.played, row.won, number(row.best_points), row.streak]


STANDINGS = Layout(
    ["game", "mode", "level", "played", "won", "best", "streak"],
    _values,
    lambda row: f"{printable(row.game)} {score_text(row.best_points)}",
    ["Game", "Mode", "Level", "Played", "Won", "Best", "Daily streak"],
    lambda row: ["" if value is None else str(value) for value in _values(row)],
    titled=True,
)
