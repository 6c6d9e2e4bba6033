"""A position as a user gives it, on the tiles and the board that it names."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs

import attrs

from ..base import defaults
from ..base.errors import InputError, counted, naming, option, quoted
from ..base.files import decode, extension, read_bytes
from ..board.board import Board
from ..board.finder import MoveFinder
from ..board.notation.cgp import is_cgp, opcodes_in, parse_cgp
from ..board.notation.gcg import Record, is_gcg, parse_gcg
from ..board.notation.grid import parse_grid
from ..board.notation.names import Named, named_in
from ..board.notation.printed import Diagram
from ..board.notation.replay import Replay, Turn
from ..board.notation.saved import Setup, saved_in
from ..board.position import Position
from ..board.referee import Referee
from ..board.tiles import TileSet
from ..games.scrabble.plugin import wordrack_games
from ..lexicon.lexicon import Lexicon
from .saves import saved_board, set_up_as
from .workspace import Workspace

OWN_OPCODE = "wordrack"  # holds the options that CGP has no word for
OWN_OPTIONS = "dictionary", "language", "encoding", "scores", "column"
OWN_LISTS = "also", "excepted"
_MOST_PHONIES = 8


@attrs.frozen(slots=False)
class Opened:
    workspace: Workspace  # with the language and the words that the file names
    game: str
    board: Board
    position: Position
    replay: Replay | None = None  # of a record
    is_grid: bool = False

    @property
    def turns(self) -> Sequence[Turn]:
        return self.replay.turns if self.replay else ()

    @cached_property
    def tiles(self) -> TileSet:
        return TileSet(self.workspace.language, self.board)

    @cached_property
    def finder(self) -> MoveFinder:
        return MoveFinder(self.workspace.lexicon, self.board)


def open_position(
    workspace: Workspace, source: str, game: str | None = None, turn: int | None = None
) -> Opened:
    """From a CGP line, or from the file of that name: CGP, a grid, or GCG just before a turn."""
    if is_cgp(source) and not os.path.exists(source):  # noqa: PTH110 (this never raises)
        return at_turn(_open_cgp(workspace, source, game), turn)
    return open_bytes(workspace, Path(source), read_bytes(Path(source)), game, turn)


def open_bytes(
    workspace: Workspace, path: Path, data: bytes, game: str | None, turn: int | None
) -> Opened:
    if extension(path) == ".gcg" or is_gcg(data):
        with naming(path):
            return at_turn(open_record(workspace, parse_gcg(data), game), turn)
    text = decode(path, data, workspace.encoding)
    lines = [line for line in text.splitlines() if is_cgp(line) and not line.startswith("#")]
    with naming(path):
        if len(lines) > 1:
            raise InputError(f"it holds {len(lines):,} positions; give one")
        if lines:
            return at_turn(_open_cgp(workspace, lines[0], game), turn)
        return at_turn(_open_grid(workspace, text, game), turn)


def open_record(workspace: Workspace, record: Record, game: str | None) -> Opened:
    """At its last position."""
    if saved := saved_in(record):
        workspace = set_up_as(workspace, saved.setup)
        board = workspace.board(game) if game else saved_board(workspace, saved.setup)
        game = game or saved.setup.game
    else:
        workspace, game = _following(named_in(record.pragmas), workspace.without("scores"), game)
        board = workspace.board(game)
    replay = Replay(record, Referee(Lexicon([], language=workspace.language), board))
    return Opened(workspace, game, board, replay.last_position, replay)


def at_turn(opened: Opened, turn: int | None) -> Opened:
    """Just before that turn, counted from 1. The one after a record's last is yet to be played."""
    count = len(opened.turns)
    if turn is not None and not opened.replay:
        raise InputError(f"{option('turn')} needs a GCG record, and this is one position")
    if turn is None or turn == count + 1:
        return opened
    if not 1 <= turn <= count:
        raise InputError(f"it has {counted(count, 'turn')}, so there is no turn {turn}")
    return attrs.evolve(opened, position=opened.turns[turn - 1].position)


def _open_cgp(workspace: Workspace, line: str, game: str | None) -> Opened:
    opcodes = opcodes_in(line)
    if options := parse_qs(dict(opcodes).get(OWN_OPCODE, "")):
        given: dict[str, Any] = {name: options[name] for name in OWN_LISTS if name in options}
        given |= {name: options[name][0] for name in OWN_OPTIONS if name in options}
        workspace = set_up_as(workspace, Setup(game or defaults.GAME, **given))
    workspace, game = _following(named_in(opcodes), workspace, game)
    position = Position(**parse_cgp(line, workspace.language)._asdict())
    return Opened(workspace, game, workspace.board(game), position)


def _open_grid(workspace: Workspace, text: str, game: str | None) -> Opened:
    note = workspace.reporter.note
    grid = parse_grid(text, workspace.language)
    shipped = [name for name, it in wordrack_games().items() if it.board and _shows(grid, it.board)]
    game = workspace.registry.full_name("game", game or next(iter(shipped), defaults.GAME))
    board = workspace.board(game)
    if len(grid.rows) == board.size and not _shows(grid, board):
        note(f"the premium squares are not those of {game}; {option('game')} picks the board")
    if grid.has_suggestion:
        note("left out the marked tiles, which show a move that was only suggested")
    position = Position(grid.rows, racks=(grid.rack, ""), scores=grid.scores)
    return Opened(workspace, game, board, position, is_grid=True)


def _shows(grid: Diagram, board: Board) -> bool:
    return len(grid.rows) == board.size and all(
        board.layout[row][column] == sign for (row, column), sign in grid.premiums.items()
    )


def _following(named: Named, workspace: Workspace, game: str | None) -> tuple[Workspace, str]:
    """The workspace and the game that a file names, where no option says otherwise."""
    registry, note = workspace.registry, workspace.reporter.note
    game = game or named.game
    if named.unknown_board and not game:
        name = registry.full_name("game", named.unknown_board.partition(" ")[2])
        if name in registry.catalogue("game"):
            game = name
        else:
            note(f"ignored {quoted(named.unknown_board)}; {option('game')} picks the board")
    if named.unknown_tiles and not workspace.given.language:
        note(f"ignored {quoted(named.unknown_tiles)}; {option('language')} picks the language")
    if named.unknown_variant:
        note(f"ignored {quoted(named.unknown_variant)}; only the classic game is known")
    if not workspace.given.language and named.language not in (None, workspace.language.code):
        # The words and scores in the user's settings are for another language.
        given = workspace.given._replace(language=named.language)
        workspace = workspace.with_options(given, keeps_defaults=False)
    return workspace, registry.full_name("game", game or defaults.GAME)


def note_doubts(opened: Opened) -> None:
    """Say what in the position may not mean what its writer thinks."""
    workspace, tiles, rows = opened.workspace, opened.tiles, opened.position.rows
    blanks = sum(tiles.is_blank(tile) for row in rows for tile in row if tile)
    if blanks > tiles.full_bag().count("?"):
        advice = "lower case is a blank, and scores 0"
        workspace.reporter.note(f"the board has {counted(blanks, 'blank')}: {advice}")
    if opened.is_grid and (words := Referee(workspace.lexicon, opened.board).phony_words_on(rows)):
        more = len(words) - _MOST_PHONIES
        listed = ", ".join(words[:_MOST_PHONIES]) + (f" and {more} more" if more > 0 else "")
        workspace.reporter.note(f"on the board, but not in the dictionary: {listed}")
