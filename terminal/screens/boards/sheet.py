"""The editor's score sheet: its lines, and the one that is being typed."""

from contextlib import suppress

from rich.text import Text

from ....app.editing.editor import Editor
from ....app.editing.lines import EXAMPLES, line_text, read_line
from ....app.editing.sheet import ScoreSheet
from ....app.results.sheets import EVENT_NAMES
from ....base.errors import InputError
from ....base.points import score_text
from ....board.move import Move
from ..game_app import GOOD, Key, clickable, styled
from ..tiles import Block, Size
from .choices import CHOOSING, CHOSEN
from .panels import heading, spread
from .questions import Question

_NICK_WIDTH = 3
_WIDE = 44  # columns, from which there is room for the rack


class SheetPane:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self.choose(editor.line)

    @property
    def _sheet(self) -> ScoreSheet:
        return self._editor.record_in_view()

    def choose(self, line: int, *, to_insert: bool = False) -> None:
        """Offer that line for mending, or room for a new one above it."""
        self._editor.go_to(line)
        sheet, line = self._sheet, self._editor.line
        self._is_mending = line < len(sheet.lines) and not to_insert
        if self._is_mending:
            prompt, text = f"Mend {sheet.lines[line].event.nick}", line_text(sheet, line)
        else:
            prompt, text = "Insert" if line < len(sheet.lines) else "Next", ""
            prompt += "" if sheet.has_ended_by(line) else f", {sheet.mover_at(line)}"
        self.question = Question(prompt, text, self._write)

    def obey(self, command: str) -> None:
        line = self._editor.line
        match command:
            case _ if command in CHOOSING:
                self.choose(line + CHOOSING[command])
            case "insert":
                self.choose(line, to_insert=True)
            case "erase" if self._is_mending and self.question.is_offered:
                self._editor.strike_out()
                self.choose(line)
            case "enter" if self.question.text.strip():
                self.question.submit()
            case _:
                self.question.edit(command)

    def _write(self, text: str) -> None:
        """Then go to the end, so that the next line that is typed replaces none."""
        self._editor.write(text, is_mending=self._is_mending)
        self.choose(len(self._sheet.lines))

    @property
    def typed_move(self) -> Move | None:
        with suppress(InputError):
            return read_line(self._sheet, self._editor.line, self.question.text)[0].move
        return None

    def advice(self) -> Text:
        if move := self.typed_move:
            tiles = self._editor.tiles
            blanks = [tiles.as_real(tile) for *_, tile in move.placed if tiles.is_blank(tile)]
            remark = f", with a blank for {' and '.join(blanks)}" if blanks else ""
            return styled(f"{move} scores {score_text(move.points)}{remark}.", GOOD)
        return styled(EXAMPLES, "dim")

    def keys(self) -> list[Key]:
        mending: list[Key] = [("^O", "Insert", "insert"), ("Del", "Delete", "erase")]
        return [
            ("Enter", "Mend" if self._is_mending else "Add", "enter"),
            ("↑↓", "Choose", "up"),
            *(mending if self._is_mending else []),
            ("^N", "Names", "names"),
            ("Esc", "Board", "escape"),
        ]

    def block(self, room: Size) -> Block:
        """It scrolls to keep the chosen line in the middle."""
        sheet, chosen = self._sheet, self._editor.line
        texts = [_row(sheet, n, room.width - 1) for n in range(len(sheet.lines))]
        places = list(range(len(texts)))
        if not self._is_mending:
            texts.insert(chosen, "")
            places.insert(chosen, chosen)
        shown = max(room.height - 1, 1)
        start = max(min(chosen - shown // 2, len(texts) - shown), 0)
        rows = (
            clickable(f"▸{text}".ljust(room.width), CHOSEN)
            if n == chosen
            else clickable(f" {text}", "none", line=places[n])
            for n, text in list(enumerate(texts))[start : start + shown]
        )
        return [heading("Score sheet", room.width), *rows]


def _row(sheet: ScoreSheet, place: int, width: int) -> str:
    event, move = sheet.lines[place]
    number = len(sheet.turns_before(place)) + 1 if event.is_turn else ""
    nicks = [nick[:_NICK_WIDTH] for nick in sheet.nicks]
    nick = event.nick[-_NICK_WIDTH:] if nicks[0] == nicks[1] else event.nick[:_NICK_WIDTH]
    rack = f"{event.rack if event.is_turn else '':<8}" if width + 1 >= _WIDE else ""
    what = move or EVENT_NAMES.get(event.kind) or ("pass" if event.kind == "pass" else event.action)
    points = f"{score_text(event.points)} {score_text(event.total):>3}"
    return spread(f"{number:>2} {nick:<{_NICK_WIDTH}} {rack}{what}", points, width)
