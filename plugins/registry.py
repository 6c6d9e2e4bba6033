"""The Registry, which turns a name into a thing."""

import inspect
import os
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from ..base import defaults
from ..base.errors import InputError, misuse, quoted, unknown
from ..base.files import PathLike, is_path
from ..base.points import Value, to_score
from ..games.inputs import converted, parameters
from ..lexicon.language import Language
from ..lexicon.lexicon import Lexicon
from ..lexicon.loading import Progress
from ..rules.rule import Rule
from ..rules.scores.tables import SHORT_NAMES, Changed, Table, is_typed, load_table, split_changes
from .discovery import Plugin, Source, configured_files, installed_sources, run_file, warn
from .guard import guarded_rule, returning
from .hooks import Kind, Provided, ask, checked

if TYPE_CHECKING:
    from ..games.game import Game

BUILT_IN = "built in"
OF_A_GAME = "game:"  # before its name, this stands for a game's own list or language
_MORE_GAMES = ("wordle", "hangman", "ghost", "ladder", "letter_boxed", "spelling_bee", "boggle")
_BUILT_IN_MODULES = (
    *("rules.builtin", "games.text_twist", "games.scrabble.plugin"),
    *(f"games.more.{name}" for name in _MORE_GAMES),
)
# The built-in names of 1.0, which win every clash. A later one yields, silently, to a plugin's.
_FIRST_NAMES: dict[Kind, str] = {
    "game": "scrabble text-twist wordfeud words-with-friends",
    "rule": "contains ends exact max-length min-length only pattern starts without",
    "score table": "scrabble wordfeud words-with-friends",
    "dictionary": "basic common en",
    "bot": "",
}


