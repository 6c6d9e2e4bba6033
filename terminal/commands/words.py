"""The commands that answer questions about words."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any

import click

from ...app.checking import check_inputs, check_word, spellable
from ...app.workspace import Workspace
from ...rules.finder import Order
from ..messages import Ticker
from ..output.formats import Layout, noting_none, show
from ..output.words import ANAGRAMS, check_layout, match_layout
from . import options
from .batch import answer_lines


@click.command()
@click.argument("rack", required=False)
@options.together(options.filters, options.sort, options.top, options.hooks)
@options.together(options.sources, options.output, options.with_workspace)
def find(
    workspace: Workspace,
    rack: str | None,
    order: Order | None,
    top: int | None,
    hooks: bool,
    form: str,
) -> int:
    """Words from a rack, or from the whole dictionary.

    In RACK, ? _ or . is a blank and [CH] is one tile. With - for RACK, racks come from standard
    input, one a line.

    \b
    Examples:
      wordrack find 'aeinrs?' --exact
      wordrack find --pattern 'c?o??w*d'
    """
    check_inputs(workspace, None if rack == "-" else rack)
    finder, chosen = workspace.finder(), order or "score"
    layout = match_layout(workspace.lexicon, chosen, hooks)
    return _answer(rack, lambda tiles: finder.find(tiles, order=chosen, top=top), layout, form)


@click.command()
@click.argument("rack")
@options.together(
    options.filters, options.hooks, options.sources, options.output, options.with_workspace
)
def best(workspace: Workspace, rack: str, hooks: bool, form: str) -> int:
    """The top word of a rack.

    With - for RACK, racks come from standard input, one a line.

    \b
    Example:
      wordrack best abvxyyzzz
    """
    check_inputs(workspace, None if rack == "-" else rack)
    finder, layout = workspace.finder(), match_layout(workspace.lexicon, hooks=hooks)
    return _answer(rack, lambda tiles: filter(None, [finder.best(tiles)]), layout, form)


@click.command()
@click.argument("words", nargs=-1, required=True)
@options.together(options.named_rules, options.sources, options.output, options.with_workspace)
def score(workspace: Workspace, words: Sequence[str], form: str) -> int:
    """Face values of words, in the dictionary or not.

    With - for WORDS, they come from standard input, one a line.

    \b
    Example:
      wordrack score wow --scores o=10,w=42
    """
    finder = workspace.finder(needs_words=False)
    layout = match_layout(finder.lexicon)
    if words == ("-",):
        return _answer("-", lambda word: [finder.weigh(word)], layout, form)
    return show([finder.weigh(word) for word in words], layout, form)


@click.command()
@click.argument("words", nargs=-1, required=True)
@click.option("--rack", metavar="RACK", help="The tiles that must make each word.")
@options.together(options.filters, options.sources, options.output, options.with_workspace)
def check(workspace: Workspace, words: Sequence[str], rack: str | None, form: str) -> int:
    """Whether words are valid and pass the rules, and if not, why.

    \b
    Example:
      wordrack check level leave --rack aelvl
    """
    check_inputs(workspace, rack)
    if not (spelt := spellable(workspace, words)):
        return 2
    finder = workspace.finder()
    verdicts = [check_word(word, rack, finder) for word in spelt]
    show(verdicts, check_layout(workspace.lexicon.alphabet), form)
    return 2 if len(spelt) < len(words) else int(any(verdict.reasons for verdict in verdicts))


@click.command()
@click.argument("phrase", nargs=-1, required=True)
@click.option("--max-words", metavar="N", type=click.IntRange(min=1), help="At most N words.")
@click.option("--with", "given", metavar="WORD", multiple=True, help="A word that each must have.")
@options.together(
    options.filters, options.top, options.sources, options.output, options.with_workspace
)
def anagram(
    workspace: Workspace,
    phrase: Sequence[str],
    max_words: int | None,
    given: Sequence[str],
    top: int | None,
    form: str,
) -> int:
    """Anagrams of several words, those with the longest words first.

    \b
    Example:
      wordrack anagram 'Clint Eastwood' --max-words 3 --with action
    """
    words = [word for text in given for word in text.replace(",", " ").split()]
    check_inputs(workspace, words=words, phrase=" ".join(phrase))
    ticker = Ticker()

    def progress(done: int, total: int | None) -> None:
        ticker.show(f"Searching: {done / (total or 1):.0%}. Ctrl-C stops.")

    finder = workspace.finder()
    found = finder.anagrams(
        " ".join(phrase), max_words=max_words, including=words, progress=progress
    )
    return noting_none(
        show(ticker.cleared(islice(found, top)), ANAGRAMS, form, streaming=True), form
    )


def _answer(
    given: str | None, answer: Callable[[Any], Iterable[Any]], layout: Layout, form: str
) -> int:
    if given == "-":
        return answer_lines(answer, layout, form)
    return noting_none(show(answer(given), layout, form), form)
