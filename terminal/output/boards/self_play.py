"""How a fit and a match are shown."""

from ....app.results import self_play
from ....app.results.self_play import Entrant
from ....base.errors import counted
from ....base.points import score_text
from ....board.strategy.self_play.fairness import Census, TileWorth
from ...paints import AMBER, GREEN
from ..columns import aligned
from ..formats import Layout

_WIDEST_BARS = 40  # columns, for both signs together
_HEADINGS = ["Tile", "Count", "Value", "Fair value", "Worth"]


def _tile_cells(it: TileWorth) -> list[str]:
    return [it.tile, str(it.count), score_text(it.points), str(it.fair_value), f"{it.worth:+z.1f}"]


def _draw_tiles(tiles: list[TileWorth]) -> None:
    """The most welcome first, with bars to the left of an axis for those that are a burden."""
    from rich.text import Text

    from ..tables import console

    screen, tiles = console(), sorted(tiles, key=lambda it: -it.worth)
    heading, *rows = (line.rstrip() for line in aligned(list(map(_tile_cells, tiles)), _HEADINGS))
    most, least = max(tiles[0].worth, 0), min(tiles[-1].worth, 0)
    room = max(min(screen.width - len(heading) - len("  │ "), _WIDEST_BARS), 0)
    scale = room / (most - least or 1)
    page = Text.assemble((heading, "bold"))
    for tile, row in zip(tiles, rows, strict=True):
        left, right = ("█" * round(sign * tile.worth * scale) for sign in (-1, 1))
        left = left.rjust(round(-least * scale))
        page += Text.assemble(f"\n{row}  ", (left, AMBER.ground), "│", (right, GREEN.ground))
    screen.print(page, soft_wrap=True)


def summary(census: Census) -> list[str]:
    lead, win = census.first_lead, census.first_win
    stands = "trails" if lead < 0 else "leads"
    return [
        f"{counted(census.games, 'game')} played",
        f"mean score {census.score:z.0f}, with {census.bingos:.2f} bingos a game between the two",
        f"the first player {stands} by {abs(lead):.1f}, and wins {win:.1%}",
    ]


def _standing_cells(entrant: Entrant) -> list[str]:
    it = entrant.standing
    shares = f"{it.win:.1%}", f"±{it.margin:.1%}"
    means = f"{it.spread:+z.1f}", f"{it.score:z.1f}", f"{it.bingos:.2f}"
    return [entrant.bot, str(it.games), *shares, *means]


TILES = Layout(
    self_play.TILES,
    lambda it: it.tile,
    _HEADINGS,
    _tile_cells,
    draw=_draw_tiles,
    titled=True,
)
STANDINGS = Layout(
    self_play.STANDINGS,
    lambda entrant: entrant.bot,
    ["Bot", "Games", "Win", "Margin", "Spread", "Score", "Bingos"],
    _standing_cells,
    titled=True,
)
