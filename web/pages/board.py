"""Opening a board to think on: the one that was left, an empty one, or pasted text."""

from ...app.editing.opening import empty_board, for_the_editor
from ...app.positions import note_doubts, open_text
from ..asked import Asked
from ..limits import INDEXING_SECONDS, MAX_BODY_BYTES
from ..tables.editor import EditorTable
from ..tables.room import Seat
from ..tables.table import Scene
from .play import title_of
from .visit import Question, Visit, shown


def _open(visit: Visit, asked: Asked) -> Scene:
    """A visitor has a board for each game. Without a game, it is the one that was used last."""
    workspace, registry = visit.workspace, visit.workspace.registry
    games = [name for name in registry.catalogue("game") if registry.game(name).board]
    game, text = asked.text("game") or None, asked.text("text", MAX_BODY_BYTES)
    game = game and registry.full_name("game", game)
    own = [it for it in visit.room.seats_of(visit.visitor) if isinstance(it.table, EditorTable)]
    left = [seat.table for seat in own if game in (None, seat.series)]
    if left and not (text or asked.flag("fresh")):
        return shown(left[0])
    usual = asked.one_of("usual", games)
    opened = open_text(workspace, text, game, usual) if text else empty_board(workspace, game)
    opened = for_the_editor(opened)
    note_doubts(opened)
    table = EditorTable(opened)
    table.about |= {
        "game": opened.game,
        "games": [(name, title_of(name)) for name in games],
        "language": opened.workspace.language.code,
        "words": opened.workspace.options.dictionary,
    }
    table.is_untouched = not text
    for seat in own:
        if seat.series == opened.game:
            visit.room.clear(seat.table)
    visit.room.make_room(visit.visitor)
    answer = shown(visit.room.seat(Seat(table, visit.visitor, opened.game)))
    return answer | {"isNew": not text}


OPEN = Question(_open, ["game", "usual", "text", "fresh"], INDEXING_SECONDS, is_for_guests=False)
