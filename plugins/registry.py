"""The hooks that plugins implement, and the Registry that turns a name into a thing."""

import inspect
import os
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

import pluggy

from ..base.errors import InputError, misuse, quoted, unknown
from ..base.files import PathLike, is_path
from ..base.points import Value, to_score
from ..games.inputs import converted, parameters
from ..lexicon.alphabet import alphabet_of
from ..lexicon.language import Language
from ..lexicon.lexicon import Lexicon
from ..lexicon.loading import Progress
from ..rules.rule import Rule
from ..rules.scores.tables import Table, is_typed, load_table
from .discovery import (
    HOOKS,
    Kind,
    Plugin,
    Provided,
    Source,
    checked,
    configured_files,
    installed_sources,
    run_file,
    warn,
)
from .guard import blamed, blamed_rule, expect

if TYPE_CHECKING:
    from ..games.game import Game

BUILT_IN = "built in"
_BUILT_IN_MODULES = ("rules.builtin", "games.text_twist", "games.scrabble.plugin")
_hookspec = pluggy.HookspecMarker("wordrack")


class Hooks:
    """Each takes no argument and returns a mapping by name."""

    @_hookspec
    def wordrack_games(self) -> "Mapping[str, Game] | None":
        """Games, for `solve`, `play` and `--game`."""

    @_hookspec
    def wordrack_rules(self) -> Mapping[str, Callable[..., Rule]] | None:
        """Functions that make a rule from nothing or from one string, for `--rule`."""

    @_hookspec
    def wordrack_score_tables(self) -> Mapping[str, Table] | None:
        """Letter values, or files of them, for `--scores`."""

    @_hookspec
    def wordrack_dictionaries(self) -> Mapping[str, PathLike | Iterable[str]] | None:
        """Paths of word lists, or the words themselves, for `--dict`."""


