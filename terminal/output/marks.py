"""Marked tiles as text: with signs where there is no colour, and as squares to share."""

from collections.abc import Callable

from ...app.playing.driven import DrivenGame
from ...app.playing.sharing import grid_to_share, in_brief
from ...app.playing.turns import HostedGame
from ...base.errors import printable
from ...games.turns import GAP, Row, View
from ...lexicon.alphabet import Alphabet

LEGEND = "[A] right   (A) near   a wrong"


def judges_letters(view: View) -> bool:
    """Whether its marks need a legend, and do not just pick some tiles out."""
    return {"near", "wrong"} <= {mark for row in view.rows for mark in row.marks}


def face(cell: str, mark: str, alphabet: Alphabet) -> str:
    capital = printable(alphabet.upper(cell))
    if not cell.strip():
        return cell
    return {"right": f"[{capital}]", "near": f"({capital})", "wrong": printable(cell)}.get(
        mark, capital
    )


def column_widths(view: View, width_of: Callable[[str], int]) -> Callable[[Row], list[int]]:
    """How wide to draw a row's cells. A view's rows of as many cells line up, as a table's do."""
    tables: dict[int, list[int]] = {}
    for row in view.rows:
        widths = list(map(width_of, row.cells))
        tables[len(widths)] = list(map(max, widths, tables.get(len(widths), widths)))
    return lambda row: tables.get(len(row.cells)) or list(map(width_of, row.cells))


def note_with_keys(row: Row) -> str:
    """For a player who types the keys, and does not click."""
    keys = (
        " " * len(key.strip()) if cell == GAP else key.strip()
        for cell, key in zip(row.cells, row.keys or (), strict=False)
    )
    return "  ".join(filter(None, [" ".join(keys), row.note]))


def sharing(game: DrivenGame) -> str:
    """The grid under what was played and how it went, or nothing if there is no grid."""
    outcome, grid = game.outcome, grid_to_share(game)
    if not (outcome and grid and isinstance(game, HostedGame)):
        return ""
    request = game.request
    is_the_seeds = not request.inputs and not any(request.workspace.options)
    deal = str(request.day) if request.day else f"--seed {request.seed}" if is_the_seeds else ""
    level = f"--level {request.options.level}" if request.options.level else ""
    played = " ".join(filter(None, ["wordrack", game.name, deal, level]))
    title = f"{played}: {in_brief(outcome)}"
    return "\n".join([printable(title), *grid])
