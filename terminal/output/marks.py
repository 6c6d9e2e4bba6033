"""Marked tiles as text, so that a mark never depends on colour alone."""

from ...base.errors import printable
from ...games.turns import View
from ...lexicon.alphabet import Alphabet


def legend(view: View) -> str:
    """Shown only where marks judge letters, and do not just pick some out."""
    marks = {mark for row in view.rows for mark in row.marks}
    return "[A] right   (A) near   a wrong" if {"near", "wrong"} <= marks else ""


def face(cell: str, mark: str, alphabet: Alphabet) -> str:
    capital = printable(alphabet.upper(cell))
    if not cell.strip():
        return cell
    return {"right": f"[{capital}]", "near": f"({capital})", "wrong": printable(cell)}.get(
        mark, capital
    )
