"""What the editor opens with: its words, its score sheet, and the place in that."""

import attrs

from ...base import defaults
from ...board.notation.gcg import Record
from ...board.position import Position
from ...board.squares import empty_rows
from ...lexicon.shipped import PHONE
from ..positions import Opened
from ..workspace import Workspace
from .sheet import ScoreSheet
from .sketch import held

_PHONE_GAME = "words-with-friends"


def empty_board(workspace: Workspace, game: str | None) -> Opened:
    game = workspace.registry.full_name("game", game or defaults.GAME)
    workspace = workspace.for_game(game)
    board = workspace.board(game)
    return Opened(workspace, game, board, Position(empty_rows(board.size)))


def _for_a_phone(opened: Opened) -> Opened:
    """With the words that its app is likely to take, unless the user or the game has a list."""
    workspace, was_dealt = opened.workspace, opened.saved and opened.saved.seed is not None
    is_named = workspace.options.dictionary is not None or "dict" in workspace.settings.values
    if opened.game != _PHONE_GAME or is_named or was_dealt or not workspace.language.is_english:
        return opened
    given = workspace.given._replace(dictionary=PHONE)
    return attrs.evolve(opened, workspace=workspace.with_options(given))


def for_the_editor(opened: Opened) -> Opened:
    """The finder says why a position does not suit its board or its tiles."""
    opened, position = _for_a_phone(opened), opened.position
    opened.finder.best(position.with_rack("") if opened.replay else position)
    return opened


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
