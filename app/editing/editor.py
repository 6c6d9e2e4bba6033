"""Changing a sketch key by key, with undo, and stepping through a record."""

import re
from collections import Counter
from decimal import Decimal
from typing import NamedTuple

import attrs

from ...base.errors import InputError, quoted
from ...base.points import to_points
from ...board.cursor import BoardCursor
from ...board.move import Move
from ...board.notation.replay import RecordedTurn
from ...board.strategy.equity import Choice
from ..positions import Opened
from .sketch import Sketch
from .speller import Speller

_BLANK_SIGN = "?"
_SCORE = r"(-?\d{1,6}(?:\.\d{1,3})?)"


class _Moment(NamedTuple):
    sketch: Sketch
    cursor: BoardCursor


class Editor:
    """A change that is refused raises InputError."""

    def __init__(self, opened: Opened, turn: int | None = None) -> None:
        """A record opens before that turn, counted from 1.

        Otherwise it opens at its end if someone has a rack to play there, and else at its start.
        """
        self.opened = opened
        self.tiles = opened.tiles
        self.referee = opened.finder.referee_for(opened.position)
        usual = len(opened.turns) if opened.position.rack else 0
        self.turns_passed = usual if turn is None else turn - 1
        self.sketch = self.saved = self._recorded()
        self.cursor = BoardCursor.at_centre(opened.board.size)
        self.blank_is_next = False
        self._speller = Speller(self.tiles.alphabet)
        self._earlier: list[_Moment] = []
        self._before_the_tile = _Moment(self.sketch, self.cursor)
        self._tile_is_blank = False

    @property
    def is_unsaved(self) -> bool:
        return self.sketch not in (self.saved, self._recorded())

    @property
    def turn(self) -> RecordedTurn | None:
        """The record's turn that comes next, if the position is still the record's."""
        turns = self.opened.turns[self.turns_passed :]
        return turns[0] if turns and self.sketch == self._recorded() else None

    @property
    def names(self) -> tuple[str, str]:
        """Of the side that the sketch is seen from, and the other."""
        replay, turns = self.opened.replay, self.opened.turns
        if not replay or not turns:
            return "You", "Opponent"
        is_after = self.turns_passed == len(turns)
        nick = turns[self.turns_passed - is_after].event.nick
        other = next((each for each in replay.record.nicks if each != nick), "Opponent")
        return (other, nick) if is_after else (nick, other)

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
                    raise InputError("there is no room; Space erases a tile")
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
            raise InputError("the rack is full; Backspace takes a tile off")
        self.tiles.value(tile)
        self._change(sketch.with_drawn(tile, self.opened.board.rack))

    def _start_tile(self, goes_on: bool) -> _Moment:
        if not goes_on:
            self._before_the_tile = _Moment(self.sketch, self.cursor)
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
        if move and is_mine:
            self._play_mine(move, [self.tiles.on_rack(tile) for *_, tile in move.placed])
        elif move:
            self._edit(sketch.after(move.placed, theirs=move.points))
        elif sketch.typed:
            self._edit(attrs.evolve(sketch.after(sketch.typed), last=()))
        return move

    def play(self, choice: Choice) -> None:
        placed = choice.move.placed if choice.move else ()
        self._play_mine(choice.move, [*choice.thrown, *(self.tiles.on_rack(t) for *_, t in placed)])

    def _play_mine(self, move: Move | None, spent: list[str]) -> None:
        kept = tuple((Counter(self.sketch.rack) - Counter(spent)).elements())
        sketch = self.sketch.with_rack(kept)
        self._edit(sketch.after(move.placed, mine=move.points) if move else sketch.after(()))

    def undo(self) -> None:
        if not self._earlier:
            raise InputError("there is nothing to undo")
        self.sketch, self.cursor = self._earlier.pop()
        self._end_tile()

    def step(self, turns: int) -> None:
        """Go on or back in the record."""
        if self.is_unsaved:
            raise InputError("you have changed this position; undo or save it first")
        self.turns_passed = min(max(self.turns_passed + turns, 0), len(self.opened.turns))
        self.sketch = self._recorded()
        self._earlier.clear()
        self._end_tile()

    def _recorded(self) -> Sketch:
        """The position that was opened or, in a record, that has been stepped to."""
        turns, passed = self.opened.turns, self.turns_passed
        position = turns[passed].position if passed < len(turns) else self.opened.position
        before = turns[passed - 1] if passed else None
        last = before.move.placed if before and before.move and not before.withdrawn else ()
        return attrs.evolve(Sketch.of(position, self.tiles), last=last)

    def _edit(self, sketch: Sketch) -> None:
        self._change(sketch)
        self._end_tile()

    def _change(self, sketch: Sketch) -> None:
        if sketch != self.sketch:
            self._earlier.append(_Moment(self.sketch, self.cursor))
        self.sketch = sketch

    def _end_tile(self) -> None:
        self._speller.reset()
        self.blank_is_next = False


def _under(cursor: BoardCursor, sketch: Sketch) -> str:
    row, column = cursor.place
    return sketch.settled[row][column]
