"""The command that finds anagrams of several words."""

import re
from collections.abc import Sequence
from typing import Any

import click

from ...app.checking import check_inputs
from ...app.workspace import Workspace
from ...base.errors import InputError, quoted
from ..messages import Ticker
from . import options
from .wordlists import (
    Listing,
    shared,
    show_anagrams,
    span,
)


def _read_lengths(_: object, __: object, text: str | None) -> list[int] | None:
    """A crossword's enumeration, such as 4,6 or (4-6)."""
    if text is None:
        return None
    if not re.fullmatch(r"\(?\d{1,3}([ ,-]+\d{1,3})*\)?", text.strip()):
        raise InputError(f"--lengths takes a number for each word, as in 4,6, not {quoted(text)}")
    return list(map(int, re.findall(r"\d+", text)))


@click.command()
@click.argument("phrase", nargs=-1, required=True)
@click.option("--max-words", metavar="N", type=click.IntRange(min=1), help="At most N words.")
@click.option("--lengths", metavar="N,N", callback=_read_lengths, help="The length of each word.")
@click.option("--with", "given", metavar="WORD", multiple=True, help="A word that each must have.")
@click.option(
    "--sort",
    "order",
    type=options.OneOf(["length", "common"]),
    default="length",
    help="The longest words first, or the commonest.",
)
@options.together(options.filters, span, shared)
def anagram(
    workspace: Workspace,
    phrase: Sequence[str],
    given: Sequence[str],
    listing: Listing,
    **shape: Any,
) -> int:
    """Anagrams of several words.

    \b
    Examples:
      wordrack anagram 'Clint Eastwood' --max-words 3 --with action
      wordrack anagram 'eleven plus two' --sort common --lengths 6,4,3
    """
    alphabet = workspace.language.alphabet
    texts = [word for text in given for word in text.replace(",", " ").split()]
    words = [
        alphabet.text(alphabet.read_phrase(text)) for text in texts if any(map(str.isalnum, text))
    ]
    check_inputs(workspace, phrase=" ".join(phrase))
    if "?" in "".join(phrase):
        workspace.reporter.note("? is punctuation here; `find --exact` takes it as a blank")
    ticker = Ticker()

    def progress(done: int, total: int | None) -> None:
        ticker.show(f"Searching: {done / (total or 1):.0%}. Ctrl-C stops.")

    found = workspace.finder().anagrams(
        " ".join(phrase), including=words, progress=progress, **shape
    )
    workspace.note_counts(shape["order"])
    return show_anagrams(workspace, ticker.cleared(found), listing)
