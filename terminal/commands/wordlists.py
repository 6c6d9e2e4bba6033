"""Lists of words and of anagrams: the options that shape one, and showing it."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import wraps
from itertools import islice
from typing import Any, NamedTuple

import click

from ...app.results.words import Ranked, ranked
from ...app.workspace import Workspace
from ...lexicon.lexicon import Lexicon
from ...lexicon.match import Match
from ...rules.finder import Order
from ..output.formats import Layout, noting_none, show
from ..output.meanings import acknowledge, with_meanings
from ..output.words import ANAGRAMS, match_layout
from . import options
from .batch import answer_lines

_BRIEF = 45  # characters for each word of an anagram


class Listing(NamedTuple):
    """Which results to show, and with what beside them."""

    form: str
    top: int | None = None
    skip: int | None = None
    shows_all: bool = False
    hooks: bool = False
    meanings: bool = False

    @property
    def end(self) -> int | None:
        """How many results have to be found."""
        return self.top and min((self.skip or 0) + self.top, sys.maxsize)

    @property
    def is_cut_to_fit(self) -> bool:
        return not self.top and not self.shows_all


span = options.together(
    options.top,
    options.skip,
    click.option("--all", "shows_all", is_flag=True, help="On a terminal, more than a screenful."),
)


def with_listing(command: options.Command) -> options.Command:
    """Hand the command a `Listing` in place of those options."""

    @wraps(command)
    def run(*arguments: Any, **given: Any) -> Any:
        listing = Listing(**{name: given.pop(name) for name in Listing._fields if name in given})
        return command(*arguments, listing=listing, **given)

    return run


shared = options.together(
    options.meanings, options.sources, options.output, options.with_workspace, with_listing
)


def show_matches(
    workspace: Workspace,
    lexicon: Lexicon,
    given: str | None,
    answer: Callable[[Any], Iterable[Match]],
    listing: Listing,
    order: Order | None = None,
) -> int:
    """Show the answer to what was given or, for -, to each line of standard input."""

    def listed(text: str | None) -> Iterator[Ranked]:
        return ranked(answer(text), listing.skip, listing.end)

    def write(layout: Layout) -> int:
        if given == "-":
            return answer_lines(listed, layout, listing.form)
        status = show(listed(given), layout, listing.form, cut_to_fit=listing.is_cut_to_fit)
        return noting_none(status, listing.form)

    workspace.note_counts(order)
    return explained(workspace, listing, write, match_layout(lexicon, order, listing.hooks))


def show_anagrams(workspace: Workspace, found: Iterable[Sequence[str]], listing: Listing) -> int:
    def meanings_of(words: Sequence[str]) -> list[str]:
        firsts = {word: workspace.meanings.of(word)[:1] for word in words}
        return [f"{word}: {meaning}" for word in firsts for meaning in firsts[word]]

    layout, form = ANAGRAMS, listing.form
    if listing.meanings:
        layout = with_meanings(layout, meanings_of)
        layout = layout._replace(
            cells=lambda words: [" ".join(words), _in_brief(meanings_of(words))]
        )
    wanted = islice(found, listing.skip, listing.end)
    status = show(wanted, layout, form, streaming=True, cut_to_fit=listing.is_cut_to_fit)
    if listing.meanings:
        acknowledge(workspace.meanings, form)
    return noting_none(status, form)


def _in_brief(meanings: Sequence[str]) -> str:
    from textwrap import shorten

    return " | ".join(shorten(each, _BRIEF, placeholder="…") for each in meanings)


def explained(
    workspace: Workspace, listing: Listing, write: Callable[[Layout], int], layout: Layout
) -> int:
    """Write some results, with their words' meanings if those were asked for."""
    if not listing.meanings:
        return write(layout)
    status = write(with_meanings(layout, lambda result: workspace.meanings.of(result.word)))
    acknowledge(workspace.meanings, listing.form)
    return status
