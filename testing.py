"""Try a plugin from pytest, without installing it."""

import json
from collections.abc import Iterable
from types import ModuleType
from typing import Any

import attrs
from click.testing import CliRunner

from .base.errors import misuse
from .base.files import PathLike
from .cli import wordrack
from .terminal.commands.options import Trial

__all__ = ["Result", "run"]


@attrs.frozen
class Result:
    """What a command did."""

    status: int
    stdout: str
    stderr: str

    @property
    def rows(self) -> list[dict[str, Any]]:
        """The output of a command that was given `--format json` or `--format jsonl`."""
        if self.stdout.startswith("{"):
            return list(map(json.loads, self.stdout.removesuffix("\n").split("\n")))
        if not self.stdout.startswith("["):
            raise ValueError(f"rows need --format json, and a command that works: {self}")
        rows: list[dict[str, Any]] = json.loads(self.stdout)
        return rows


def run(
    *arguments: PathLike, plugins: Iterable[PathLike | ModuleType] = (), stdin: str = ""
) -> Result:
    """Run a `wordrack` command in this process, with these plugins and no installed ones.

    A game that is played this way is not recorded.
    """
    if isinstance(plugins, str) or not isinstance(plugins, Iterable):
        raise misuse("a list of plugins", plugins)
    trial = Trial(tuple(plugins))
    done = CliRunner().invoke(
        wordrack, list(map(str, arguments)), stdin, catch_exceptions=False, obj=trial
    )
    return Result(done.exit_code, done.stdout, done.stderr)