class Registry:
    """The built-in plugins, those given here and, if `installed`, the user's and the installed.

    Outside plugins are looked for only when one could have the name, or when some are given.
    """

    def __init__(self, *plugins: PathLike | ModuleType, installed: bool = True) -> None:
        self._given = plugins
        self._installed = installed
        self._plugins: list[Plugin] = []
        self._waiting = list(_BUILT_IN_MODULES)
        self._searched = False
        if plugins:
            self.all_plugins()

    def game(self, name: str) -> "Game":
        from .guarded_games import guarded_game

        name = self.full_name("game", name)
        plugin = self._provider("game", name)
        game: Game = plugin.provides["game"][name]
        return (
            game
            if plugin.source == BUILT_IN
            else guarded_game(game, _culprit("game", name, plugin))
        )

    def bot(self, name: str) -> Callable[..., Any]:
        """The function from a finder and a position to a move."""
        from .guarded_games import guarded_bot

        plugin = self._provider("bot", name)
        bot: Callable[..., Any] = plugin.provides["bot"][name]
        return bot if plugin.source == BUILT_IN else guarded_bot(bot, _culprit("bot", name, plugin))

    def full_name(self, kind: Kind, name: str) -> str:
        """What a short name such as `wwf` stands for, unless a plugin has taken it."""
        is_short = name in SHORT_NAMES and self._find(kind, SHORT_NAMES[name])
        return SHORT_NAMES[name] if is_short and not self._find(kind, name) else name

    def rule(self, text: str) -> Rule:
        """The rule for `NAME` or `NAME=VALUE`."""
        name, *value = text.split("=", 1)
        name = name.strip()
        plugin = self._provider("rule", name)
        make, culprit = plugin.provides["rule"][name], _culprit("rule", name, plugin)
        try:
            inspect.signature(make).bind(*value)
        except TypeError:
            needs = "takes no value" if value else f"needs a value, as in {name}=VALUE"
            raise InputError(f"the rule {quoted(name)} {needs}") from None
        call = returning(Rule, "a Rule as in lambda: rules.where(test)", culprit, make)
        return guarded_rule(call(*map(converted, parameters(make), value)), culprit)

    def scores(
        self,
        source: PathLike,
        *,
        language: PathLike | Language = defaults.LANGUAGE,
        encoding: str = defaults.ENCODING,
    ) -> dict[str, Value]:
        """The letter values for a name, a path, or a text such as `o=10,w=42` or `scrabble,q=1`."""
        language = Language.load(language)
        points = load_table(self._table(source), language, encoding)
        return {language.tiles[tile]: to_score(points[tile]) for tile in sorted(points)}

    def lexicon(
        self,
        source: PathLike | None = None,
        *,
        language: PathLike | Language = defaults.LANGUAGE,
        encoding: str = defaults.ENCODING,
        column: str | int | None = None,
        progress: Progress | None = None,
    ) -> Lexicon:
        """The words for a name or a path."""
        own = self._of_a_game(source, "dictionary")
        words = source and self._named_or_path("dictionary", source) if own is None else own
        if isinstance(words, Lexicon) and words.language is Language.load(language):
            return words
        if words is not None and not isinstance(words, str | os.PathLike):
            return Lexicon(words, language=language)
        encoding = encoding if words == source else "utf-8"
        return Lexicon.load(
            words, language=language, encoding=encoding, column=column, progress=progress
        )

    def language(self, source: str) -> Language:
        return Language.load(self._of_a_game(source, "language") or source)

    def own_sources(self, game: str) -> tuple[str | None, str | None]:
        """Names for the word list and the language that a game brings, if it does."""
        game = self.full_name("game", game)
        own: Game = self._provider("game", game).provides["game"][game]

        def name_of(source: Any) -> str | None:
            return f"{OF_A_GAME}{game}" if source is not None and is_path(source) else source

        language = own.language
        if isinstance(language, Language) and language.is_shipped:
            language = language.code
        return name_of(own.dictionary), name_of(language)

    def _of_a_game(self, source: object, field: str) -> Any:
        if not (isinstance(source, str) and source.startswith(OF_A_GAME)):
            return None
        name = source.removeprefix(OF_A_GAME)
        plugin = self._find("game", name)
        return plugin and getattr(plugin.provides["game"][name], field)

    def _table(self, source: PathLike) -> Table:
        if parts := split_changes(source):
            base, changes = parts
            return Changed(self._named_or_path("score table", base), changes)
        if isinstance(source, str) and is_typed(source):
            return source
        table: Table = self._named_or_path("score table", source)
        return table

    def _named_or_path(self, kind: Kind, source: PathLike) -> Any:
        """What a name stands for, or else the source itself, as a path."""
        name = str(source)
        is_file = os.path.exists(name)  # noqa: PTH110 (this never raises)
        if not isinstance(source, str) or (is_file and is_path(name)):
            return source
        if not self._find(kind, name) and (is_file or is_path(name)):
            return source
        name = self.full_name(kind, name)
        return self._provider(kind, name).provides[kind][name]

    def _provider(self, kind: Kind, name: str) -> Plugin:
        if plugin := self._find(kind, name):
            return plugin
        raise unknown(kind, name, self.catalogue(kind))

    def _find(self, kind: Kind, name: str) -> Plugin | None:
        if _yields(kind, name):
            self.all_plugins()
        while not (found := self._providers(kind, name)) and self._waiting:
            self._load_built_in()
        return found[0] if found else None

    def _providers(self, kind: Kind, name: str) -> list[Plugin]:
        """The loaded plugins that have this name, the winner first."""
        found = [plugin for plugin in self._plugins if name in plugin.provides.get(kind, ())]
        outside = [plugin for plugin in found if plugin.source != BUILT_IN]
        return outside if outside and _yields(kind, name) else found

    def catalogue(self, kind: Kind) -> dict[str, Plugin]:
        """Every name of a kind, with the plugin that wins it."""
        names = [name for plugin in self.all_plugins() for name in plugin.provides.get(kind, ())]
        return {name: self._providers(kind, name)[0] for name in names}

    def _load_built_in(self) -> None:
        name = f"wordrack.{self._waiting.pop(0)}"
        self._plugins.append(Plugin(name, BUILT_IN, 0, ask(import_module(name))))

    def all_plugins(self) -> list[Plugin]:
        """Every plugin, loaded, in the order in which they win a name."""
        while self._waiting:
            self._load_built_in()
        if self._searched:
            return self._plugins
        self._searched = True
        outside = [self._source(plugin, "given") for plugin in self._given]
        if self._installed:
            outside += [self._source(path, "configuration folder") for path in configured_files()]
            outside += installed_sources()
        distinct: dict[object, Source] = {}
        for source in outside:
            distinct.setdefault(source.identity, source)
        # TOML is loaded last, as it uses the names that code provides.
        for rank, source in sorted(enumerate(distinct.values(), 1), key=lambda it: it[1].is_toml):
            self._plugins.append(source.load(rank))
            self._plugins.sort(key=lambda plugin: plugin.rank)
        for plugin in self._plugins:
            for kind, name, winner in self.shadowed(plugin):
                warn(
                    f"the {kind} {quoted(name)} of {plugin.name} is hidden by that of {winner.name}"
                )
        return self._plugins

    def given_files(self) -> list[str]:
        """The plugins that were given as paths."""
        return [os.fspath(each) for each in self._given if isinstance(each, str | os.PathLike)]

    def shadowed(self, plugin: Plugin) -> list[tuple[Kind, str, Plugin]]:
        """The names of this plugin that another wins, each with that winner."""
        if plugin.source == BUILT_IN:
            return []
        names = [(kind, name) for kind, named in plugin.provides.items() for name in named]
        winners = [(kind, name, self._providers(kind, name)[0]) for kind, name in names]
        return [each for each in winners if each[2] is not plugin]

    def _source(self, plugin: PathLike | ModuleType, origin: str) -> Source:
        if isinstance(plugin, list | tuple):
            raise misuse("each plugin as an argument of its own", plugin)
        if not isinstance(plugin, str | os.PathLike):
            name = getattr(plugin, "__name__", repr(plugin))
            return Source(name, origin, id(plugin), lambda: ask(plugin))
        path = Path(os.path.expanduser(plugin))  # noqa: PTH111
        identity = os.path.abspath(path)  # noqa: PTH100
        if path.suffix.lower() == ".toml":
            return Source(str(path), origin, identity, partial(self._read_toml, path), is_toml=True)
        return Source(str(path), origin, identity, lambda: ask(run_file(path)))

    def _read_toml(self, path: Path) -> Provided:
        from .toml_games import Known, read_games

        return {"game": checked("game", read_games(path, Known(self.game, self.rule, self._table)))}


def _yields(kind: Kind, name: str) -> bool:
    return name not in _FIRST_NAMES[kind].split()


def _culprit(kind: Kind, name: str, plugin: Plugin) -> str:
    return f"the {kind} {quoted(name)} of the plugin {plugin.name}"
