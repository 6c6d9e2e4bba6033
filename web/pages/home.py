"""Every game, with the visitor's records and the games that they have going."""

from datetime import date

from ...app.playing.board import BoardGame
from ...app.playing.kinds import kind_of
from ...app.results.catalogue import listed, rules_of
from ...app.stored.records import STANDINGS, dailies_of, standings
from ...base.errors import InputError
from ...board.game.challenges import CHALLENGE_RULES
from ...games.game import Game
from ...games.inputs import Inputs
from ...games.levels import LEVELS
from ...plugins.registry import BUILT_IN
from ..asked import Asked
from ..tables.table import Scene
from .play import rules_in_words, title_of
from .visit import Question, Visit

_OF_A_GAME = "title", "day", "address"


def _home(visit: Visit, asked: Asked) -> Scene:
    registry = visit.workspace.registry
    records, done = _records(visit)
    going = []
    for table, *_ in visit.room.seats_of(visit.visitor):
        if table.request and table.is_over and table.request.day == date.today():
            done.add(table.request.name)
        if table.request and not table.is_disposable:
            about = {key: table.about[key] for key in _OF_A_GAME}
            going.append({"table": table.token, "progress": table.progress, **about})
    return {
        "games": [
            _game(name, registry.game(name))
            | {"isPlugin": plugin.source != BUILT_IN, "isDoneToday": name in done}
            for name, plugin in registry.catalogue("game").items()
        ],
        "going": going,
        "records": records,
        "levels": LEVELS,
        "bots": list(registry.catalogue("bot")),
        "challenges": CHALLENGE_RULES,
    }


def _records(visit: Visit) -> tuple[list[Scene], set[str]]:
    """With the games whose daily is recorded. What is wrong with the owner's things is noted."""
    workspace, today = visit.workspace, date.today()
    if not workspace.keeps_records:
        return [], set()
    for plugin in listed(workspace, "plugins"):
        if plugin["fault"]:
            workspace.reporter.note(f"the plugin {plugin['name']} is broken: {plugin['fault']}")
    try:
        rows = [STANDINGS.record(it) | {"title": title_of(it.game)} for it in standings(today)]
        return rows, dailies_of(today)
    except InputError as error:
        workspace.reporter.note(error)
        return [], set()


def _game(name: str, game: Game) -> Scene:
    kind, (_, inputs) = kind_of(game), rules_of(game, is_played=True)
    can_deal = Inputs(game.turns, after=1).are_optional if game.turns else game.board or game.deal
    about = f"{game.board.size} by {game.board.size} squares." if kind is BoardGame else ""
    return {
        "name": name,
        "title": title_of(name),
        "about": about or next(iter(rules_in_words(game)), ""),
        "kind": "board" if kind is BoardGame else "turns" if game.turns else "guessing",
        "inputs": [
            {"name": usage.strip("[.]").lower().replace("_", " "), "isMany": usage.endswith("...")}
            for usage in inputs.split()
        ],
        "needsInputs": not can_deal,
        "hasDaily": bool(can_deal),
        "hasClock": "untimed" not in kind.spare_options(game),
    }


HOME = Question(_home)
