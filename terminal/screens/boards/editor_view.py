"""What the editor's screen shows."""

from functools import partial
from typing import Literal

import attrs
from rich.text import Text

from ....app.editing.advice import Advice
from ....app.editing.editor import Editor
from ....app.editing.files import BoardFile
from ....app.results.moves import explained
from ....app.results.verdicts import remark_on
from ....base.points import score_text
from ....board.squares import with_tiles
from ....board.strategy.equity import Choice
from ....lexicon.shipped import PHONE
from ..game_app import BAD, GOOD, LEAVING, NOTABLE, QUIT, Key, styled, title_of
from ..tiles import Block
from .choices import choices_block
from .frame import Scene
from .grid import LAST, NEW, PHONY, Picture
from .panels import NEXT_TILE, RackTile, heading, score_line, unseen_block
from .questions import Question
from .sheet import SheetPane

Part = Literal["board", "rack"]

_INVITATION = "Click a square and type their word or a whole board, or ^L for a game."
_ANALYSING = "Analysing… Esc stops with the best so far."
_ALWAYS: list[Key] = [("^Z", "Undo", "undo"), ("^S", "Save", "save"), QUIT]
_SCORES: Key = ("^G", "Scores", "scores")
_SHEET: Key = ("^L", "Sheet", "sheet")
_REVIEW: Key = ("^R", "Review", "review")
_ALLOW: Key = ("^Y", "Allow", "allow")
_ON_THE_BOARD: list[Key] = [
    ("Tab", "Across/down", "turn"),
    ("?", "Blank", "blank"),
    ("Space", "Erase", "erase"),
]
_TYPED: list[Key] = [("Enter", "Their-play", "enter"), ("^P", "My-play", "mine")]
_ON_THE_RACK: list[Key] = [
    ("Enter", "Play", "enter"),
    ("↑↓", "Choose", "down"),
    ("Esc", "Board", "escape"),
    ("^X", "Refused", "refuse"),
    ("^U", "New-rack", "new_rack"),
    ("^E", "Rank", "order"),
    ("^T", "Analyse", "analyse"),
]
_IN_A_RECORD: list[Key] = [("←", "Back", "left"), ("→", "Next", "right")]


