"""Play a little of each full screen, and write its picture to docs/pictures."""

import asyncio
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeVar

from rich.style import Style
from textual.geometry import Region

from wordrack import Registry
from wordrack.app.editing.files import open_board
from wordrack.app.options import Options
from wordrack.app.playing.board import BoardGame
from wordrack.app.playing.guessing import GuessingGame
from wordrack.app.playing.playing import Playing, PlayOptions, Request
from wordrack.app.playing.turns import HostedGame
from wordrack.app.study.adding import Wanted, add_to_deck
from wordrack.app.study.studying import Studying
from wordrack.app.workspace import Workspace
from wordrack.board.strategy.bots import ask_bot
from wordrack.games.scrabble.opponents import easy
from wordrack.terminal import messages
from wordrack.terminal.screens.boards.editor import EditorApp
from wordrack.terminal.screens.boards.playing import BoardApp
from wordrack.terminal.screens.game_app import GameApp
from wordrack.terminal.screens.guessing import GuessingApp
from wordrack.terminal.screens.turns import TurnsApp

Kind = TypeVar("Kind", bound=Playing)

PICTURES = Path(__file__).parent.with_name("docs") / "pictures"
COLUMNS, LINES = 100, 39  # at which a board's tiles stand apart
WIDTH, HEIGHT, BASELINE = 8, 16, 12  # of a cell, in pixels
BACKGROUND = "#121212"
FONT = "font:13.3px 'DejaVu Sans Mono',Menlo,Consolas,monospace"
# Fonts leave gaps between these, so they are drawn: each from a top to a bottom.
BLOCKS = {"▀": (0, 8), "▄": (8, 16), "▆": (4, 16)}
MEANINGS = {
    "aileron": "a flap on a wing, which banks the aircraft",
    "alerion": "in heraldry, an eagle drawn without beak or feet",
    "alienor": "one who signs property over to another",
}


class Cell(NamedTuple):
    x: int
    char: str
    ink: str
    ground: str
    bold: bool


class WithoutMeanings(Workspace):
    """The pictures are shipped, and WordNet's text is not."""

    def meaning(self, word: str) -> str:
        return ""


WORKSPACE = WithoutMeanings(Registry(installed=False), Options(), messages, keeps_records=False)


def cell_at(app: GameApp, column: int, line: int) -> Cell:
    widget, region = app.screen.get_widget_at(column, line)
    [[(char, style, _)]] = widget.render_lines(Region(column - region.x, line - region.y, 1, 1))
    style = style or Style()
    ink, ground = (
        colour.get_truecolor().hex if colour else BACKGROUND
        for colour in (style.color, style.bgcolor)
    )
    return Cell(column * WIDTH, char, ink, ground, bool(style.bold))


def svg_of(app: GameApp) -> str:
    shapes: dict[str, str] = defaultdict(str)  # a path for each colour
    texts: dict[str, str] = defaultdict(str)  # and a group for each look

    def fill(colour: str, run: list[Cell], top: int, bottom: int) -> None:
        if colour != BACKGROUND:
            width = len(run) * WIDTH
            shapes[colour] += f"M{run[0].x} {top}h{width}V{bottom}h-{width}z"

    for line in range(app.size.height):
        cells, y = [cell_at(app, column, line) for column in range(COLUMNS)], line * HEIGHT
        for ground, run in groupby(cells, lambda cell: cell.ground):
            fill(ground, list(run), y, y + HEIGHT)
        for (char, ink), run in groupby(cells, lambda cell: (cell.char, cell.ink)):
            if char in BLOCKS:
                fill(ink, list(run), *(y + edge for edge in BLOCKS[char]))
        for look, element in _words(cells, y + BASELINE):
            texts[look] += element
    width, height = app.size.width * WIDTH, app.size.height * HEIGHT
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" style="{FONT}">',
        f'<rect width="{width}" height="{height}" fill="{BACKGROUND}"/>',
        *(f'<path fill="{colour}" d="{path}"/>' for colour, path in shapes.items()),
        *(f"<g {look}>{elements}</g>" for look, elements in texts.items()),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _words(cells: list[Cell], y: int) -> Iterator[tuple[str, str]]:
    """Each word's look and its element. It has its own x, so that any font keeps to the grid."""
    runs = groupby(cells, lambda cell: cell.char not in (" ", *BLOCKS) and (cell.ink, cell.bold))
    for is_ink, group in runs:
        run = list(group)
        look = f'fill="{run[0].ink}"' + ' font-weight="bold"' * run[0].bold
        text = escape("".join(cell.char for cell in run))
        if is_ink:
            yield look, f'<text x="{run[0].x}" y="{y}">{text}</text>'


async def shoot(name: str, app: GameApp, keys: Iterable[str], lines: int = LINES) -> None:
    async with app.run_test(size=(COLUMNS, lines)) as pilot:
        await pilot.press(*keys)
        await pilot.pause()
        (PICTURES / f"{name}.svg").write_text(svg_of(app), "utf-8")


def started(kind: type[Kind], seed: int, name: str, *inputs: str) -> Kind:
    return kind.start(Request(WORKSPACE, name, inputs, PlayOptions(seed=seed)))


def entered(words: Iterable[str]) -> list[str]:
    return [key for word in words for key in (*word, "enter")]


def midgame(name: str, seed: int, turns: int) -> BoardGame:
    game = started(BoardGame, seed, name)
    for _ in range(turns):
        state = game.state
        state.take(ask_bot(easy, state.finder, state.position, state.random("easy")).turn)
    return game


def sitting(folder: Path) -> Studying:
    """On a list with meanings of our own."""
    os.environ["XDG_DATA_HOME"] = str(folder)
    entries = [f"{word}\t{meaning}" for word, meaning in MEANINGS.items()]
    (own := folder / "meanings.tsv").write_text("\n".join(["word\tmeaning", *entries]))
    options = Options(also=(str(own),), rules=("min-length=7", "max-length=7"))
    workspace = Workspace(WORKSPACE.registry, options, messages, keeps_records=True)
    add_to_deck(workspace, Wanted("sevens", order="probability", span=slice(3, 500)))
    return Studying(workspace, None, 20, by_hand=True)


async def main() -> None:
    twist = started(GuessingGame, 8, "text-twist")
    *guessed, longest = twist.run.round.missing
    app = GuessingApp(twist, lambda: 0.0)
    app.game.tick(47)
    await shoot("text-twist", app, [*entered(guessed[::2]), *longest[:3]])

    wordle = started(HostedGame, 1, "wordle", "stack")
    await shoot("wordle", TurnsApp(wordle), [*entered(["crane", "toast"]), *"sta"])

    scrabble = midgame("scrabble", 14, 12)
    board = BoardApp(scrabble)
    board.draft.show(scrabble.state.finder.moves(scrabble.state.position)[0])
    await shoot("scrabble", board, [])

    position = midgame("words-with-friends", 5, 10).state.position.to_cgp()
    await shoot("board", EditorApp(open_board(WORKSPACE, position, "wwf")), [])

    with TemporaryDirectory() as folder:
        keys = [*entered(["aileron", "alienor"]), "?", *"toe"]
        await shoot("study", TurnsApp(sitting(Path(folder))), keys, lines=20)


if __name__ == "__main__":
    asyncio.run(main())
