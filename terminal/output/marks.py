"""Marked tiles as text, so that a mark never depends on colour alone."""

from ...base.errors import printable
from ...lexicon.alphabet import Alphabet

LEGEND = "[A] right   (A) near   a wrong"


def face(cell: str, mark: str, alphabet: Alphabet) -> str:
    capital = printable(alphabet.upper(cell))
    if not cell.strip():
        return cell
    return {"right": f"[{capital}]", "near": f"({capital})", "wrong": printable(cell)}.get(
        mark, capital
    )
