"""Finding one plugin, loading it, and checking what it provides."""

import os
import sys
import warnings
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any, Literal, NamedTuple, TypeAlias

from ..base.errors import InputError, quoted
from ..base.files import read_bytes
from ..games.inputs import check_parameters
from ..lexicon.lexicon import Lexicon
from ..rules.scores.tables import check_table
from .guard import PluginError, describe

Kind: TypeAlias = Literal["game", "rule", "score table", "dictionary"]
HOOKS: dict[Kind, str] = {
    "game": "wordrack_games",
    "rule": "wordrack_rules",
    "score table": "wordrack_score_tables",
    "dictionary": "wordrack_dictionaries",
}
Provided: TypeAlias = Mapping[Kind, Mapping[str, Any]]


class Plugin(NamedTuple):
    name: str
    source: str
    rank: int  # the lowest wins a clash of names
    provides: Provided
    fault: str | None = None


class Source(NamedTuple):
    """An outside plugin that is yet to be loaded."""

    name: str
    origin: str
    identity: object
    ask: Callable[[], Provided]
    is_toml: bool = False

    def load(self, rank: int) -> Plugin:
        """The plugin, whole or not at all. A fault is an error only if the user asked for it."""
        try:
            return Plugin(self.name, self.origin, rank, self.ask())
        except (Exception, SystemExit) as error:
            fault = describe(error).removeprefix(self.name).lstrip(",: ")
            if self.origin == "given":
                raise PluginError(f"the plugin {self.name} is broken: {fault}") from error
            warn(f"skipped the plugin {self.name}: {fault}", error)
            return Plugin(self.name, self.origin, rank, {}, fault)


class PluginWarning(UserWarning):
    """An installed plugin is broken, or one of its names is taken."""


def warn(message: str, cause: BaseException | None = None) -> None:
    warning = PluginWarning(message)
    warning.__cause__ = cause
    warnings.warn(warning, stacklevel=2)


def plugin_folder() -> Path:
    from platformdirs import user_config_path

    return user_config_path("wordrack") / "plugins"


def configured_files() -> list[Path]:
    try:
        files = sorted(plugin_folder().iterdir())
    except OSError:
        return []
    return [f for f in files if f.suffix.lower() in (".py", ".toml") and f.name[0] not in "._"]


def installed_sources(ask: Callable[[object], Provided]) -> list[Source]:
    from importlib.metadata import EntryPoint, entry_points

    def source(entry: EntryPoint) -> Source:
        package = entry.dist.name if entry.dist else entry.module
        name = entry.name if entry.name == package else f"{entry.name} ({package})"
        return Source(name, "installed", entry.value, lambda: ask(entry.load()))

    return sorted(map(source, entry_points(group="wordrack")), key=lambda each: each.name)


def run_file(path: Path) -> ModuleType:
    """A plugin file as a module. It is in sys.modules so that its functions can be pickled."""
    code = compile(read_bytes(path), path, "exec", dont_inherit=True)
    name = "wordrack_plugin_" + "".join(c if c.isalnum() else "_" for c in str(path.absolute()))
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = str(path.absolute())
    exec(code, vars(module))
    return module


def checked(kind: Kind, *results: object) -> dict[str, Any]:
    if not results or not all(isinstance(result, Mapping) for result in results):
        raise InputError(f"{HOOKS[kind]} must return a dict by name")
    named: dict[str, Any] = {}
    for result in results:
        named.update(result)  # type: ignore[call-overload]
    for name, thing in named.items():
        if not isinstance(name, str) or not name.isprintable() or not name or "=" in name:
            raise InputError(f"{quoted(name)} cannot name a {kind}")
        try:
            named[name] = _CHECKS[kind](thing)
        except InputError as error:
            raise InputError(f"the {kind} {quoted(name)}: {error}") from None
    return named


def _check_game(game: object) -> object:
    from ..games.game import Game

    if not isinstance(game, Game):
        raise InputError("it must be a Game, as in Game(function)")
    check_parameters(game.puzzle)
    return game


def _check_rule(make: Any) -> object:
    if not callable(make):
        raise InputError("it must be a function that returns a Rule, as in lambda: rules.exact()")
    check_parameters(make)
    return make


def _check_dictionary(words: object) -> object:
    if isinstance(words, str | os.PathLike | Lexicon):
        return words
    kept = list(words) if isinstance(words, Iterable) else [None]
    if all(isinstance(word, str) for word in kept):
        return kept
    raise InputError("it must be a path, a Lexicon or a list of words")


_CHECKS: dict[Kind, Callable[[Any], object]] = {
    "game": _check_game,
    "rule": _check_rule,
    "score table": check_table,
    "dictionary": _check_dictionary,
}
