"""The commands that answer questions about given words."""

from collections.abc import Sequence
from functools import partial

import click

from ...app.checking import Checked, check_inputs, check_word, judge_play, spellable
from ...app.results.words import Definition
from ...app.workspace import Workspace
from ...base.errors import InputError
from ...lexicon.match import Match
from ..output.formats import show
from ..output.meanings import DEFINITIONS, acknowledge, write_definitions
from ..output.words import JUDGEMENT, check_layout
from . import options
from .batch import numbered_lines
from .wordlists import Listing, explained, shared, show_matches


@click.command()
@click.argument("words", nargs=-1, required=True)
@options.together(options.named_rules, shared)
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
@click.option("--judge", is_flag=True, help="One verdict on all, which tells nothing of any one.")
@options.together(options.filters, options.hooks, shared)
def check(
    workspace: Workspace, words: Sequence[str], rack: str | None, judge: bool, listing: Listing
) -> int:
    """Whether words are valid and pass the rules, and if not, why.

    With - for WORDS, they come from standard input, one a line.

    \b
    Examples:
      wordrack check level leave --rack aelvl
      wordrack check --judge quiz zax zq
    """
    check_inputs(workspace, rack)
    words = _or_piped(words)
    if judge:
        return _judge(workspace, words, rack, listing)
    if not (verdicts := _verdicts(workspace, words, rack)):
        return 2
    write = partial(show, verdicts, form=listing.form)
    explained(workspace, listing, write, check_layout(workspace.lexicon, listing.hooks))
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


def _judge(workspace: Workspace, words: Sequence[str], rack: str | None, listing: Listing) -> int:
    if listing.hooks or listing.meanings:
        raise InputError("--judge tells nothing of any word, so it takes no --hooks or --meanings")
    judged = judge_play(workspace, words, rack)
    show([judged], JUDGEMENT, listing.form)
    return int(not judged.valid)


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
