"""The words of a rack or a pattern, a page of them at a time."""

from typing import Any

from ...app.checking import check_inputs
from ...app.results.words import Ranked, match_fields, meanings, ranked
from ...app.workspace import Workspace
from ...base import defaults
from ...rules.finder import ORDERS
from ..asked import Asked
from ..limits import SEARCH_SECONDS
from ..tables.table import Scene, keyboard
from .visit import Question, Visit

_PAGE = 50
_FILTERS = "pattern", "starts", "ends", "contains", "without", "min-length", "max-length"


def _choices(visit: Visit, asked: Asked) -> Scene:
    workspace = visit.workspace
    tables, own = list(workspace.registry.catalogue("score table")), workspace.options.scores
    own = workspace.registry.full_name("score table", own or defaults.SCORES)
    return {
        "orders": ORDERS,
        "tables": tables,
        "usualTable": own if own in tables else None,
        "keyboard": keyboard(workspace.language.alphabet),
    }


def _find(visit: Visit, asked: Asked) -> Scene:
    workspace, rack = _with_filters(visit.workspace, asked), asked.text("rack") or None
    order, skip = asked.one_of("sort", ORDERS) or "score", asked.number("skip") or 0
    check_inputs(workspace, rack)
    finder, lexicon = workspace.finder(), workspace.lexicon
    workspace.note_counts(order)
    fields = match_fields(lexicon, order, asked.flag("hooks"))
    if asked.flag("meanings"):
        fields = fields.then(meanings(lambda it: workspace.meanings.of(it.word)))

    def row(it: Ranked) -> dict[str, Any]:
        capitals, blanks = lexicon.alphabet.capitals, it.match.blank_places
        drawn = [(capitals[tile], place in blanks) for place, tile in enumerate(it.match.tiles)]
        return fields.record(it) | {"tiles": drawn, "isRare": lexicon.is_rare(it.word)}

    total = finder.count(rack)
    skip = min(skip, total)
    words = list(map(row, ranked(finder.find(rack, order=order, top=skip + _PAGE), skip, None)))
    if workspace.meanings.lack:
        workspace.reporter.note(workspace.meanings.lack)
    return {"total": total, "words": words, "credit": workspace.meanings.credit}


def _with_filters(workspace: Workspace, asked: Asked) -> Workspace:
    rules = [f"{name}={asked.text(name)}" for name in _FILTERS if asked.text(name)]
    rules += ["exact"] if asked.flag("exact") else []
    given = workspace.given
    scores = asked.one_of("scores", workspace.registry.catalogue("score table")) or given.scores
    return workspace.with_options(given._replace(rules=(*given.rules, *rules), scores=scores))


CHOICES = Question(_choices)
FIND = Question(
    _find,
    ["rack", *_FILTERS, "exact", "sort", "scores", "hooks", "meanings", "skip"],
    SEARCH_SECONDS,
)
