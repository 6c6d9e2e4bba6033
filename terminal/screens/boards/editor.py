"""The full screen of `wordrack board`: keys go to the board, the rack or the score sheet."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

from rich.text import Text
from textual import events

from ....app.editing.advice import Advice
from ....app.editing.editor import NOT_A_PLAY, Editor
from ....app.editing.files import BoardFile
from ....app.results.reviews import summary
from ....app.self_play import rough_equity
from ....app.stored.saves import command_line
from ....base.errors import InputError
from ....base.points import score_text
from ....lexicon.shipped import PHONE
from ...messages import note
from ...signals import ending_with
from ..game_app import BAD, GOOD, NOTABLE, styled
from .choices import CHOOSING
from .editor_view import EditorView, Part, scored
from .frame import ARROWS, BoardFrame, Scene, refusal
from .questions import Question
from .sheet import SheetPane

_POLL_SECONDS = 0.2
_STEPS = {"left": -1, "right": 1}
_MOST_PASTED = 3000  # characters
_FOR_A_PHONE = "Advice is from --dict phone. Type their word or a board, or ^L for a game."
_LEFT_THE_SHEET = "The record does not follow this change. ^Z undoes it, and ^L mends a turn."


def edit(file: BoardFile, turn: int | None = None) -> None:
    """Work that was neither saved nor given up, as when the terminal closes, gets a new file."""
    app = EditorApp(file, turn)

    def rescue() -> None:
        if not app.gave_up_changes:
            file.rescue(app.editor)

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
        "ctrl+l": "sheet",
        "ctrl+o": "insert",
        "ctrl+n": "names",
        "ctrl+r": "review",
        "ctrl+x": "refuse",
        "ctrl+y": "allow",
    }

    def __init__(self, file: BoardFile, turn: int | None = None) -> None:
        opened = file.opened
        super().__init__(opened.tiles)
        self.file = file
        self.editor = Editor(opened, turn)
        self.advice = Advice(opened.finder)
        has_rack = len(self.editor.sketch.rack) == self.tiles.board.rack
        self.part: Part = "rack" if has_rack or self.editor.turn else "board"
        self.pane: SheetPane | None = None  # which has the keys while it is open
        self.question: Question | None = None
        self.is_leaving = False  # once the question is answered
        self.gave_up_changes = False
        self.message = styled(summary(opened.replay, opened.finder) if opened.replay else "")
        if opened.workspace.options.dictionary == PHONE and not self.message:
            self.message = styled(_FOR_A_PHONE)
        if not opened.replay:
            self._note_if_approximate()
        if rescued := file.rescued():
            self.message = styled(f"Changes that were not saved are in {rescued}.", NOTABLE)

    def on_ready(self) -> None:
        self.set_interval(_POLL_SECONDS, self.poll)

    def on_unmount(self) -> None:
        self.advice.stop_analysing()

    def on_paste(self, event: events.Paste) -> None:
        """On the sheet, each whole line is entered, up to one that is refused."""
        for line in event.text[:_MOST_PASTED].splitlines(keepends=True):
            for char in filter(str.isprintable, " ".join(line.split())):
                self.typed(char)
            if self.pane and not self.question and line.endswith(("\r", "\n")):
                self.obey("enter")
                if self.pane.question.text:
                    break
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
            self._attempt(self._settle)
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
        elif self.pane:
            self._attempt(self.pane.question.type, char)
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
        self.message, had_left = Text(), self.editor.has_left_the_sheet
        try:
            action(*arguments)
            editor = self.editor
            if (
                editor.has_left_the_sheet
                and not had_left
                and 0 < len(editor.turns) == editor.turns_passed
            ):
                self.message = styled(_LEFT_THE_SHEET, NOTABLE)
        except InputError as error:
            self.message = refusal(error)
        self._follow()

    def _follow(self) -> None:
        self.advice.follow(
            self.editor.sketch.position, self.editor.turn, self.editor.refusals.words
        )

    def _click(self, meta: dict[str, Any]) -> None:
        editor = self.editor
        if self.pane:
            if "line" in meta:
                self.pane.choose(meta["line"])
        elif place := meta.get("square"):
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
                is_open = self.pane and not editor.has_unsaved_sketch
                self.pane = SheetPane(editor) if is_open else None
            case "save":
                self._save_or_ask()
            case "review":
                self._review()
            case "names":
                nicks = " ".join(editor.record_in_view().nicks)
                self.question = Question("The first player, then the second", nicks, self._rename)
            case "escape" | "sheet" if self.pane:
                self.pane, self.part = None, "rack" if editor.turn else "board"
            case _ if self.pane:
                self.pane.obey(command)
            case "sheet":
                self._settle()
                self.advice.stop_analysing()
                self.pane = SheetPane(editor)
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
            case "refuse":
                self._ask_what_was_refused()
            case "allow":
                latest = self.tiles.alphabet.upper("".join(editor.refusals.words[-1:]))
                self.question = Question("Advise this refused word again", latest, self._allow)
            case "new_rack":
                self._go_to_rack()
                editor.take_off_rack(0, self.tiles.board.rack)
            case _ if self.part == "board":
                self._obey_on_board(command)
            case _:
                self._obey_on_rack(command)

    def _ask_what_was_refused(self) -> None:
        """Unless the chosen move forms only one word. The rarest is the likeliest."""
        words = self.advice.chosen_words if self.part == "rack" else []
        shown = list(map(self.tiles.alphabet.upper, words))
        if len(shown) == 1:
            self._refuse(shown[0])
            return
        self.message = styled(f"It forms {', '.join(shown)}." if shown else "")
        self.question = Question("The app refused", "".join(shown[-1:]), self._refuse)

    def _refuse(self, word: str) -> None:
        self.editor.refuse(word)
        shown = self.tiles.alphabet.upper(self.editor.refusals.words[-1])
        self.message = styled(f"{shown} is left out from now on. ^Z or ^Y allows it.", NOTABLE)

    def _allow(self, word: str) -> None:
        self.editor.allow(word)
        self.message = styled(f"{self.tiles.alphabet.upper(word)} may be advised again.", NOTABLE)

    def _review(self) -> None:
        self._settle()
        sheet = self.editor.record_in_view()
        if not sheet.lines:
            raise InputError("there are no turns to review")
        self.editor.go_to(0)
        self.pane, self.part = None, "rack"
        self.message = styled(summary(sheet.replay, self.editor.opened.finder))

    def _rename(self, text: str) -> None:
        self.editor.rename(text)
        self.pane = self.pane and SheetPane(self.editor)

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
            case _ if command in CHOOSING:
                advice.choose(advice.place + CHOOSING[command])
            case _ if command in _STEPS and editor.turns:
                editor.step(_STEPS[command])
            case "backspace":
                editor.take_off_rack(len(editor.sketch.rack) - 1, self.tiles.board.rack)
            case "escape" if advice.analysis:
                advice.hurry()
            case "escape" | "turn":
                self.part = "board"
            case "enter" if advice.played and advice.chosen is advice.played:
                editor.step(1)
            case "enter" if choice := advice.chosen:
                editor.play(choice)
                self.part = "board"
                self.message = styled(
                    f"{editor.names[0]}: {scored(choice)}. ^S saves the board.", NOTABLE
                )

    def _go_to_rack(self) -> None:
        self._settle()
        self.part = "rack"

    def _settle(self, *, is_mine: bool = False) -> None:
        told = self.editor.settle_and_tell(is_mine=is_mine)
        if told == NOT_A_PLAY:
            self.message = styled(f"{told} ^G sets the scores.")
        elif told:
            self.message = styled(told, NOTABLE)
        self._follow()

    def _note_if_approximate(self) -> None:
        opened = self.editor.opened
        if advice := rough_equity(opened.workspace, opened.game, opened.finder):
            self.message = styled(f"Note: {advice}.")

    def _ask_for_name(self) -> None:
        name = str(self.file.suggestion(self.editor))
        self.question = Question("Save as", name, lambda text: self._save(text.strip()))

    def _save_or_ask(self) -> None:
        """With nothing new to save, it asks, so that the other kind of file can be had too."""
        self._settle()
        path = self.file.suggestion(self.editor)
        if path != self.file.path or not self.editor.is_unsaved:
            self._ask_for_name()
            return
        try:
            self._save(path)
        except InputError:
            self._ask_for_name()
            raise

    def _save(self, name: str | Path) -> None:
        editor = self.editor
        self._settle()
        path = self.file.save(editor, name)
        if editor.is_unsaved:
            lacked = "the turns" if editor.has_unsaved_sheet else "the changed position"
            self.message = styled(f"Saved to {path}, without {lacked}.", NOTABLE)
        else:
            self.message = styled(f"Saved to {path}.", GOOD)
        if self.is_leaving and editor.is_unsaved:
            self._ask_for_name()
        elif self.is_leaving:
            self.exit()

    def _answer(self, question: Question, command: str) -> None:
        if command in ("enter", "save"):
            question.submit()
            self.question = None if self.question is question else self.question
        elif command == "escape":
            self.question, self.is_leaving = None, False
        else:
            question.edit(command)

    def scene(self) -> Scene:
        self._follow()
        state = self.part, self.pane, self.message, self.question, self.is_leaving
        return EditorView(self.file, self.editor, self.advice, *state).scene()
