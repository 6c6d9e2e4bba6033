"""How every command starts and ends: its exit status, and one line for whatever went wrong."""

import sys
import warnings
from collections import UserDict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any, NoReturn

import click

from ...base.errors import InputError, options_named, unknown
from ...plugins.discovery import PluginWarning
from .. import streams
from ..messages import note

INTERRUPTED = 130  # the exit status after Ctrl-C
_SUMMARY = 200  # characters; a longer first sentence is cut short
_FLAGS = {"language": "lang", "source": "dict"}  # where a flag's name is not its argument's


class Families(UserDict[str, Any]):
    """Commands by name. A family's module is imported only when one of its commands is wanted."""

    def __init__(self, names_by_module: Mapping[str, Sequence[str]]) -> None:
        super().__init__({n: module for module, names in names_by_module.items() for n in names})

    def __getitem__(self, name: str) -> click.Command:
        family = vars(import_module(self.data[name], "wordrack")).values()
        return next(it for it in family if isinstance(it, click.Command) and it.name == name)


class Commands(click.Group):
    """A command returns its exit status: 0 found or valid, 1 not, and 2 for bad input."""

    def __init__(self, *, headings: Mapping[str, Sequence[str]], **options: Any) -> None:
        super().__init__(**options)
        self._headings = headings

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.commands))
        for heading, names in self._headings.items():
            with formatter.section(heading):
                summaries = {
                    name: self.commands[name].get_short_help_str(_SUMMARY) for name in names
                }
                formatter.write_dl([(name.ljust(width), summaries[name]) for name in names])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.commands and not (ctx.resilient_parsing or cmd_name[:1] == "-"):
            raise unknown("command", cmd_name, self.commands)
        return self.commands.get(cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            status = super().invoke(ctx)
            sys.stdout.flush()
        except OSError as error:
            if not streams.is_closed_pipe(error):
                raise
            streams.drop(sys.stdout)
            return 0
        return status

    def main(self, args: Sequence[str] | None = None, **options: Any) -> NoReturn:  # type: ignore[override]
        debug = "--debug" in (sys.argv if args is None else args)
        with warnings.catch_warnings(), options_named(_flag):
            warnings.simplefilter("always", PluginWarning)
            warnings.showwarning = lambda message, *_, **__: _report(message, debug)
            sys.exit(self._status(args, options, debug))

    def _status(self, args: Sequence[str] | None, options: dict[str, Any], debug: bool) -> int:
        try:
            streams.prepare()
            given = sys.argv[1:] if args is None else args
            # Given the arguments, click does not expand wildcards, which would spoil patterns.
            return int(super().main(given or ["--help"], standalone_mode=False, **options))
        except click.UsageError as error:
            command = error.ctx.command_path if error.ctx else "wordrack"
            message = " ".join(error.format_message().split())
            sentence = message if message.endswith((".", "?")) else f"{message}."
            note(f"{sentence} See `{command} --help`.")
        except click.Abort:
            return INTERRUPTED
        except InputError as error:
            _report(error, debug)
        except OSError as error:  # such as a full disk
            streams.drop(sys.stdout)
            _report(error, debug)
        return 2


def _flag(argument: str) -> str:
    return "--" + _FLAGS.get(argument, argument).replace("_", "-")


def _report(problem: BaseException | str, debug: bool) -> None:
    if debug and isinstance(problem, BaseException):
        import traceback

        with suppress(OSError):
            traceback.print_exception(problem)
    note(problem)
