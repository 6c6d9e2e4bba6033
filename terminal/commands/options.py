"""The options that commands share, and their completions."""

import sys
import warnings
from collections.abc import Callable, Sequence
from functools import partial, wraps
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from ...app.options import REGEX_OPTION, Options
from ...app.settings import Settings, load_settings
from ...app.workspace import Workspace
from ...base import defaults
from ...base.errors import InputError, unknown
from ...base.files import PathLike
from ...lexicon.language import shipped_languages
from ...plugins.hooks import Kind
from ...plugins.registry import Registry
from ...rules.finder import ORDERS
from .. import messages
from ..output.formats import FORMATS

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]
FILE = click.Path(readable=False, path_type=Path)


class Trial(NamedTuple):
    """Marks a run by `wordrack.testing`, which has only these plugins, no settings or records."""

    plugins: tuple[PathLike | ModuleType, ...]


class OneOf(click.Choice[str]):
    """A choice in any case, with a suggestion for a misspelt one."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if value.lower() not in self.choices and not (ctx and ctx.resilient_parsing):
            raise unknown(param.opts[0].lstrip("-") if param else "choice", value, self.choices)
        return str(value.lower())


COUNT = click.IntRange(min=1)
MEASURE = OneOf(["score", "equity"])


def complete(
    kind: Kind | None, ctx: click.Context, _: object, typed: str
) -> "list[CompletionItem]":
    """The names of a kind (None for languages) that begin as typed, or else files."""
    from click.shell_completion import CompletionItem

    try:
        with warnings.catch_warnings(action="ignore"):
            # Not the files of --plugin: a line that is still being typed must run nothing.
            registry = Registry(installed=not ctx.params.get("no_plugins"))
            names = [*(registry.catalogue(kind) if kind else shipped_languages())]
            names += load_settings().dicts if kind == "dictionary" else []
    except InputError:
        return []
    found = [CompletionItem(name) for name in names if name.startswith(typed)]
    return (
        found if found or kind in ("game", "rule", "bot") else [CompletionItem(typed, type="file")]
    )


def together(*decorators: Decorator) -> Decorator:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def _named(
    flag: str, name: str, metavar: str, kind: Kind | None, text: str, **more: Any
) -> Decorator:
    completer = partial(complete, kind)
    return click.option(flag, name, metavar=metavar, help=text, shell_complete=completer, **more)


_FILTERS = {
    "min-length": ("N", "Words of at least N tiles."),
    "max-length": ("N", "Words of at most N tiles."),
    "pattern": (
        "TEXT",
        "? a tile, * any run, [bc] or [!st] a set, @ a vowel, # a consonant, 1221 a codeword.",
    ),
    "starts": ("LETTERS", "Words that start so."),
    "ends": ("LETTERS", "Words that end so."),
    "contains": ("LETTERS", "Words with all these letters; repeats count."),
    "without": ("LETTERS", "Words with none of these letters."),
}

_lists = together(
    _named(
        "--dict",
        "dictionary",
        "NAME|PATH",
        "dictionary",
        f"The word list; by default, {defaults.DICTIONARY}.",
    ),
    click.option(
        "--column", metavar="NAME|N", help="The list's column or key of words; or all, or line."
    ),
    _named("--also", "also", "LIST", "dictionary", "Add this list's words.", multiple=True),
    _named("--except", "excepted", "LIST", "dictionary", "Leave this list's out.", multiple=True),
    _named(
        "--lang",
        "language",
        "CODE|PATH",
        None,
        f"The language's tiles; by default, {defaults.LANGUAGE}.",
    ),
)
_scores = _named(
    "--scores",
    "scores",
    "NAME|PATH|a=1,b=3",
    "score table",
    "The letter values. Changes may follow, as in scrabble,q=1.",
)
_encoding = click.option(
    "--encoding", metavar="NAME", help="Of word lists and score tables, if not UTF-8."
)
word_sources = together(_lists, _encoding)
sources = together(_lists, _scores, _encoding)
named_rules = _named(
    "--rule", "rule", "NAME[=VALUE]", "rule", "Any rule from `wordrack list rules`.", multiple=True
)
word_filters = together(
    *(
        click.option(f"--{name}", metavar=metavar, help=text, multiple=True)
        for name, (metavar, text) in _FILTERS.items()
    ),
    click.option("--length", metavar="N", type=COUNT, help="Words of exactly N tiles."),
    click.option(
        REGEX_OPTION, metavar="TEXT", help="A regular expression, in lower case.", multiple=True
    ),
    named_rules,
)
filters = together(
    word_filters, click.option("--exact", is_flag=True, help="Words that use every tile.")
)


def _count(flag: str, least: int, text: str) -> Decorator:
    def capped(_: object, __: object, count: int | None) -> int | None:
        return count and min(count, sys.maxsize)  # islice takes no more

    return click.option(flag, metavar="N", type=click.IntRange(least), callback=capped, help=text)


def seconds(text: str) -> Decorator:
    duration = click.FloatRange(min=0, min_open=True)
    return click.option("--seconds", metavar="N", type=duration, help=text)


def output_in(forms: Sequence[str]) -> Decorator:
    text = "The output format; by default, text."
    return click.option("--format", "form", type=OneOf(forms), default="text", help=text)


top = _count("--top", 1, "Only the first N.")
skip = _count("--skip", 0, "Leave out the first N.")
hooks = click.option("--hooks", is_flag=True, help="Show the tiles that go in front and behind.")
meanings = click.option("--meanings", is_flag=True, help="Show what the words mean.")
sort = click.option("--sort", "order", type=OneOf(ORDERS), help="The order of the words.")
output = output_in(FORMATS)
plain = click.option("--plain", is_flag=True, help="Play line by line, not on the full screen.")
turn_format = click.option(
    "--format",
    "form",
    type=OneOf(["text", "jsonl"]),
    default="text",
    help="With turns: jsonl writes an object after each input.",
)
board_game = _named("--game", "game", "NAME", "game", f"The board; by default, {defaults.GAME}.")
bot = _named("--bot", "bot", "NAME", "bot", "On a board: an opponent from `wordrack list bots`.")
two_bots = click.argument(
    "bots", nargs=2, metavar="BOT BOT", shell_complete=partial(complete, "bot")
)
threads = click.option(
    "--threads", metavar="N", type=COUNT, help="At most N, and one for each core."
)
_game = partial(click.argument, "game", required=False, shell_complete=partial(complete, "game"))
game_name = _game()
game_argument = together(
    _game(metavar="GAME"), click.argument("inputs", nargs=-1, metavar="[INPUT]...")
)
game_help = click.option(
    "-h", "--help", "wants_help", is_flag=True, help="Show this, or a game's help."
)


def with_workspace(command: Command) -> Command:
    """Add the plugin options, and hand the command a `Workspace` for these and the shared ones."""

    @click.option(
        "--plugin", multiple=True, metavar="FILE", type=FILE, help="Load a .py or .toml plugin."
    )
    @click.option("--no-plugins", is_flag=True, help="Skip installed and configured plugins.")
    @click.option("--debug", is_flag=True, help="Show the traceback of an error.")
    @wraps(command)
    def run(plugin: tuple[Path, ...], no_plugins: bool, debug: bool, **given: Any) -> Any:
        trial = click.get_current_context().find_object(Trial)
        tried = trial.plugins if trial else ()
        registry = Registry(*plugin, *tried, installed=not (no_plugins or trial))
        chosen = _take_options(given)
        settings = Settings() if trial else load_settings()
        workspace = Workspace(
            registry, chosen, messages, keeps_records=not trial, settings=settings
        )
        return command(workspace, **given)

    return run


def _take_options(given: dict[str, Any]) -> Options:
    """Take the shared options out of a command's arguments."""
    rules = [
        f"{name}={text}" for name in _FILTERS for text in given.pop(name.replace("-", "_"), ())
    ]
    if length := given.pop("length", None):
        rules += [f"min-length={length}", f"max-length={length}"]
    rules += [f"{REGEX_OPTION}={text}" for text in given.pop("regex", ())]
    if given.pop("exact", False):
        rules.append("exact")
    rules += given.pop("rule", ())
    named = {name: given.pop(name) for name in Options._fields if name in given}
    return Options(**named, rules=tuple(rules))