class Registry:
    """The built-in plugins, those given here and, if `installed`, the user's and the installed.

    Outside plugins are looked for only when a name is not built in, or when some are given.
    """

    def __init__(self, *plugins: PathLike | ModuleType, installed: bool = True) -> None:
        self._given = plugins
        self._installed = installed
        self._plugins: list[Plugin] = []
        self._waiting = list(_BUILT_IN_MODULES)
        self._searched = False
        if plugins:
            self._load_all()

    def game(self, name: str) -> "Game":
        from .guarded_games import blamed_game

        plugin = self._provider("game", name)
        game: Game = plugin.provides["game"][name]
        return (
            game if plugin.source == BUILT_IN else blamed_game(game, _culprit("game", name, plugin))
        )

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
        made = blamed(culprit, make)(*map(converted, parameters(make), value))
        return blamed_rule(expect(made, Rule, culprit, "lambda: rules.where(test)"), culprit)

    def scores(
        self, source: PathLike, *, language: PathLike | Language = "en", encoding: str = "utf-8"
    ) -> dict[str, Value]:
        """The letter values for a name, a path, or a text such as `o=10,w=42`."""
        alphabet = alphabet_of(Language.load(language))
        points = load_table(self._table(source), alphabet, encoding)
        return {alphabet.letters[tile]: to_score(points[tile]) for tile in sorted(points)}

    def lexicon(
        self,
        source: PathLike | None = None,
        *,
        language: PathLike | Language = "en",
        encoding: str = "utf-8",
        progress: Progress | None = None,
    ) -> Lexicon:
        """The words for a name or a path."""
        words = source and self._named_or_path("dictionary", source)
        if isinstance(words, Lexicon) and words.language is Language.load(language):
            return words
        if words is not None and not isinstance(words, str | os.PathLike):
            return Lexicon(words, language=language)
        encoding = encoding if words is source else "utf-8"
        return Lexicon.load(words, language=language, encoding=encoding, progress=progress)

    def _table(self, source: PathLike) -> Table:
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
        return self._provider(kind, name).provides[kind][name]

    def _provider(self, kind: Kind, name: str) -> Plugin:
        if plugin := self._find(kind, name):
            return plugin
        raise unknown(kind, name, self._catalogue(kind))

    def _find(self, kind: Kind, name: str) -> Plugin | None:
        while not (found := self._providers(kind, name)) and self._waiting:
            self._load_built_in()
        if not found and not self._searched:
            self._load_all()
            found = self._providers(kind, name)
        return found[0] if found else None

    def _providers(self, kind: Kind, name: str) -> list[Plugin]:
        """The loaded plugins that have this name, the winner first."""
        return [plugin for plugin in self._plugins if name in plugin.provides.get(kind, ())]

    def _catalogue(self, kind: Kind) -> dict[str, Plugin]:
        """Every name of a kind, with the plugin that wins it."""
        names = [name for plugin in self._load_all() for name in plugin.provides.get(kind, ())]
        return {name: self._providers(kind, name)[0] for name in names}

    def _load_built_in(self) -> None:
        name = f"wordrack.{self._waiting.pop(0)}"
        self._plugins.append(Plugin(name, BUILT_IN, 0, _ask(import_module(name))))

    def _load_all(self) -> list[Plugin]:
        while self._waiting:
            self._load_built_in()
        if self._searched:
            return self._plugins
        self._searched = True
        outside = [self._source(plugin, "given") for plugin in self._given]
        if self._installed:
            outside += [self._source(path, "configuration folder") for path in configured_files()]
            outside += installed_sources(_ask)
        distinct: dict[object, Source] = {}
        for source in outside:
            distinct.setdefault(source.identity, source)
        # TOML is loaded last, as it uses the names that code provides.
        for rank, source in sorted(enumerate(distinct.values(), 1), key=lambda it: it[1].is_toml):
            self._plugins.append(source.load(rank))
            self._plugins.sort(key=lambda plugin: plugin.rank)
        for plugin in self._plugins:
            for kind, name, winner in self._shadowed(plugin):
                warn(
                    f"the {kind} {quoted(name)} of {plugin.name} is hidden by that of {winner.name}"
                )
        return self._plugins

    def _shadowed(self, plugin: Plugin) -> list[tuple[Kind, str, Plugin]]:
        names = [(kind, name) for kind, named in plugin.provides.items() for name in named]
        winners = [(kind, name, self._providers(kind, name)[0]) for kind, name in names]
        return [each for each in winners if each[2] is not plugin]

    def _source(self, plugin: PathLike | ModuleType, origin: str) -> Source:
        if isinstance(plugin, list | tuple):
            raise misuse("each plugin as an argument of its own", plugin)
        if not isinstance(plugin, str | os.PathLike):
            name = getattr(plugin, "__name__", repr(plugin))
            return Source(name, origin, id(plugin), lambda: _ask(plugin))
        path = Path(os.path.expanduser(plugin))  # noqa: PTH111
        identity = os.path.abspath(path)  # noqa: PTH100
        if path.suffix.lower() == ".toml":
            return Source(str(path), origin, identity, partial(self._read_toml, path), is_toml=True)
        return Source(str(path), origin, identity, lambda: _ask(run_file(path)))

    def _read_toml(self, path: Path) -> Provided:
        from .toml_games import Known, read_games

        return {"game": checked("game", read_games(path, Known(self.game, self.rule, self._table)))}


def _culprit(kind: Kind, name: str, plugin: Plugin) -> str:
    return f"the {kind} {quoted(name)} of the plugin {plugin.name}"


def _ask(plugin: object) -> Provided:
    """What a plugin provides. Each has a manager to itself, so a fault in one spoils no other."""
    manager = pluggy.PluginManager("wordrack")
    manager.add_hookspecs(Hooks)
    for name in dir(plugin):
        options = manager.parse_hookimpl_opts(plugin, name)
        if options and (options.get("specname") or name) not in HOOKS.values():
            if not options.get("optionalhook"):
                raise unknown("hook", options.get("specname") or name, HOOKS.values())
        elif not options and name in HOOKS.values():
            raise InputError(f"{name} needs the decorator @hookimpl")
        elif options and (extra := parameters(getattr(plugin, name))):
            raise InputError(f"a hook takes no argument, but {name} asks for {extra[0].name}")
    manager.register(plugin)
    if not manager.get_hookcallers(plugin):
        raise InputError(f"it has no hook; write one of {', '.join(HOOKS.values())}")
    hooks = {kind: getattr(manager.hook, hook) for kind, hook in HOOKS.items()}
    return {kind: checked(kind, *hook()) for kind, hook in hooks.items() if hook.get_hookimpls()}
