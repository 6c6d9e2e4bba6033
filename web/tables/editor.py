"""A board to think on: a position that is tapped in, and its best moves."""

from collections.abc import Iterator

from ...app.editing.advice import Advice
from ...app.editing.editor import Editor
from ...app.positions import Opened
from ...app.results.fields import rounded
from ...app.results.moves import explained
from ...app.results.reviews import summary
from ...app.results.verdicts import remark_on, spread_of, win_of
from ...app.self_play import note_rough_equity
from ...base.errors import InputError
from ...base.points import score_text
from ...board.choice import Choice
from ...board.squares import with_tiles
from ...board.strategy.verdict import Verdict
from ..priorities import use_idle_cores
from .squares import about_the_board, counts, picture, square_at
from .table import Scene, Step, Table, no_such

_LISTED = 30


class EditorTable(Table):
    KIND = "editor"
    IS_FRAGILE = False

    def __init__(self, opened: Opened) -> None:
        super().__init__()
        self.about = about_the_board(opened.tiles)
        self._opened = opened
        self._editor, self._advice = Editor(opened), Advice(opened.finder)
        self._is_choosing = bool(self._editor.sketch.rack)  # among the moves, and not typing
        self._message = summary(opened.replay, opened.finder) if opened.replay else ""
        self._refusal = ""

    @property
    def is_over(self) -> bool:
        return False

    def close(self) -> None:
        self._advice.stop_analysing()

    def obey(self, step: Step) -> None:
        self._message = self._refusal = ""
        try:
            self._edit(step)
        except InputError as error:
            self._refusal = str(error)

    def _edit(self, step: Step) -> None:
        editor, size = self._editor, self._opened.board.size
        match step:
            case ["point", int(row), int(column)]:
                editor.move_cursor(editor.cursor.pointed_at(square_at(row, column, size)))
            case ["shift", int(rows), int(columns)]:
                editor.move_cursor(editor.cursor.shifted(rows, columns))
            case ["turn"]:
                editor.move_cursor(editor.cursor.turned())
            case ["type", str(letters)]:
                for char in letters:
                    editor.type_on_board(char)
            case ["erase"]:
                editor.take_back()
            case ["clear"]:
                editor.erase()
            case _:
                self._consult(step)
                return
        self._is_choosing = False

    def _consult(self, step: Step) -> None:
        """Any of these ends the typing on the board."""
        editor, advice = self._editor, self._advice
        if step[0] != "undo":
            self._message = editor.settle_and_tell(is_mine=step[0] == "mine")
        self._follow()
        self._is_choosing = True
        match step:
            case ["mine" | "theirs"]:
                pass
            case ["rack", str(letters)]:
                for char in letters:
                    editor.type_on_rack(char)
            case ["take-off", int(place)]:
                place %= len(editor.sketch.rack) or 1  # so that -1 is the last
                editor.take_off_rack(place, place + 1)
            case ["new-rack"]:
                editor.take_off_rack(0, len(editor.sketch.rack))
            case ["scores", str(text)]:
                editor.set_scores(text)
            case ["choose", int(place)]:
                advice.choose(min(place, _LISTED - 1))
            case ["next-move", int(places)]:
                advice.choose(min(advice.place + places, _LISTED - 1))
            case ["order"]:
                advice.switch_order()
                self._note_if_rough()
            case ["analyse"]:
                use_idle_cores()
                advice.analyse()
                self._note_if_rough()
            case ["stop"]:
                advice.hurry()
            case ["play"] if advice.played and advice.chosen is advice.played:
                editor.step(1)
            case ["play"] if choice := advice.chosen:
                editor.play(choice)
            case ["step", int(turns)]:
                editor.step(turns)
            case ["refuse", str(word)]:
                editor.refuse(word)
                self._message = f"{editor.tiles.alphabet.upper(word)} is left out from now on."
            case ["allow", str(word)]:
                editor.allow(word)
            case ["undo"]:
                editor.undo()
                self._is_choosing = not editor.sketch.typed
            case _:
                raise no_such(step)

    def _note_if_rough(self) -> None:
        note_rough_equity(self._opened.workspace, self._opened.game, self._opened.finder)

    def _follow(self) -> None:
        editor = self._editor
        self._advice.follow(editor.sketch.position, editor.turn, editor.refusals.words)

    def scene(self) -> Scene:
        editor, advice, sketch = self._editor, self._advice, self._editor.sketch
        try:
            self._follow()
            advice.catch_up()
        except InputError as error:
            self._refusal = str(error)
        upper, typed = editor.tiles.alphabet.upper, sketch.typed_move(editor.referee)
        return {
            "picture": self._picture(),
            "rack": sketch.rack,
            "players": list(zip(editor.names, map(score_text, sketch.points), strict=True)),
            "bag": sketch.in_bag(editor.tiles),
            "unseen": counts(sketch.unseen(editor.tiles)),
            "typed": typed and f"{typed} scores {score_text(typed.points)}.",
            "blankIsNext": editor.blank_is_next,
            "turn": [editor.turns_passed + 1, len(editor.turns)] if editor.turns else None,
            "order": self._order(),
            "moves": list(self._moves()),
            "chosen": self._chosen(advice.chosen) if self._is_choosing and advice.chosen else None,
            "refused": list(map(upper, editor.refusals.words)),
            "isAnalysing": bool(advice.analysis),
            "doubts": editor.doubts(),
            "message": self._message,
            "refusal": self._refusal,
            "cgp": sketch.position.to_cgp(),
        }

    def _picture(self) -> Scene:
        editor, sketch, chosen = self._editor, self._editor.sketch, self._advice.chosen
        shown = chosen.move.placed if self._is_choosing and chosen and chosen.move else ()
        phonies = [tile for word in editor.referee.phonies_on(sketch.rows) for tile in word]
        marked = {"last": sketch.last, "phony": phonies, "new": (*sketch.typed, *shown)}
        return picture(with_tiles(sketch.rows, shown), marked, editor.cursor)

    def _order(self) -> str:
        if self._advice.is_analysed:
            return "analysis"
        return "equity" if self._advice.by_equity else "score"

    def _moves(self) -> Iterator[Scene]:
        for choice in self._advice.listed[:_LISTED]:
            yield {
                "move": str(choice),
                "score": score_text(choice.points),
                "figures": _figures(choice, self._advice.is_analysed),
                "wasPlayed": choice is self._advice.played,
            }

    def _chosen(self, choice: Choice) -> Scene:
        return {
            "place": self._advice.place,
            "remark": remark_on(choice),
            "meaning": explained(choice.move, self._opened.workspace),
            "words": list(map(self._editor.tiles.alphabet.upper, self._advice.chosen_words)),
        }


def _figures(choice: Choice, is_analysed: bool) -> tuple[str, str]:
    if isinstance(choice, Verdict):
        return win_of(choice), spread_of(choice)
    return ("", "") if is_analysed else (choice.leave, rounded(choice.equity_points))
