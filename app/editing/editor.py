"""Changing a sketch key by key, and the score sheet that it comes from, with undo."""

import re
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

import attrs

from ...base.errors import InputError, quoted
from ...base.points import score_text, to_points
from ...board.cursor import BoardCursor
from ...board.move import Move
from ...board.notation.replay import RecordedTurn
from ...board.strategy.equity import Choice
from ..positions import Opened
from .lines import line_for, read_line
from .opening import sheet_of
from .refusals import Refusals
from .sheet import NICKS, ScoreSheet
from .sketch import Sketch
from .speller import Speller

NOT_A_PLAY = "Not one play, so it scored nothing."
_BLANK_SIGN = "?"
_SCORE = r"(-?\d{1,6}(?:\.\d{1,3})?)"


class _Moment(NamedTuple):
    sheet: ScoreSheet | None
    line: int
    sketch: Sketch
    cursor: BoardCursor
    refused: tuple[str, ...]


class Editor:
    """Turns that are taken at the end of the sheet go onto it. Any other change leaves it.

    A change that is refused raises InputError.
    """

    def __init__(self, opened: Opened, turn: int | None = None) -> None:
        """A record opens before that turn, counted from 1."""
        self.opened = opened
        self.tiles = opened.tiles
        self.referee = opened.finder.referee_for(opened.position)
        self.sheet, self.line = sheet_of(opened, turn)
        self.sketch = self.saved_sketch = self._recorded()
        self.saved_sheet = self.sheet
        self.cursor = BoardCursor.at_centre(opened.board.size)
        self.blank_is_next = False
        self.refusals = Refusals(opened.game, opened.workspace.language)
        self._speller = Speller(self.tiles.alphabet)
        self._earlier: list[_Moment] = []
        self._before_the_tile = self.sketch, self.cursor
        self._tile_is_blank = False

    @property
    def has_unsaved_sketch(self) -> bool:
        """Whether the position has changes that are not on the sheet either."""
        return self.sketch not in (self.saved_sketch, self._recorded())

    @property
    def has_unsaved_sheet(self) -> bool:
        return self.sheet != self.saved_sheet

    @property
    def is_unsaved(self) -> bool:
        return self.has_unsaved_sketch or self.has_unsaved_sheet

    def mark_saved(self, *, is_record: bool) -> None:
        """A position that is saved stands for the sheet too, unless it has left its turns."""
        if not is_record:
            self.saved_sketch = self.sketch
        if is_record or not (self.has_left_the_sheet and self.sheet and self.sheet.lines):
            self.saved_sheet = self.sheet

    @property
    def turns(self) -> Sequence[RecordedTurn]:
        return self.sheet.replay.turns if self.sheet else ()

    @property
    def turns_passed(self) -> int:
        return len(self.sheet.turns_before(self.line)) if self.sheet else 0

    @property
    def turn(self) -> RecordedTurn | None:
        """The record's turn that comes next, if the position is still the record's."""
        is_unchanged = self.sketch == self._recorded()
        return self.sheet.turn_at(self.line) if self.sheet and is_unchanged else None

    @property
    def has_left_the_sheet(self) -> bool:
        recorded = self._recorded()
        return (self.sketch.settled, self.sketch.points) != (recorded.settled, recorded.points)

    @property
    def _growing_sheet(self) -> ScoreSheet | None:
        """The sheet, if the next turn goes onto it."""
        sheet = self.sheet
        if not sheet or sheet.turn_at(self.line) or sheet.has_ended_by(len(sheet.lines)):
            return None
        return None if self.has_left_the_sheet else sheet

    @property
    def names(self) -> tuple[str, str]:
        """Of the side that the sketch is seen from, and the other."""
        if not (sheet := self.sheet):
            return NICKS
        turn = sheet.turn_at(self.line)
        nick = turn.event.nick if turn else sheet.nicks[sheet.side]
        return nick, sheet.other(nick)

    def move_cursor(self, cursor: BoardCursor) -> None:
        self.cursor = cursor
        self._end_tile()

    def type_on_board(self, char: str) -> None:
        """As in a game, an older tile is stepped over, whether or not its letter is typed."""
        if char == _BLANK_SIGN:
            self._speller.reset()
            self.blank_is_next = not self.blank_is_next
            return
        if not (spelt := self._speller.spell(char, in_word=True)):
            return
        if not spelt.goes_on:
            self._tile_is_blank, self.blank_is_next = self.blank_is_next, False
        sketch, cursor = self._start_tile(spelt.goes_on)
        old = _under(cursor, sketch)
        if not old or self.tiles.as_real(old) != spelt.tile:
            while _under(cursor, sketch):
                if cursor.stepped() == cursor:
                    raise InputError("there is no room; erase a tile first")
                cursor = cursor.stepped()
            tile = self.tiles.as_blank(spelt.tile) if self._tile_is_blank else spelt.tile
            self.tiles.value(tile)  # which raises if the table has none
            sketch = sketch.with_typed(cursor.place, tile)
        self._change(sketch)
        self.cursor = cursor.stepped()

    def type_on_rack(self, char: str) -> None:
        if char == _BLANK_SIGN:
            self._speller.reset()
            tile, goes_on = _BLANK_SIGN, False
        elif spelt := self._speller.spell(char, in_word=False):
            tile, goes_on = spelt
        else:
            return
        sketch, _ = self._start_tile(goes_on)
        if len(sketch.rack) >= self.opened.board.rack and not sketch.stale:
            raise InputError("the rack is full; take a tile off first")
        self.tiles.value(tile)
        self._change(sketch.with_drawn(tile, self.opened.board.rack))

    def _start_tile(self, goes_on: bool) -> tuple[Sketch, BoardCursor]:
        if not goes_on:
            self._before_the_tile = self.sketch, self.cursor
        return self._before_the_tile

    def take_back(self) -> None:
        """Step back along the word, and erase what was typed there."""
        is_at_edge = self.cursor.stepped() == self.cursor
        if not (is_at_edge and any(tile[:2] == self.cursor.place for tile in self.sketch.typed)):
            self.cursor = self.cursor.stepped(-1)
        self._edit(self.sketch.with_typed(self.cursor.place, ""))

    def erase(self) -> None:
        self._edit(self.sketch.erased(self.cursor.place))

    def take_off_rack(self, start: int, stop: int) -> None:
        rack = self.sketch.rack
        self._edit(self.sketch.with_rack(rack[: max(start, 0)] + rack[stop:]))

    def set_scores(self, text: str) -> None:
        if not (found := re.fullmatch(rf"\s*{_SCORE}[\s/,:]+{_SCORE}\s*", text, re.ASCII)):
            raise InputError(f"{quoted(text)} is not two scores, as in 120 98")
        mine, theirs = (to_points(Decimal(score)) for score in found.groups())
        self._edit(attrs.evolve(self.sketch, points=(mine, theirs)))

    def settle(self, *, is_mine: bool = False) -> Move | None:
        """Count the typed tiles as a play. If they are not one, they stay and score nothing."""
        self._end_tile()
        sketch, move = self.sketch, self.sketch.typed_move(self.referee)
        if move:
            self._take(move, is_mine=is_mine)
        elif sketch.typed:
            self._edit(attrs.evolve(sketch.after(sketch.typed), last=()))
        return move

    def settle_and_tell(self, *, is_mine: bool = False) -> str:
        has_typed, turns = bool(self.sketch.typed), len(self.turns)
        if not (move := self.settle(is_mine=is_mine)):
            return NOT_A_PLAY if has_typed else ""
        who, other = self.names if is_mine else self.names[::-1]
        passed = f"{other} is taken to have passed. " if len(self.turns) > turns + 1 else ""
        return f"{passed}{who}: {move} {score_text(move.points)}."

    def doubts(self) -> str:
        """What in the position no game could have reached."""
        referee = self.referee
        doubts = {
            referee.why_phony.capitalize(): referee.phony_words_on(self.sketch.rows),
            "More than the game has": self.sketch.surplus(self.tiles),
        }
        return " ".join(f"{doubt}: {', '.join(each)}." for doubt, each in doubts.items() if each)

    def play(self, choice: Choice) -> None:
        self._take(choice.move or choice.thrown, is_mine=True)

    def _take(self, turn: Move | tuple[str, ...], *, is_mine: bool) -> None:
        sketch = self.sketch
        placed, points = (turn.placed, turn.points) if isinstance(turn, Move) else ((), 0)
        if sheet := self._growing_sheet:
            sheet = sheet.with_turn(line_for(self.names[not is_mine], turn))
            self._turn_to(sheet, len(sheet.lines))
        elif is_mine:
            spent = self.tiles.spent_on(placed) if isinstance(turn, Move) else turn
            kept = tuple((Counter(sketch.rack) - Counter(spent)).elements())
            self._edit(sketch.with_rack(kept).after(placed, mine=points))
        else:
            self._edit(sketch.after(placed, theirs=points))

    def undo(self) -> None:
        if not self._earlier:
            raise InputError("there is nothing to undo")
        self.sheet, self.line, self.sketch, self.cursor, refused = self._earlier.pop()
        self._end_tile()
        self.refusals.become(refused)

    def refuse(self, text: str) -> None:
        """Keep a word out of the advice, since the game's app does not take it."""
        word, refused = self._spelt(text), self.refusals.words
        if word in refused or word not in self.referee.lexicon:
            raise InputError(f"{self.tiles.alphabet.upper(word)} is not among the advised words")
        self._earlier.append(self._now())
        self.refusals.become((*refused, word))

    def allow(self, text: str) -> None:
        word, refused = self._spelt(text), self.refusals.words
        if word not in refused:
            raise InputError(f"{self.tiles.alphabet.upper(word)} was not refused")
        self._earlier.append(self._now())
        self.refusals.become(tuple(other for other in refused if other != word))

    def _spelt(self, text: str) -> str:
        return "".join(self.opened.workspace.language.spell(text))

    def record_in_view(self) -> ScoreSheet:
        """The sheet, if turning to it would lose nothing."""
        if not self.sheet:
            raise InputError("this is a position without turns; a record begins on an empty board")
        if self.has_unsaved_sketch:
            raise InputError("you have changed this position; undo or save it first")
        return self.sheet

    def step(self, turns: int) -> None:
        """Go on or back in the record."""
        self.go_to(self.record_in_view().line_of(max(self.turns_passed + turns, 0)))

    def go_to(self, line: int) -> None:
        self.line = min(max(line, 0), len(self.record_in_view().lines))
        self.sketch = self._recorded()
        self._end_tile()

    def write(self, text: str, *, is_mending: bool = False) -> None:
        """Put a typed line on the sheet: in place of the one in view, or else above it."""
        sheet, line = self.record_in_view(), self.line
        self._turn_to(sheet.written_on(line, read_line(sheet, line, text), is_mending), line)

    def strike_out(self) -> None:
        self._turn_to(self.record_in_view().without(self.line), self.line)

    def rename(self, text: str) -> None:
        self._turn_to(self.record_in_view().renamed(text.replace(",", " ").split()), self.line)

    def _turn_to(self, sheet: ScoreSheet, line: int) -> None:
        self._earlier.append(self._now())
        self.sheet, self.line = sheet, min(line, len(sheet.lines))
        self.sketch = self._recorded()
        self._end_tile()

    def _recorded(self) -> Sketch:
        """The sheet's position at the line in view, or else the one that was opened."""
        if not self.sheet:
            return Sketch.of(self.opened.position, self.tiles)
        sketch = Sketch.of(self.sheet.position_at(self.line), self.tiles)
        before = self.sheet.turns_before(self.line)[-1:]
        last = next((it.move.placed for it in before if it.move and not it.withdrawn), ())
        return attrs.evolve(sketch, last=last, opcodes=self.opened.position.opcodes)

    def _now(self) -> _Moment:
        return _Moment(self.sheet, self.line, self.sketch, self.cursor, self.refusals.words)

    def _edit(self, sketch: Sketch) -> None:
        self._change(sketch)
        self._end_tile()

    def _change(self, sketch: Sketch) -> None:
        if sketch != self.sketch:
            self._earlier.append(self._now())
        self.sketch = sketch
        if (sheet := self._growing_sheet) and sheet.rack != sketch.rack:
            self.sheet = attrs.evolve(sheet, rack=sketch.rack)

    def _end_tile(self) -> None:
        self._speller.reset()
        self.blank_is_next = False


def _under(cursor: BoardCursor, sketch: Sketch) -> str:
    row, column = cursor.place
    return sketch.settled[row][column]
