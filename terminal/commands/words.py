"""The commands that answer questions about words."""

import re
from collections.abc import Sequence
from functools import partial
from operator import attrgetter
from typing import Any

import click

from ...app.checking import Checked, check_inputs, check_word, spellable
from ...app.workspace import Workspace
from ...base.errors import InputError, quoted
from ...lexicon.match import Match
from ...rules.finder import Order
from ..messages import Ticker
from ..output.formats import show
from ..output.meanings import DEFINITIONS, Definition, acknowledge, write_definitions
from ..output.words import check_layout, with_hooks
from . import options
from .batch import numbered_lines
from .wordlists import (
    Listing,
    explained,
    note_no_weights,
    show_anagrams,
    show_matches,
    span,
    with_listing,
)

_shared = options.together(
    options.meanings, options.sources, options.output, options.with_workspace, with_listing
)


@click.command()
@click.argument("rack", required=False)
@options.together(options.filters, options.sort, span, options.hooks, _shared)
def find(workspace: Workspace, rack: str | None, order: Order | None, listing: Listing) -> int:
    """Words from a rack, or from the whole dictionary.

    In RACK, ? _ or . is a blank and [CH] is one tile. With - for RACK, racks come from standard
    input, one a line.

    \b
    Examples:
      wordrack find 'aeinrs?' --exact
      wordrack find --pattern 'c?o??w*d'
    """
    check_inputs(workspace, None if rack == "-" else rack)
    finder, order = workspace.finder(), order or "score"
    answer = partial(finder.find, order=order, top=listing.end)
    return show_matches(workspace, finder.lexicon, rack, answer, listing, order)


@click.command()
@click.argument("rack")
@options.together(options.filters, options.hooks, _shared)
def best(workspace: Workspace, rack: str, listing: Listing) -> int:
    """The top word of a rack.

    With - for RACK, racks come from standard input, one a line.

    \b
    Example:
      wordrack best abvxyyzzz
    """
    check_inputs(workspace, None if rack == "-" else rack)
    finder = workspace.finder()
    return show_matches(
        workspace, finder.lexicon, rack, lambda tiles: filter(None, [finder.best(tiles)]), listing
    )


@click.command()
@click.argument("words", nargs=-1, required=True)
@options.together(options.named_rules, _shared)
def score(workspace: Workspace, words: Sequence[str], listing: Listing) -> int:
    """Face values of words, in the dictionary or not.

    With - for WORDS, they come from standard input, one a line.

    \b
    Example:
      wordrack score wow --scores o=10,w=42
    """
    finder = workspace.finder(needs_words=False)
    given = "-" if words == ("-",) else None

    def answer(line: str | None) -> list[Match]:
        return [finder.weigh(word) for word in ([line] if line else words)]

    return show_matches(workspace, finder.lexicon, given, answer, listing._replace(shows_all=True))


@click.command()
@click.argument("words", nargs=-1, required=True)
@click.option("--rack", metavar="RACK", help="The tiles that must make each word.")
@options.together(options.filters, options.hooks, _shared)
def check(workspace: Workspace, words: Sequence[str], rack: str | None, listing: Listing) -> int:
    """Whether words are valid and pass the rules, and if not, why.

    With - for WORDS, they come from standard input, one a line.

    \b
    Example:
      wordrack check level leave --rack aelvl
    """
    check_inputs(workspace, rack)
    words = _or_piped(words)
    if not (verdicts := _verdicts(workspace, words, rack)):
        return 2
    layout = check_layout(workspace.language.alphabet)
    if listing.hooks:
        layout = with_hooks(layout, workspace.lexicon, attrgetter("word"))
    write = partial(show, verdicts, form=listing.form)
    explained(workspace, listing, write, layout, attrgetter("word"))
    return _status(verdicts, words)


@click.command()
@click.argument("words", nargs=-1, required=True)
@options.together(options.sources, options.output, options.with_workspace)
def define(workspace: Workspace, words: Sequence[str], form: str) -> int:
    """What words mean, by your list or else by WordNet.

    \b
    Example:
      wordrack define zebra mice
    """
    words = _or_piped(words)
    if not (verdicts := _verdicts(workspace, words, None)):
        return 2
    definitions = [Definition(each, workspace.meanings.of(each.word)) for each in verdicts]
    if form == "text":
        write_definitions(definitions, workspace.language.alphabet)
    else:
        show(definitions, DEFINITIONS, form)
    acknowledge(workspace.meanings, form)
    return _status(verdicts, words)


def _or_piped(words: Sequence[str]) -> Sequence[str]:
    """The words as given or, for -, those of standard input."""
    if words != ("-",):
        return words
    if piped := [line for _, line in numbered_lines()]:
        return piped
    raise InputError("there are no words on standard input")


def _verdicts(workspace: Workspace, words: Sequence[str], rack: str | None) -> list[Checked]:
    if not (spelt := spellable(workspace, words)):
        return []
    finder = workspace.finder()
    return [check_word(word, rack, finder) for word in spelt]


def _status(verdicts: list[Checked], words: Sequence[str]) -> int:
    return 2 if len(verdicts) < len(words) else int(any(verdict.reasons for verdict in verdicts))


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
@options.together(options.filters, span, _shared)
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
    note_no_weights(workspace, shape["order"])
    return show_anagrams(workspace, ticker.cleared(found), listing)
