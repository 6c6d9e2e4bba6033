"""The commands that solve and play any game."""

import sys
from collections.abc import Sequence
from datetime import date
from typing import Any

import click

from ...app.results.catalogue import rules_of
from ...app.results.solving import Solution
from ...app.settings import COLOURS
from ...app.stored.records import Standing, standings
from ...app.workspace import Workspace
from ...base import defaults
from ...base.errors import InputError, printable_lines, unknown
from ...board.game.challenges import CHALLENGE_RULES
from ...games.game import Game
from ...games.levels import SKILLS
from ...plugins.registry import Registry
from ...rules.finder import Order
from ..messages import note
from ..output.formats import show
from ..output.stats import STANDINGS, WITH_SCORES, draw_spread
from . import options
from .options import OneOf
from .wordlists import Listing, show_anagrams, show_matches, span, with_listing


@click.command(add_help_option=False)
@options.together(options.game_argument, options.filters, options.sort, span, options.hooks)
@options.together(options.meanings, options.sources, options.output, options.with_workspace)
@options.together(options.game_help, with_listing)
def solve(
    workspace: Workspace,
    game: str | None,
    inputs: Sequence[str],
    order: Order | None,
    listing: Listing,
    wants_help: bool,
) -> int:
    """Any game's answers, in that game's order.

    `wordrack list games` shows the games, and `wordrack solve GAME --help` their inputs.

    \b
    Example:
      wordrack solve text-twist wonder
    """
    name = _chosen_game(game, workspace, wants_help)
    solution = Solution(workspace, name, inputs, order)
    workspace = solution.workspace
    if not solution.has_single_words:
        if order or listing.hooks:
            raise InputError(f"the answers of {name} are not single words, to sort or to hook")
        return show_anagrams(workspace, solution.chains(), listing)
    matches, order = solution.matches, solution.order
    status = show_matches(workspace, workspace.lexicon, None, lambda _: matches, listing, order)
    if listing.form == "text" and sys.stdout.isatty():
        sys.stdout.writelines(f"{line}\n" for line in printable_lines(solution.advice()))
    return status


@click.command(add_help_option=False)
@options.game_argument
@click.option(
    "--level",
    type=OneOf(SKILLS),
    help=f"How hard; by default, {defaults.LEVEL}. Only a board has an expert.",
)
@options.bot
@click.option("--seed", metavar="N", type=int, help="Repeat a game.")
@click.option("--daily", is_flag=True, help="Today's puzzle, the same for everyone.")
@options.together(options.plain, options.turn_format)
@click.option("--untimed", is_flag=True, help="Play without the clock.")
@click.option(
    "--colours",
    type=OneOf(COLOURS),
    help="With contrast, orange and blue replace green and yellow.",
)
@click.option("--two-players", is_flag=True, help="On a board: a person instead of the computer.")
@click.option(
    "--challenge",
    type=OneOf(CHALLENGE_RULES),
    help="On a board: what a failed challenge costs. With void, the default, a phony is refused.",
)
@click.option("--minutes", metavar="N", type=float, help="On a board: each player's clock.")
@click.option("--save", metavar="FILE", type=options.FILE, help="Save each turn to a new file.")
@click.option("--resume", metavar="FILE", type=options.FILE, help="Go on with a saved game.")
@options.together(options.filters, options.sources, options.with_workspace, options.game_help)
def play(
    workspace: Workspace,
    game: str | None,
    inputs: Sequence[str],
    wants_help: bool,
    plain: bool,
    form: str,
    colours: str | None,
    **given: Any,
) -> int:
    """Play a game, dealt at random unless its inputs are given.

    `wordrack list games` shows the games, and `wordrack play GAME --help` their rules.

    \b
    Examples:
      wordrack play text-twist --daily
      wordrack play wordle
      wordrack play scrabble --level hard --save game.gcg
    """
    # `solve` and `stats` need not wait for these.
    from ...app.playing.playing import PlayOptions, Request
    from .. import playing

    name = _chosen_game(game, workspace, wants_help)
    way = playing.way_to_play(form, plain)
    colours = colours or workspace.settings.colours
    chosen = PlayOptions(**given, colours=colours, one_round=way != "screen")
    request = Request(workspace, name, inputs, chosen, by_hand=playing.is_for_a_person(way))
    playing.play(request, way)
    return 0


@click.command()
@options.together(options.game_name, options.output)
def stats(game: str | None, form: str) -> int:
    """Your best scores and daily streak, or how one game's scores are spread.

    \b
    Example:
      wordrack stats wordle
    """
    rows = standings(date.today()) if game is None else _standings_in(game)
    if not rows and form == "text":
        note(f"no finished games yet; try `wordrack play {game or 'text-twist'} --daily`")
    status = show(rows, STANDINGS if game is None else WITH_SCORES, form)
    for row in rows if game and form == "text" else ():
        draw_spread(row)
    return status


def _standings_in(game: str) -> list[Standing]:
    """A recorded game needs no plugin, and any other name must be that of a game."""
    rows = standings(date.today())
    played = {row.game for row in rows}
    if game not in played:
        registry = Registry()
        game = registry.full_name("game", game)
        if game not in (known := {*played, *registry.catalogue("game")}):
            raise unknown("game", game, known)
    return [row for row in rows if row.game == game]


def _chosen_game(name: str | None, workspace: Workspace, wants_help: bool) -> str:
    """The name given to `solve` or `play`. Their help, which may be a game's, ends the command."""
    context = click.get_current_context()
    if name is None and not wants_help:
        raise InputError(f"name a game: {', '.join(workspace.registry.catalogue('game'))}")
    if name is None:
        click.echo(context.get_help())
        context.exit()
    if wants_help:
        game = workspace.registry.game(name)
        page = context.make_formatter()
        is_played = context.command.name == "play"
        text, inputs = rules_of(game, is_played=is_played)
        page.write_usage(f"{context.command_path} {name}", f"[OPTIONS] {inputs}")
        page.write_paragraph()
        with page.indentation():
            page.write_text(text)
        spare = _spare_options(game) if is_played else set()
        taken = [each for each in context.command.params if each.name not in spare]
        click.Command(name, params=taken, add_help_option=False).format_options(context, page)
        click.echo(page.getvalue(), nl=False)
        context.exit()
    return workspace.registry.full_name("game", name)


def _spare_options(game: Game) -> set[str]:
    from ..playing import spare_options

    return spare_options(game)
