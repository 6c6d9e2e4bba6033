"""A game with turns, for a program: a line in, and a JSON object out."""

import json
import sys
from contextlib import redirect_stdout
from typing import Any

import attrs

from ...app.playing.driven import DrivenGame
from ...base.points import to_score
from ...games.turns import Outcome
from ..output.formats import without_controls
from ..streams import read_line
from .turns import QUIT


def play(game: DrivenGame) -> None:
    while True:
        print(without_controls(json.dumps(_state(game), ensure_ascii=False)), flush=True)
        line = None if game.outcome else read_line()
        if line is None or line.strip().lower() == QUIT:
            return
        with redirect_stdout(sys.stderr):  # a game's own prints must not spoil the JSON
            game.take(line.removeprefix("\ufeff"))


def _state(game: DrivenGame) -> dict[str, Any]:
    outcome = game.outcome
    return {
        "rows": list(map(attrs.asdict, game.view.rows)),
        "status": game.view.status,
        "message": game.message,
        "refused": game.refused,
        "outcome": outcome and _outcome(outcome),
        "seconds": game.seconds_left,
        **({"buttons": game.view.buttons} if game.view.buttons else {}),
    }


def _outcome(outcome: Outcome) -> dict[str, Any]:
    return {"won": outcome.won, "score": to_score(outcome.points), "message": outcome.message}
