"""What a page's question is answered from, and the questions that all tables share."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from ...app.workspace import Workspace
from ..asked import Asked
from ..door import Visitor
from ..limits import TURN_SECONDS
from ..tables.room import Room
from ..tables.table import Scene, Table


class Visit(NamedTuple):
    visitor: Visitor
    workspace: Workspace  # a guest's keeps no records
    room: Room


class Question(NamedTuple):
    answer: Callable[[Visit, Asked], Scene]
    keys: Collection[str] = ()
    seconds: float = TURN_SECONDS
    is_for_guests: bool = True


def shown(table: Table) -> Scene:
    """For a page that has just opened it."""
    return {"table": table.token, "kind": table.KIND, "about": table.about, "scene": table.take(())}


def _step(visit: Visit, asked: Asked) -> Scene:
    table = visit.room.table(asked.text("table"), visit.visitor)
    return {"scene": table.take(asked.step(), asked.text("stamp"))}


def _discard(visit: Visit, asked: Asked) -> Scene:
    visit.room.clear(visit.room.table(asked.text("table"), visit.visitor))
    return {}


STEP = Question(_step, ["table", "step", "stamp"])
DISCARD = Question(_discard, ["table"])