@attrs.frozen
class EditorView:
    file: BoardFile
    editor: Editor
    advice: Advice
    part: Part  # which the keys go to
    pane: SheetPane | None  # unless this is open
    message: Text
    question: Question | None
    is_leaving: bool

    def scene(self) -> Scene:
        sketch, tiles = self.editor.sketch, self.editor.tiles
        choices = partial(choices_block, self.advice, is_active=self.part == "rack")
        return Scene(
            title=self._title(),
            picture=self._picture(),
            rack=self._rack(),
            scores=self._scores,
            listing=self.pane.block if self.pane else choices,
            unseen=partial(unseen_block, sketch.unseen(tiles), sketch.in_bag(tiles)),
            message=self._prompt(),
            keys=self._keys(),
        )

    def _title(self) -> str:
        path = self.file.path or self.file.source
        opened = self.editor.opened
        words = f"{PHONE} list" if opened.workspace.options.dictionary == PHONE else ""
        parts = [title_of(opened.game), words, path.name if path else ""]
        return "    ".join(filter(None, [*parts, "not saved" if self.editor.is_unsaved else ""]))

    def _picture(self) -> Picture:
        sketch, chosen = self.editor.sketch, self.advice.chosen if self.part == "rack" else None
        move = self.pane.typed_move if self.pane else chosen and chosen.move
        preview = move.placed if move else ()
        marks = LAST.on(sketch.last) | NEW.on(sketch.typed)
        for word in self.editor.referee.phonies_on(sketch.rows):
            marks |= PHONY.on(word)
        cursor = self.editor.cursor if self.part == "board" and not self.pane else None
        return Picture(with_tiles(sketch.rows, preview), marks | NEW.on(preview), cursor)

    def _rack(self) -> list[RackTile]:
        rack = [RackTile(tile) for tile in self.editor.sketch.rack]
        return [*rack, NEXT_TILE] if self.part == "rack" and not self.pane else rack

    def _scores(self, width: int) -> Block:
        editor = self.editor
        (name, other), (mine, theirs) = editor.names, map(score_text, editor.sketch.points)
        lines = [
            score_line(name, mine, width, to_move=bool(editor.turn)),
            score_line(other, theirs, width),
        ]
        for line in lines:
            line.apply_meta({"command": "scores"})
        if turns := len(editor.turns):
            now = editor.turns_passed + 1
            where = f"Turn {now} of {turns}" if now <= turns else f"After turn {turns}"
            lines.insert(
                0, heading("Not in the record" if editor.has_left_the_sheet else where, width)
            )
        return lines

    def _prompt(self) -> list[Text]:
        if self.question:
            return [self.message, self.question.line()]
        if self.pane:
            return [self.message or self.pane.advice(), self.pane.question.line()]
        if self.advice.analysis:
            return [_joined(self.message, styled(_ANALYSING, NOTABLE)), self._chosen()]
        if self.part == "rack" and self.message and self.advice.played:
            return [self.message]  # such as a review's summary, which needs both lines
        if self.part == "rack":
            return [_joined(self.message, self._rack_advice(), self._doubts()), self._chosen()]
        news = _joined(self.message, self._doubts())
        return [news or styled(_INVITATION), self._typed()]

    def _doubts(self) -> Text:
        return styled(self.editor.doubts(), BAD)

    def _rack_advice(self) -> Text:
        sketch, advice = self.editor.sketch, self.advice
        if advice.played and advice.best and not self.message:
            best = "none is better" if advice.played_is_best else f"best {scored(advice.best[0])}"
            return styled(f"Played {scored(advice.played)}; {best}.")
        if len(sketch.rack) < self.editor.tiles.board.rack and not advice.played:
            what = "your new tiles, or the whole rack" if sketch.stale else "your rack"
            return styled(f"Type {what} ({self._signs()}).")
        return Text()

    def _signs(self) -> str:
        long = [tile for tile in self.editor.tiles.alphabet.letters if len(tile) > 1]
        return f"? is a blank, [{long[0]}] one tile" if long else "? is a blank"

    def _chosen(self) -> Text:
        if not (choice := self.advice.chosen):
            return Text()
        told = ", ".join(filter(None, [scored(choice), remark_on(choice)]))
        meaning = explained(choice.move, self.editor.opened.workspace)
        return styled(f"{told}.", GOOD) + styled(f" {meaning}")

    def _typed(self) -> Text:
        editor = self.editor
        if editor.blank_is_next:
            return styled("Type the blank's letter.", NOTABLE)
        if move := editor.sketch.typed_move(editor.referee):
            return styled(f"{move} scores {score_text(move.points)}.", GOOD)
        return styled(f"{editor.cursor}. Enter goes on to the rack.", "dim")

    def _keys(self) -> list[Key]:
        if self.question and self.is_leaving:
            return LEAVING
        if self.question:
            return [("Enter", "OK", "enter"), ("Esc", "Cancel", "escape"), QUIT]
        editor = self.editor
        review = [_REVIEW] if editor.turns else []
        if self.pane:
            return [*self.pane.keys(), *review, *_ALWAYS]
        shared = [*([_SHEET] if editor.sheet else []), *review, _SCORES, *_ALWAYS]
        if self.part == "rack":
            return [*(_IN_A_RECORD if editor.turns else []), *_ON_THE_RACK, *shared]
        onward = _TYPED if editor.sketch.typed else [("Enter", "Rack", "enter")]
        allow = [_ALLOW] if editor.refusals.words else []
        return [*onward, *_ON_THE_BOARD, *allow, *shared]


def scored(choice: Choice) -> str:
    return f"{choice} {score_text(choice.points)}" if choice.move else str(choice)


def _joined(*parts: Text) -> Text:
    return Text(" ").join(filter(None, parts))
