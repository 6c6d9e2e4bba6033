"""What is installed and set, where each thing comes from, and what is said of a game."""

import inspect
import os
from collections.abc import Iterator
from typing import Any, TypeAlias

from ...base.errors import counted
from ...board.board import Board
from ...games.game import Game
from ...games.inputs import Inputs, help_of, summary
from ...lexicon.language import Language, shipped_languages
from ...lexicon.meanings.wordnet import find_wordnet
from ...plugins.discovery import Plugin
from ...plugins.hooks import Kind
from ...plugins.registry import BUILT_IN, Registry
from ..settings import DEFAULTS, Setting, settings_file
from ..workspace import Workspace
from .fields import Fields

Listed: TypeAlias = dict[str, Any]

_PROVIDED: dict[str, Kind] = {
    "games": "game",
    "rules": "rule",
    "scores": "score table",
    "dicts": "dictionary",
    "bots": "bot",
}
KINDS = (*_PROVIDED, "langs", "plugins")
SETTINGS = Fields(["name", "value", "source", "file"], list)
_SHIPPED = {
    "en": "English for word games, from SCOWL",
    "phone": "Those that a phone game is likely to take",
    "common": "Everyday American words, for puzzles",
    "basic": "The commonest of those, for easy puzzles",
    "scrabble": "The language's own letter values",
}
_ON_A_BOARD = (
    "Take turns with the computer, or a second person, to lay words on a board of {size} by {size}"
    " squares. The first covers the centre, and each later one joins those that are there."
    " A rack holds {rack} tiles."
)


def listed(workspace: Workspace, kind: str) -> list[Listed]:
    """A row for each thing of one of the `KINDS`. All have the same keys."""
    registry = workspace.registry
    if kind == "plugins":
        return [_plugin_row(plugin, registry) for plugin in registry.all_plugins()]
    if kind == "langs":
        return list(_language_rows())
    named = workspace.settings.dicts if kind == "dicts" else {}
    provided = registry.catalogue(_PROVIDED[kind])
    rows = [_row(_PROVIDED[kind], name, provided[name]) for name in provided if name not in named]
    return rows + [{"name": it, "source": "settings", "description": named[it]} for it in named]


def fields_of(example: Listed) -> Fields:
    return Fields(list(example), lambda row: list(row.values()))


def settings_of(workspace: Workspace) -> list[tuple[str, str, str, str]]:
    file, chosen = settings_file(), workspace.settings
    wordnet = find_wordnet()
    values = {key: Setting(value, "default") for key, value in DEFAULTS.items()}
    values["wordnet"] = Setting(str(wordnet.folder) if wordnet else "", "default")
    values |= chosen.values
    values["colours"] = values["colours"]._replace(value=chosen.colours)
    values |= {f"dicts.{name}": Setting(path, str(file)) for name, path in chosen.dicts.items()}
    rows = [(name, value, origin, str(file or "")) for name, (value, origin) in values.items()]
    workspace.check_options()
    return rows


def _row(kind: Kind, name: str, plugin: Plugin) -> Listed:
    thing = plugin.provides[kind][name]
    row: Listed = {"name": name}
    if kind == "game" and not (thing.puzzle or thing.turns):
        row |= {"inputs": "", "commands": _commands(thing)}
        description = f"Words on a board of {thing.board.size} by {thing.board.size} squares."
    elif kind == "bot":
        description = summary(thing)
    elif kind == "game":
        inputs = Inputs(thing.puzzle) if thing.puzzle else Inputs(thing.turns, after=1)
        row |= {"inputs": inputs.usage, "commands": _commands(thing)}
        description = summary(thing.turns or thing.puzzle)
    elif kind == "rule":
        row["value"] = " ".join(inspect.signature(thing).parameters).upper()
        description = summary(thing)
    elif plugin.source == BUILT_IN:
        description = _SHIPPED.get(name, "That game's English letter values")
    elif isinstance(thing, str | os.PathLike):
        description = str(thing)
    else:
        description = counted(len(thing), "word" if kind == "dictionary" else "letter")
    source = BUILT_IN if plugin.source == BUILT_IN else plugin.name
    return row | {"source": source, "description": description}


def _commands(game: Game) -> list[str]:
    takes = {
        "solve": game.puzzle,
        "play": game.turns or game.deal or game.board,
        "moves": game.board,
        "review": game.board,
    }
    return [command for command in takes if takes[command]]


def _language_rows() -> Iterator[Listed]:
    for code in shipped_languages():
        language = Language.load(code)
        tiles = sum(language.counts.values()) + language.blanks
        yield {"name": code, "source": BUILT_IN, "description": f"{language.name}, {tiles} tiles"}


def _plugin_row(plugin: Plugin, registry: Registry) -> Listed:
    shadowed = [f"{kind} {name} (by {by.name})" for kind, name, by in registry.shadowed(plugin)]
    return {
        "name": plugin.name,
        "source": plugin.source,
        "status": "broken" if plugin.fault else "shadowed" if shadowed else "ok",
        "provides": [f"{kind} {name}" for kind, named in plugin.provides.items() for name in named],
        "shadowed": shadowed,
        "fault": plugin.fault,
    }


def rules_of(game: Game, *, is_played: bool) -> tuple[str, str]:
    """What is said of the game, and the inputs that the command takes."""
    if game.turns and (is_played or not game.puzzle):
        return help_of(game.turns), Inputs(game.turns, after=1).usage
    if game.board and (is_played or not game.puzzle):
        return _board_help(game.board), ""
    usage = Inputs(game.puzzle).usage
    return help_of(game.puzzle), f"[{usage}]" if is_played and game.deal else usage


def _board_help(board: Board) -> str:
    sentences = [_ON_A_BOARD.format(size=board.size, rack=board.rack)]
    for count, bonus in sorted(board.bonuses.items()):
        if bonus:
            sentences.append(f"A play of {counted(count, 'tile')} scores {bonus} more.")
    if board.rules:
        sentences.append("It has house rules of its own.")
    return " ".join([*sentences, "The filters and --rule add house rules, for every word formed."])
