"""A finished game as coloured squares, which give none of its letters away."""

from ...base.points import score_text
from ...games.turns import GAP, Outcome
from .driven import DrivenGame

_SQUARES = {
    "usual": {"right": "🟩", "near": "🟨", "wrong": "⬛", "": "⬜"},
    "contrast": {"right": "🟧", "near": "🟦", "wrong": "⬛", "": "⬜"},
}
_NO_SQUARE = "\N{IDEOGRAPHIC SPACE}"  # as wide as one
_VERDICTS = {True: "won, ", False: "lost, ", None: ""}


def grid_to_share(game: DrivenGame) -> list[str]:
    squares = _SQUARES[game.colours]

    def square(cell: str, mark: str) -> str:
        return _NO_SQUARE if cell == GAP else squares[mark]

    marked = [row for row in game.view.rows if any(row.marks)] if game.outcome else []
    return ["".join(map(square, row.cells, row.marks)) for row in marked]


def in_brief(outcome: Outcome) -> str:
    return f"{_VERDICTS[outcome.won]}score {score_text(outcome.points)}"
