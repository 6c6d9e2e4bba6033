"""The score sheet that a file opens with, and where in it."""

from ...board.notation.gcg import Record
from ...board.position import Position
from ..positions import Opened
from .sheet import ScoreSheet
from .sketch import held


def sheet_of(opened: Opened, turn: int | None) -> tuple[ScoreSheet | None, int]:
    """A position has none, unless a game could begin with it.

    A record opens before that turn or, if it is the editor's own, where it was left. Any other
    opens at its end if someone has a rack to play there, and else at its start.
    """
    position, referee, saved = opened.position, opened.finder.referee, opened.saved
    rack = held(position.rack, opened.tiles)
    if not opened.replay:
        sheet = ScoreSheet.of(Record((), ()), referee, rack=rack)
        return sheet if _is_a_beginning(position) else None, 0
    if saved and saved.side is not None:
        rack = held(saved.racks[saved.side], opened.tiles)
        sheet = ScoreSheet.of(opened.replay.record, referee, saved.side, rack)
        usual = min(saved.line or 0, len(sheet.lines))
    else:
        sheet = ScoreSheet.of(opened.replay.record, referee, opened.replay.next_player, rack)
        usual = len(sheet.lines) if position.rack else 0
    return sheet, usual if turn is None else sheet.line_of(turn - 1)


def _is_a_beginning(position: Position) -> bool:
    has_begun = any(map(any, position.rows)) or any(position.scores) or position.scoreless_turns
    return not (has_begun or position.sets_rules or any(position.racks[1:]))
