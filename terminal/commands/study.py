"""The commands that keep decks and ask their cards."""

from collections.abc import Sequence
from pathlib import Path

import click

from ...app.workspace import Workspace
from ...base.defaults import NEW_A_DAY
from ...base.errors import InputError, counted, printable, printable_lines
from ...rules.finder import Order
from ..messages import note
from ..output.formats import FORMATS, show
from . import options
from .group import Commands
from .options import OneOf
from .wordlists import Listing

_deck_name = click.argument("name")


@click.command()
@click.argument("deck", required=False)
@click.option(
    "--new",
    metavar="N",
    type=click.IntRange(min=0),
    default=NEW_A_DAY,
    help=f"At most N new cards a day; by default, {NEW_A_DAY}.",
)
@options.together(options.plain, options.turn_format, options.with_workspace)
def study(workspace: Workspace, deck: str | None, new: int, plain: bool, form: str) -> int:
    """Answer the cards that are due, and some new ones.

    Without DECK, those of every deck. `wordrack deck add` makes one.

    \b
    Example:
      wordrack study --new 30
    """
    from ...app.study.decks import has_decks
    from ...app.study.studying import Studying
    from .. import playing

    way = playing.way_to_play(form, plain)
    is_a_person = playing.is_for_a_person(way)
    if deck is None and is_a_person and not has_decks(workspace):
        _offer_a_first_deck(workspace)
    studying = Studying(workspace, deck, new, by_hand=is_a_person)
    if studying.outcome and way != "jsonl":
        print(*printable_lines(studying.ending()), sep="\n")
    else:
        playing.drive(studying, way)
    return 0


def _offer_a_first_deck(workspace: Workspace) -> None:
    from ...app.study.adding import FIRST_DECK, add_first_deck
    from ..streams import ask

    reply = ask(f"There is no deck yet. Start with {FIRST_DECK}? [Y/n] ")
    if reply is not None and reply.lower() in ("", "y", "yes"):
        add_first_deck(workspace)


@click.group(
    cls=Commands,
    headings={"Commands": ["add", "list", "export", "switch", "remove"]},
    invoke_without_command=True,
)
@click.pass_context
def deck(context: click.Context) -> int:
    """Make and look after the decks that you study.

    \b
    Example:
      wordrack deck add sevens --length 7 --sort probability --top 500
    """
    if not context.invoked_subcommand:
        click.echo(context.get_help())
    return 0


@deck.command()
@_deck_name
@click.argument("more", nargs=-1, metavar="[RACK]")
@click.option(
    "--from",
    "files",
    metavar="FILE...",
    type=options.FILE,
    multiple=True,
    help="Word lists, GCG records (for the missed bingos) or Zyzzyva cardboxes.",
)
@click.option("--player", metavar="NAME", help="Whose missed bingos; by default, everyone's.")
@click.option(
    "--ask",
    type=OneOf(["anagrams", "hooks", "meanings"]),
    help="What a card asks for; by default, anagrams.",
)
@options.together(options.filters, options.sort, options.top, options.skip)
@options.together(options.sources, options.with_workspace)
def add(
    workspace: Workspace,
    name: str,
    more: Sequence[str],
    files: Sequence[Path],
    player: str | None,
    ask: str | None,
    order: Order | None,
    top: int | None,
    skip: int | None,
) -> int:
    """Make a deck or add to one: the words that `find` gives, or those of files.

    \b
    Examples:
      wordrack deck add sevens --length 7 --sort probability --top 500
      wordrack deck add threes --length 3 --ask hooks
      wordrack deck add missed --from club/*.gcg --player me
      wordrack deck add box --from Anagrams.db --dict club.txt
      wordrack deck add class --from vocabulary.csv --ask meanings
    """
    from ...app.study.adding import Wanted, add_to_deck

    if files:  # a shell puts all that a wildcard matches after the one --from
        files, more = [*files, *map(Path, more)], ()
    if len(more) > 1:
        raise InputError("a deck takes one name and one rack; files go after --from")
    span = slice(skip, Listing("text", top, skip).end)
    added = add_to_deck(
        workspace, Wanted(name, ask, next(iter(more), None), files, player, order, span)
    )
    if not added:
        note("nothing found, so no card was added")
        return 1
    had = f"; it had {added.had:,} of them already" if added.had else ""
    cards = f"{counted(added.cards, 'card')} of {added.deck.kind}"
    print(f"Added {cards} to {added.deck.name}{had}. `wordrack study` asks them.")
    return 0


@deck.command("list")
@options.together(options.output, options.with_workspace)
def list_decks(workspace: Workspace, form: str) -> int:
    """Each deck's cards, and what falls due in the next two weeks."""
    from ...app.study.decks import standings
    from ...study.reports import NO_DECK
    from ..output.decks import STANDINGS, draw_coming

    rows, coming = standings(workspace)
    status = show(rows, STANDINGS, form)
    if form == "text" and rows:
        draw_coming(coming)
    elif form == "text":
        print(NO_DECK)
    return status


@deck.command()
@_deck_name
@options.together(options.output_in([*FORMATS, "anki"]), options.with_workspace)
def export(workspace: Workspace, name: str, form: str) -> int:
    """A deck's cards with all that is known of them, or a file for Anki.

    \b
    Example:
      wordrack deck export sevens --format anki > sevens.txt
    """
    from ...app.study.decks import exported
    from ..output.decks import KNOWN, write_anki

    found = exported(workspace, name, needs_words=form == "anki")
    return write_anki(found) if form == "anki" else show(found.cards, KNOWN, form)


@deck.command()
@_deck_name
@options.together(options.word_sources, options.with_workspace)
def switch(workspace: Workspace, name: str) -> int:
    """Give a deck another word list, and keep its history.

    Other decks of the same kind and list go with it.

    \b
    Example:
      wordrack deck switch sevens --dict new-edition.txt
    """
    from ...app.study.decks import switch_deck
    from ...app.study.lists import described

    for each, idle in switch_deck(workspace, name).items():
        lack = f", which answers all but {idle:,} of its cards" if idle else ""
        print(printable(f"{each.name} now has its words from {described(each)}{lack}."))
    return 0


@deck.command()
@_deck_name
@options.with_workspace
def remove(workspace: Workspace, name: str) -> int:
    """Remove a deck, and keep what is known of its cards."""
    from ...app.study.decks import remove_deck

    removed = remove_deck(workspace, name)
    print(printable(f"Removed {removed.name}. Its cards keep their history, for any later deck."))
    return 0
