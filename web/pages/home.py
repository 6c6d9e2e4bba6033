"""Every game, with the visitor's records and the games that they have going."""

from datetime import date

from ...app.playing.board import BoardGame
from ...app.playing.kinds import kind_of
from ...app.results.catalogue import listed, rules_of
from ...app.stored.records import STANDINGS, dailies_of, standings
from ...base.errors import InputError
from ...board.game.challenges import CHALLENGE_RULES
from ...games.game import Game
from ...games.levels import LEVELS
from ...plugins.registry import BUILT_IN
from ..asked import Asked
from ..tables.table import Scene
from .play import is_of_today, rules_in_words, title_of
from .visit import Question, Visit


def _home(visit: Visit, asked: Asked) -> Scene:
    registry = visit.workspace.registry
    tables = [it.table for it in visit.room.seats_of(visit.visitor) if it.table.playing]
    records, done = _records(visit)
    done |= {
        it.playing.request.name for it in tables if it.playing and it.is_over and is_of_today(it)
    }
    going = [it for it in tables if not (it.is_over or it.is_untouched)]
    return {
        "games": [
            _game(name, registry.game(name))
            | {"isPlugin": plugin.source != BUILT_IN, "isDoneToday": name in done}
            for name, plugin in registry.catalogue("game").items()
        ],
        "going": [
            {"table": it.token, "title": it.about["title"], "isDaily": is_of_today(it)}
            | {"address": it.about["address"]}
            for it in going
            if is_of_today(it) or not it.about["day"]
        ],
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
    needs_inputs = not all(each.startswith("[") for each in inputs.split()[:1])
    needs_inputs |= not (game.turns or game.board or game.deal)
    spare = kind.spare_options(game)
    about = f"{game.board.size} by {game.board.size} squares." if kind is BoardGame else ""
    return {
        "name": name,
        "title": title_of(name),
        "about": about or next(iter(rules_in_words(game)), ""),
        "kind": "board" if kind is BoardGame else "turns" if game.turns else "guessing",
        "inputs": inputs.replace("[", "").replace("]", "").lower(),
        "needsInputs": needs_inputs,
        "hasDaily": "daily" not in spare and not needs_inputs,
        "hasClock": "untimed" not in spare,
    }


HOME = Question(_home)
