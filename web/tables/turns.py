"""Any game with turns, and so a sitting too."""

from ...app.playing.driven import DrivenGame
from ...app.playing.playing import Playing
from ...app.playing.sharing import grid_to_share, in_brief
from ...games.draft import DraftTurn, room_for_a_turn
from ...games.turns import Row
from .table import Scene, Step, Table, keyboard, no_such


class TurnsTable(Table):
    KIND = "turns"

    def __init__(self, game: DrivenGame) -> None:
        super().__init__(game if isinstance(game, Playing) else None)
        self._game = game

    @property
    def is_over(self) -> bool:
        return self._game.outcome is not None

    def let_pass(self, watched: float, away: float) -> bool:
        return self._game.tick(watched)

    def obey(self, step: Step) -> None:
        match step:
            case ["turn", str(text)] if not self.is_over or text in self._game.buttons:
                self._game.take(text)
            case _:
                raise no_such(step)

    def scene(self) -> Scene:
        game, view, outcome = self._game, self._game.view, self._game.outcome
        return {
            "subtitle": game.subtitle,
            "rows": list(map(self._row, view.rows)),
            "picture": view.picture,
            "status": view.status,
            "keyboard": keyboard(game.alphabet),
            "marks": view.keyboard or {},
            "length": view.length or None,
            "room": room_for_a_turn(view, view.length),
            "offersWord": DraftTurn(view, game.alphabet).offers_a_word,
            "buttons": list(game.buttons.items()),
            "hasHints": game.has_hints,
            "message": game.message,
            "refused": game.refused,
            "clock": game.seconds_left and {"left": game.seconds_left, "whole": view.seconds},
            "ending": outcome
            and {
                "won": outcome.won,
                "text": game.ending(),
                "meaning": game.meaning(),
                "brief": in_brief(outcome),
                "grid": grid_to_share(game),
            },
        }

    def _row(self, row: Row) -> Scene:
        alphabet = self._game.alphabet
        return {
            "faces": list(map(alphabet.upper, row.cells)),
            "types": list(map(alphabet.lower, row.keys or row.cells)),
            "hasKeys": bool(row.keys),
            "marks": row.marks,
            "note": row.note,
        }
