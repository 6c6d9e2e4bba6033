"""What is installed and set, and where each thing comes from."""

import inspect
import os
from collections.abc import Iterator
from operator import itemgetter
from typing import Any

import click

from ...app.settings import DEFAULTS, Setting, settings_file
from ...app.workspace import Workspace
from ...base.errors import counted, printable
from ...games.game import Game
from ...games.inputs import Inputs, summary
from ...lexicon.language import Language, shipped_languages
from ...lexicon.meanings.wordnet import find_wordnet
from ...plugins.discovery import Plugin
from ...plugins.hooks import Kind
from ...plugins.registry import BUILT_IN, Registry
from ..output.formats import Layout, show
from . import options
from .options import OneOf

_KINDS: dict[str, Kind] = {
    "games": "game",
    "rules": "rule",
    "scores": "score table",
    "dicts": "dictionary",
    "bots": "bot",
}
_SHIPPED = {
    "en": "English for word games, from SCOWL",
    "phone": "Those that a phone game is likely to take",
    "common": "Everyday American words, for puzzles",
    "basic": "The commonest of those, for easy puzzles",
    "scrabble": "The language's own letter values",
}
_Listed = dict[str, Any]


@click.command("list")
@click.argument("kind", type=OneOf([*_KINDS, "langs", "plugins"]))
@options.together(options.output, options.with_workspace)
def list_(workspace: Workspace, kind: str, form: str) -> int:
    """What is installed, and where each thing comes from.

    \b
    Example:
      wordrack list games
    """
    registry = workspace.registry
    if kind == "plugins":
        rows = [_plugin_row(plugin, registry) for plugin in registry.all_plugins()]
    elif kind == "langs":
        rows = list(_language_rows())
    else:
        provided = registry.catalogue(_KINDS[kind])
        rows = [_row(_KINDS[kind], name, plugin) for name, plugin in provided.items()]
    if kind == "dicts":
        named = workspace.settings.dicts
        rows = [row for row in rows if row["name"] not in named]
        rows += [{"name": name, "source": "settings", "description": named[name]} for name in named]
    layout = Layout(
        list(rows[0]),
        lambda row: list(row.values()),
        lambda row: str(row["name"]),
        [key.capitalize() for key in rows[0]],
        _cells,
        _draw,
    )
    return show(rows, layout, form)


@click.command()
@options.together(options.output, options.with_workspace)
def settings(workspace: Workspace, form: str) -> int:
    """Your defaults, where each comes from, and the file that holds them.

    \b
    That file is TOML, such as:
      dict = "club"
      scores = "words-with-friends"
      [dicts]
      club = "~/words/club.txt"

    \b
    Example:
      wordrack settings
    """
    file, chosen = settings_file(), workspace.settings
    wordnet = find_wordnet()
    values = {key: Setting(value, "default") for key, value in DEFAULTS.items()}
    values["wordnet"] = Setting(str(wordnet.folder) if wordnet else "", "default")
    values |= chosen.values
    values["colours"] = values["colours"]._replace(value=chosen.colours)
    values |= {f"dicts.{name}": Setting(path, str(file)) for name, path in chosen.dicts.items()}
    rows = [(name, value, origin, str(file or "")) for name, (value, origin) in values.items()]
    workspace.check_options()
    if form == "text" and file:
        state = "" if os.path.lexists(file) else " (not made yet)"
        print(f"The settings file is {printable(str(file))}{state}")
    return show(rows, _SETTINGS, form)


_SETTINGS = Layout(
    ["name", "value", "source", "file"],
    list,
    itemgetter(0),
    ["Setting", "Value", "From"],
    lambda row: [row[0], row[1] or "none", "the file" if row[2] == row[3] else row[2]],
)


def _cells(row: _Listed) -> list[str]:
    return [printable(", ".join(it) if isinstance(it, list) else it or "") for it in row.values()]


def _draw(rows: list[_Listed]) -> None:
    """Two columns, since one for each key would leave too little room for any."""
    from ..output.tables import draw_table

    def about(row: _Listed) -> str:
        texts = dict(zip(row, _cells(row), strict=True))
        facts = [
            f"{key}: {texts[key]}"
            for key in row
            if key not in ("name", "description") and texts[key]
        ]
        return f"{texts.get('description', '')} ({'; '.join(facts)})".strip()

    draw_table(["Name", "About"], [[printable(row["name"]), about(row)] for row in rows])


def _row(kind: Kind, name: str, plugin: Plugin) -> _Listed:
    thing = plugin.provides[kind][name]
    row: _Listed = {"name": name}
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


def _language_rows() -> Iterator[_Listed]:
    for code in shipped_languages():
        language = Language.load(code)
        tiles = sum(language.counts.values()) + language.blanks
        yield {"name": code, "source": BUILT_IN, "description": f"{language.name}, {tiles} tiles"}


def _plugin_row(plugin: Plugin, registry: Registry) -> _Listed:
    shadowed = [f"{kind} {name} (by {by.name})" for kind, name, by in registry.shadowed(plugin)]
    return {
        "name": plugin.name,
        "source": plugin.source,
        "status": "broken" if plugin.fault else "shadowed" if shadowed else "ok",
        "provides": [f"{kind} {name}" for kind, named in plugin.provides.items() for name in named],
        "shadowed": shadowed,
        "fault": plugin.fault,
    }
