"""The command line: its commands, the family that defines each, and their places in the help."""

import click

from .base.version import VERSION
from .lexicon.graph.dawg import COMPILED
from .terminal.commands.group import Commands, Families

_FAMILIES = {
    "words": ["find", "best"],
    "lookups": ["score", "check", "define"],
    "anagrams": ["anagram"],
    "games": ["solve", "play", "stats"],
    "boards.moves": ["moves", "analyse"],
    "boards.reviews": ["review"],
    "boards.editor": ["board"],
    "boards.self_play": ["fit", "match"],
    "study": ["study", "deck"],
    "listing": ["list", "settings"],
}
_MODULES = {f".terminal.commands.{family}": names for family, names in _FAMILIES.items()}
_MODULES[".serving"] = ["serve"]  # which joins the two front ends, and so is in neither
_HEADINGS = {
    "Find words": ["find", "best", "anagram", "solve"],
    "Look a word up": ["check", "define", "score"],
    "Play": ["play", "serve", "stats"],
    "Study": ["study", "deck"],
    "Think about a board": ["board", "moves", "analyse", "review"],
    "Make it yours": ["settings", "list", "fit", "match"],
}
_KERNEL = "compiled kernel" if COMPILED else "plain Python kernel"


@click.group(
    cls=Commands,
    commands=Families(_MODULES),
    headings=_HEADINGS,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(VERSION, message=f"%(prog)s %(version)s ({_KERNEL})")
def wordrack() -> None:
    """Find words, play word games, and find the best move on a board.

    \b
    Examples:
      wordrack best abvxyyzzz
      wordrack find 'aeinrs?' --min-length 6
      wordrack play text-twist
    """
