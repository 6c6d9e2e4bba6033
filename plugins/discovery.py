"""Finding plugins in files and packages, and loading one whole or not at all."""

import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from ..base.files import read_bytes
from ..base.user.folders import user_folder
from .guard import PluginError, describe
from .hooks import Provided, ask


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
    return user_folder("config") / "plugins"


def configured_files() -> list[Path]:
    try:
        files = sorted(plugin_folder().iterdir())
    except OSError:
        return []
    return [f for f in files if f.suffix.lower() in (".py", ".toml") and f.name[0] not in "._"]


def installed_sources() -> list[Source]:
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
