"""The command line: which commands there are, and the family that defines each."""

import click

from .base.version import VERSION
from .lexicon.graph.dawg import COMPILED
from .terminal.commands.group import Commands, Families

_FAMILIES = Families(
    words=["find", "best", "score", "check", "define", "anagram"],
    games=["solve", "play", "stats"],
    boards=["moves", "analyse"],
    reviews=["review"],
    editor=["board"],
    listing=["list", "settings"],
)
_KERNEL = "compiled kernel" if COMPILED else "plain Python kernel"


@click.group(
    cls=Commands, commands=_FAMILIES, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(VERSION, message=f"%(prog)s %(version)s ({_KERNEL})")
def wordrack() -> None:
    """Find the words that a rack can make, solve word games, and play them.

    \b
    Examples:
      wordrack best abvxyyzzz
      wordrack find 'aeinrs?' --min-length 6
      wordrack play text-twist
    """
