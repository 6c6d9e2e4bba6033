"""The owner's decks, and opening a sitting."""

from ...app.study.adding import FIRST_DECK, add_first_deck
from ...app.study.decks import STANDINGS, has_decks, standings
from ...app.study.studying import Studying
from ...base.defaults import NEW_A_DAY
from ...base.errors import InputError
from ...study import days
from ..asked import Asked
from ..limits import INDEXING_SECONDS
from ..tables.room import Seat
from ..tables.table import Scene
from ..tables.turns import TurnsTable
from .visit import Question, Visit, shown


def _decks(visit: Visit, asked: Asked) -> Scene:
    if asked.flag("first") and not has_decks(visit.workspace):
        add_first_deck(visit.workspace)
    rows, coming = standings(visit.workspace)
    return {
        "decks": list(map(STANDINGS.record, rows)),
        "coming": [(days.name_of(day, min(coming)), count) for day, count in coming.items()],
        "firstDeck": FIRST_DECK,
        "newADay": NEW_A_DAY,
    }


def _open(visit: Visit, asked: Asked) -> Scene:
    """A sitting that was begun today goes on."""
    deck, new = asked.text("deck") or None, asked.number("new")
    series = "study", deck, new, days.day_of(days.now())
    for table in visit.room.tables_in(series, visit.visitor):
        if not table.is_disposable:
            return shown(table)
    for seat in visit.room.seats_of(visit.visitor):
        if isinstance(seat.table, TurnsTable) and not seat.table.playing:
            visit.room.clear(seat.table)  # each grade is stored as it is given
    if not has_decks(visit.workspace):
        raise InputError("there is no deck yet")
    visit.room.make_room(visit.visitor)
    studying = Studying(visit.workspace, deck, NEW_A_DAY if new is None else new, by_hand=True)
    table = TurnsTable(studying)
    table.about = {"title": "Study", "rules": [studying.rules], "back": "/study"}
    return shown(visit.room.seat(Seat(table, visit.visitor, series)))


DECKS = Question(_decks, ["first"], INDEXING_SECONDS, is_for_guests=False)
OPEN = Question(_open, ["deck", "new"], INDEXING_SECONDS, is_for_guests=False)
