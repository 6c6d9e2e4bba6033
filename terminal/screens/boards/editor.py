"""The full screen of `wordrack board`: keys go to the board or to the rack and its moves."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

from rich.text import Text
from textual import events

from ....app.editing.advice import Advice
from ....app.editing.editor import Editor
from ....app.editing.files import BoardFile
from ....app.editing.reviewing import summary
from ....app.saves import command_line
from ....app.self_play import rough_equity
from ....base.errors import InputError
from ....base.points import score_text
from ...messages import note
from ...signals import ending_with
from ..game_app import BAD, GOOD, NOTABLE, styled
from .editor_view import EditorView, Part, scored
from .frame import ARROWS, BoardFrame, Scene, refusal
from .questions import Question

_POLL_SECONDS = 0.2
_CHOOSING = {"up": -1, "down": 1, "scroll_up": -1, "scroll_down": 1, "pageup": -8, "pagedown": 8}
_STEPS = {"left": -1, "right": 1}
_MOST_PASTED = 300  # characters


def edit(file: BoardFile, turn: int | None = None) -> None:
    """Work that was neither saved nor given up, as when the terminal closes, gets a new file."""
    app = EditorApp(file, turn)

    def rescue() -> None:
        if app.editor.is_unsaved and not app.gave_up_changes:
            file.rescue(app.editor.sketch.position)

    with ending_with(rescue):
        app.play()
    if file.path:
        note(f"saved; go on with `{command_line(file.opened.workspace, 'board', str(file.path))}`")


class EditorApp(BoardFrame):
    COMMANDS_BY_KEY: ClassVar[dict[str, str]] = BoardFrame.COMMANDS_BY_KEY | {
        "delete": "erase",
        "ctrl+p": "mine",
        "ctrl+u": "new_rack",
        "ctrl+e": "order",
        "ctrl+t": "analyse",
        "ctrl+g": "scores",
    }

    def __init__(self, file: BoardFile, turn: int | None = None) -> None:
        opened = file.opened
        super().__init__(opened.tiles)
        self.file = file
        self.editor = Editor(opened, turn)
        self.advice = Advice(opened.finder)
        has_rack = len(self.editor.sketch.rack) == self.tiles.board.rack
        self.part: Part = "rack" if has_rack or opened.turns else "board"
        self.question: Question | None = None
        self.is_leaving = False  # once the question is answered
        self.gave_up_changes = False
        self.message = styled(summary(opened) if opened.replay else "")
        if not opened.replay:
            self._note_if_approximate()
        if rescued := file.rescued():
            self.message = styled(f"Changes that were not saved are in {rescued}.", NOTABLE)

    def on_ready(self) -> None:
        self.set_interval(_POLL_SECONDS, self.poll)

    def on_unmount(self) -> None:
        self.advice.stop_analysing()

    def on_paste(self, event: events.Paste) -> None:
        for char in filter(str.isprintable, event.text.strip()[:_MOST_PASTED]):
            self.typed(char)
        self.redraw()

    def poll(self) -> None:
        if self.advice.analysis:
            try:
                self.advice.catch_up()
            except InputError as error:
                self.message = refusal(error)
            self.redraw()

    async def action_quit(self) -> None:
        if self.editor.is_unsaved and not self.is_leaving:
            self.is_leaving = True
            self.message = styled("This board is not saved.", BAD)
            self._ask_for_name()
            self.redraw()
        else:
            self.gave_up_changes = True
            self.exit()

    def obey(self, command: str) -> None:
        if self.question:
            self._attempt(self._answer, self.question, command)
        else:
            self._attempt(self._obey, command)

    def typed(self, char: str) -> None:
        if self.question:
            self.question.type(char)
        elif char == " ":
            self.obey("erase")
        elif self.part == "board":
            self._attempt(self.editor.type_on_board, char)
        else:
            self._attempt(self.editor.type_on_rack, char)

    def clicked(self, meta: dict[str, Any]) -> None:
        if not self.question:
            self._attempt(self._click, meta)

    def _attempt(self, action: Callable[..., object], *arguments: object) -> None:
        self.message = Text()
        try:
            action(*arguments)
        except InputError as error:
            self.message = refusal(error)
        self.advice.follow(self.editor.sketch.position, self.editor.turn)

    def _click(self, meta: dict[str, Any]) -> None:
        editor = self.editor
        if place := meta.get("square"):
            is_shown = self.part == "board"
            editor.move_cursor(
                editor.cursor.pointed_at(place) if is_shown else editor.cursor.at(place)
            )
            self.part = "board"
        elif "tile" in meta and self.part == "rack":
            editor.take_off_rack(meta["tile"], meta["tile"] + 1)
        elif "tile" in meta or "choice" in meta:
            self._go_to_rack()
            self.advice.choose(meta.get("choice", 0))

    def _obey(self, command: str) -> None:
        editor = self.editor
        match command:
            case "undo":
                editor.undo()
                self.part = self._part_after_undo()
            case "save" if self.file.path:
                self._save_or_ask(self.file.path)
            case "save":
                self._ask_for_name()
            case "scores":
                now = " ".join(map(score_text, editor.sketch.points))
                self.question = Question("Your score, then theirs", now, editor.set_scores)
            case "order":
                self.advice.switch_order()
                if self.advice.by_equity:
                    self._note_if_approximate()
            case "analyse":
                self._go_to_rack()
                self.advice.analyse()
                self._note_if_approximate()
            case "new_rack":
                self._go_to_rack()
                editor.take_off_rack(0, self.tiles.board.rack)
            case _ if self.part == "board":
                self._obey_on_board(command)
            case _:
                self._obey_on_rack(command)

    def _part_after_undo(self) -> Part:
        sketch = self.editor.sketch
        if sketch.typed:
            return "board"
        return "rack" if len(sketch.rack) == self.tiles.board.rack else self.part

    def _obey_on_board(self, command: str) -> None:
        editor = self.editor
        match command:
            case _ if command in ARROWS:
                editor.move_cursor(editor.cursor.shifted(*ARROWS[command]))
            case "turn":
                editor.move_cursor(editor.cursor.turned())
            case "blank":
                editor.type_on_board("?")
            case "backspace":
                editor.take_back()
            case "erase":
                editor.erase()
            case "enter":
                self._go_to_rack()
            case "mine" if editor.sketch.typed:
                self._settle(is_mine=True)

    def _obey_on_rack(self, command: str) -> None:
        editor, advice = self.editor, self.advice
        match command:
            case _ if command in _CHOOSING:
                advice.choose(advice.place + _CHOOSING[command])
            case _ if command in _STEPS and editor.opened.turns:
                editor.step(_STEPS[command])
            case "backspace":
                editor.take_off_rack(len(editor.sketch.rack) - 1, self.tiles.board.rack)
            case "escape" if advice.analysis:
                advice.analysis.stop()
            case "escape" | "turn":
                self.part = "board"
            case "enter" if advice.played and advice.chosen is advice.played:
                editor.step(1)
            case "enter" if choice := advice.chosen:
                editor.play(choice)
                self.part = "board"
                self.message = styled(f"You: {scored(choice)}. ^S saves the board.", NOTABLE)

    def _go_to_rack(self) -> None:
        self._settle()
        self.part = "rack"

    def _settle(self, *, is_mine: bool = False) -> None:
        editor = self.editor
        has_typed, move = bool(editor.sketch.typed), editor.settle(is_mine=is_mine)
        if move:
            who = "You" if is_mine else "Opponent"
            self.message = styled(f"{who}: {move} {score_text(move.points)}.", NOTABLE)
        elif has_typed:
            self.message = styled("Not one play, so it scored nothing. ^G sets the scores.")
        self.advice.follow(editor.sketch.position, editor.turn)

    def _note_if_approximate(self) -> None:
        opened = self.editor.opened
        if advice := rough_equity(opened.workspace, opened.game, opened.finder):
            self.message = styled(f"Note: {advice}.")

    def _ask_for_name(self) -> None:
        name = self.file.path or self.file.suggestion()
        self.question = Question("Save as", str(name), lambda text: self._save(text.strip()))

    def _save_or_ask(self, path: Path) -> None:
        try:
            self._save(path)
        except InputError:
            self._ask_for_name()
            raise

    def _save(self, name: str | Path) -> None:
        self._settle()
        path = self.file.save(self.editor.sketch.position, name)
        self.editor.saved = self.editor.sketch
        self.message = styled(f"Saved to {path}.", GOOD)
        if self.is_leaving:
            self.exit()

    def _answer(self, question: Question, command: str) -> None:
        if command == "backspace":
            question.erase()
        elif command in ("enter", "save"):
            question.is_offered = True
            question.answer(question.text)
            self.question = None
        elif command == "escape":
            self.question, self.is_leaving = None, False

    def scene(self) -> Scene:
        self.advice.follow(self.editor.sketch.position, self.editor.turn)
        state = self.part, self.message, self.question, self.is_leaving
        return EditorView(self.file, self.editor, self.advice, *state).scene()
