"""The command line: arguments in, one call, output out.

Commands import what only they need inside their bodies, to keep `find` quick to start.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import click

from .app.workspace import Workspace
from .base.version import VERSION
from .lexicon.graph.dawg import COMPILED
from .rules.finder import Order
from .terminal.commands import options
from .terminal.commands.group import Commands
from .terminal.commands.options import OneOf
from .terminal.output.formats import View, show
from .terminal.output.messages import note
from .terminal.output.words import ANAGRAMS, check_view, check_word, match_view

_KERNEL = "compiled kernel" if COMPILED else "plain Python kernel"


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, message=f"%(prog)s %(version)s ({_KERNEL})")
def wordrack() -> None:
    """Find the words that a rack can make, solve word games, and play them.

    \b
    Examples:
      wordrack best abvxyyzzz
      wordrack find 'aeinrs?' --min-length 6
      wordrack play text-twist
    """


@wordrack.command()
@click.argument("rack", required=False)
@options.together(options.filters, options.sort, options.top, options.hooks)
@options.together(options.sources, options.output, options.choosing)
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
    workspace.vet(None if rack == "-" else rack)
    finder, chosen = workspace.finder(), order or "score"
    view = match_view(workspace.lexicon, chosen, hooks)
    return _answer(rack, lambda tiles: finder.find(tiles, order=chosen, top=top), view, form)


@wordrack.command()
@click.argument("rack")
@options.together(options.filters, options.hooks, options.sources, options.output, options.choosing)
def best(workspace: Workspace, rack: str, hooks: bool, form: str) -> int:
    """The top word of a rack.

    With - for RACK, racks come from standard input, one a line.

    \b
    Example:
      wordrack best abvxyyzzz
    """
    workspace.vet(None if rack == "-" else rack)
    finder, view = workspace.finder(), match_view(workspace.lexicon, hooks=hooks)
    return _answer(rack, lambda tiles: filter(None, [finder.best(tiles)]), view, form)


@wordrack.command()
@click.argument("words", nargs=-1, required=True)
@options.together(options.named_rules, options.sources, options.output, options.choosing)
def score(workspace: Workspace, words: Sequence[str], form: str) -> int:
    """Face values of words, in the dictionary or not.

    With - for WORDS, they come from standard input, one a line.

    \b
    Example:
      wordrack score wow --scores o=10,w=42
    """
    finder = workspace.finder(needs_words=False)
    view = match_view(finder._lexicon)
    if words == ("-",):
        return _answer("-", lambda word: [finder._weigh(word)], view, form)
    return show([finder._weigh(word) for word in words], view, form)


@wordrack.command()
@click.argument("words", nargs=-1, required=True)
@click.option("--rack", metavar="RACK", help="The tiles that must make each word.")
@options.together(options.filters, options.sources, options.output, options.choosing)
def check(workspace: Workspace, words: Sequence[str], rack: str | None, form: str) -> int:
    """Whether words are valid and pass the rules, and if not, why.

    \b
    Example:
      wordrack check level leave --rack aelvl
    """
    workspace.vet(rack)
    if not (spelt := workspace.spellable(words)):
        return 2
    finder = workspace.finder()
    verdicts = [check_word(word, rack, finder, workspace.lexicon) for word in spelt]
    show(verdicts, check_view(workspace.lexicon.alphabet), form)
    return 2 if len(spelt) < len(words) else int(any(verdict.reasons for verdict in verdicts))


@wordrack.command()
@click.argument("phrase", nargs=-1, required=True)
@click.option("--max-words", metavar="N", type=click.IntRange(min=1), help="At most N words.")
@click.option("--with", "given", metavar="WORD", multiple=True, help="A word that each must have.")
@options.together(options.filters, options.top, options.sources, options.output, options.choosing)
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
    workspace.vet(words=words, phrase=" ".join(phrase))
    found = workspace.finder().anagrams(" ".join(phrase), max_words=max_words, including=words)
    return _said(show(islice(found, top), ANAGRAMS, form, streaming=True), form)


@wordrack.command(add_help_option=False)
@options.together(options.game_argument, options.filters, options.sort, options.top, options.hooks)
@options.together(options.sources, options.output, options.choosing, options.game_help)
def solve(
    workspace: Workspace,
    game: str | None,
    inputs: Sequence[str],
    order: Order | None,
    top: int | None,
    hooks: bool,
    form: str,
    wants_help: bool,
) -> int:
    """Any game's answers, in that game's order.

    `wordrack list games` shows the games, and `wordrack solve GAME --help` their inputs.

    \b
    Example:
      wordrack solve text-twist wonder
    """
    from .games.game import in_order, pose
    from .terminal.commands.listing import chosen_game

    chosen = workspace.game(chosen_game(game, workspace, wants_help))
    puzzle = in_order(pose(chosen, inputs, workspace.language), order)
    workspace.vet(puzzle.rack)
    view = match_view(workspace.lexicon, puzzle.order, hooks)
    return _said(show(puzzle.solve(workspace.lexicon)[:top], view, form), form)


@wordrack.command(add_help_option=False)
@options.game_argument
@click.option(
    "--level", type=OneOf(["easy", "medium", "hard"]), help="How hard; by default, medium."
)
@click.option("--seed", metavar="N", type=int, help="Repeat a game.")
@click.option("--daily", is_flag=True, help="Today's puzzle, the same for everyone.")
@click.option("--plain", is_flag=True, help="Play line by line, not on the full screen.")
@click.option("--untimed", is_flag=True, help="Play without the clock.")
@click.option("--two-players", is_flag=True, help="On a board: a person instead of the computer.")
@click.option("--save", metavar="FILE", type=options.FILE, help="On a board: save to a new file.")
@click.option("--resume", metavar="FILE", type=options.FILE, help="Go on with a saved game.")
@options.together(options.filters, options.sources, options.choosing, options.game_help)
def play(
    workspace: Workspace, game: str | None, inputs: Sequence[str], wants_help: bool, **wishes: Any
) -> int:
    """Play a game, dealt at random unless its inputs are given.

    Line by line, h gives a hint, t twists the letters and q quits.

    \b
    Examples:
      wordrack play text-twist --daily
      wordrack play scrabble --level hard --save game.gcg
    """
    from .terminal.commands import playing
    from .terminal.commands.listing import chosen_game

    playing.play(
        workspace, chosen_game(game, workspace, wants_help), inputs, playing.PlayOptions(**wishes)
    )
    return 0


@wordrack.command()
@click.argument("position", type=click.Path(readable=False))
@click.argument("rack", required=False)
@options.together(
    options.board_game, options.top, options.sources, options.output, options.choosing
)
def moves(
    workspace: Workspace,
    position: str,
    rack: str | None,
    game: str | None,
    top: int | None,
    form: str,
) -> int:
    """Every move on a board, best first.

    POSITION is a CGP line, or a file (- for standard input) that holds one or a typed grid, with .
    for an empty square and lower case for a blank.

    \b
    Examples:
      wordrack moves board.txt 'AEINRS?'
      wordrack moves '15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 AEINRS?/ 0/10 0'
    """
    from .terminal.commands.boards import show_moves

    return _said(show_moves(workspace, position, rack, game, top, form), form)


@wordrack.command()
@click.argument("record", type=options.FILE)
@options.together(options.board_game, options.sources, options.output, options.choosing)
def review(workspace: Workspace, record: Path, game: str | None, form: str) -> int:
    """A GCG game, rescored, with the best play of each turn.

    The exit status is 1 if a recorded score is wrong.

    \b
    Example:
      wordrack review game.gcg
    """
    from .terminal.commands.boards import show_review

    return show_review(workspace, record, game, form)


@wordrack.command()
@options.output
def stats(form: str) -> int:
    """Your best scores and daily streak.

    \b
    Example:
      wordrack stats --format csv
    """
    from .app.records import show_stats

    return show_stats(form)


@wordrack.command("list")
@click.argument("kind", type=OneOf(["games", "rules", "scores", "dicts", "langs", "plugins"]))
@options.together(options.output, options.choosing)
def list_(workspace: Workspace, kind: str, form: str) -> int:
    """What is installed, and where each thing comes from.

    \b
    Example:
      wordrack list games
    """
    from .terminal.commands.listing import show_list

    return show_list(kind, workspace.registry, form)


def _answer(
    given: str | None, answer: Callable[[Any], Iterable[Any]], view: View, form: str
) -> int:
    if given == "-":
        from .terminal.commands.batch import answer_lines

        return answer_lines(answer, view, form)
    return _said(show(answer(given), view, form), form)


def _said(status: int, form: str) -> int:
    if status and form == "text":
        note("nothing found")
    return status
