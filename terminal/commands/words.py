"""The commands that find the words of a rack."""

from functools import partial

import click

from ...app.checking import check_inputs
from ...app.workspace import Workspace
from ...rules.finder import Order
from . import options
from .wordlists import (
    Listing,
    shared,
    show_matches,
    span,
)


@click.command()
@click.argument("rack", required=False)
@options.together(options.filters, options.sort, span, options.hooks, shared)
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
@options.together(options.filters, options.hooks, shared)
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
