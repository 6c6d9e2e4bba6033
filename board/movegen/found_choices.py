# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: coded turns as Choices that cost little to make and to read."""

from typing import Any

from wordrack.base.limits import MAX_BOARD_RACK
from wordrack.base.native import (
    c_class,
    c_only,
    i32,
    i64,
    inline,
    light,
    quick_property,
    text_of,
    u32,
    u64,
    zeros,
)
from wordrack.base.points import ONE
from wordrack.board.choice import Choice
from wordrack.board.kernel.codes import NO_TILES, CodedMove, is_play, tile_at
from wordrack.board.kernel.move_list import MoveList
from wordrack.board.kernel.rack_parts import RackParts
from wordrack.board.move import Move, Turn
from wordrack.board.movegen.found import SEVERAL, FoundMove, Sheet, TileTexts
from wordrack.board.tiles import written


def as_choices(
    turns: MoveList, unit: i64, sheet: Sheet, rack: RackParts, leaves: list[int]
) -> list[Choice]:
    """`leaves` has the worth of keeping each part of the rack."""
    listed = []
    for n in range(turns.count):
        turn = turns.items[n]
        listed.append(as_choice(turn, unit, sheet, rack, leaves[rack.whole - turn.spent]))
    return listed


@c_only
def as_choice(turn: CodedMove, unit: i64, sheet: Sheet, rack: RackParts, leave: i64) -> Choice:
    choice: FoundChoice = FoundChoice.__new__(FoundChoice)
    choice.fill(turn, unit, sheet, rack, leave)
    return choice  # type: ignore[return-value]


@c_class
@light
class FoundChoice:
    """A Choice in all but its storage, as a FoundMove is a Move."""

    move: Move | None
    points: i64
    equity_points: i64
    _texts: TileTexts
    _kept: u64  # as a run, from the highest tile to the lowest
    _kept_count: i32
    _thrown: u64
    _thrown_count: i32

    @c_only
    @inline
    def fill(self, turn: CodedMove, unit: i64, sheet: Sheet, rack: RackParts, leave: i64) -> None:
        kept = rack.whole - turn.spent
        self.points, self.equity_points = turn.score * unit, turn.score * unit + leave
        self._texts, self._kept, self._kept_count = sheet.tiles, rack.run_of(kept), rack.sizes[kept]
        if is_play(turn):
            move: FoundMove = FoundMove.__new__(FoundMove)
            move.fill(turn, unit, sheet)
            self.move, self._thrown, self._thrown_count = move, NO_TILES, 0  # type: ignore[assignment]
        else:
            self.move, self._thrown, self._thrown_count = None, turn.tiles, turn.count

    @quick_property
    def coordinate(self) -> str:
        if self.move is None:
            return "exchange" if self._thrown_count else "pass"
        return self.move.coordinate

    @quick_property
    def word(self) -> str:
        if self.move is None:
            return self._written(self._thrown, self._thrown_count)
        return self.move.word

    @quick_property
    def score(self) -> int | float:
        return 0 if self.move is None else self.move.score

    @quick_property
    def leave(self) -> str:
        return self._written(self._kept, self._kept_count)

    @quick_property
    def equity(self) -> float:
        points: float = self.equity_points
        return points / ONE

    @property
    def kept(self) -> tuple[str, ...]:
        return self._names(self._kept, self._kept_count)

    @property
    def thrown(self) -> tuple[str, ...]:
        return self._names(self._thrown, self._thrown_count)

    @property
    def turn(self) -> Turn:
        return self._as_plain().turn

    def as_dict(self) -> dict[str, Any]:
        return self._as_plain().as_dict()

    def __eq__(self, other: object) -> bool:
        return other == self._as_plain()

    def __hash__(self) -> int:
        return hash(self._as_plain())

    def __str__(self) -> str:
        return str(self._as_plain())

    def __repr__(self) -> str:
        return repr(self._as_plain())

    def __reduce__(self) -> tuple[Any, ...]:
        return Choice, (self.move, self.thrown, self.kept, self.equity_points)

    @c_only
    def _as_plain(self) -> Choice:
        return Choice(self.move, self.thrown, self.kept, self.equity_points)

    @c_only
    def _names(self, run: u64, count: i32) -> tuple[str, ...]:
        return tuple([self._texts.texts[tile_at(run, count - 1 - n, count)] for n in range(count)])

    @c_only
    def _written(self, run: u64, count: i32) -> str:
        characters = zeros(u32, MAX_BOARD_RACK)
        for n in range(count):
            characters[n] = self._texts.characters[tile_at(run, count - 1 - n, count)]
            if characters[n] == SEVERAL:
                return written(self._names(run, count))
        return text_of(characters, 0, count)


Choice.register(FoundChoice)
