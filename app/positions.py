"""A position as a user gives it: on the command line, or in a file."""

import os
from pathlib import Path

from ..base.errors import InputError, counted, naming, option, quoted
from ..base.files import decode, read_bytes
from ..games.scrabble.notation.cgp import is_cgp
from ..games.scrabble.position import Position
from ..games.scrabble.tiles import TileSet
from .workspace import Workspace


def read_position(source: str, encoding: str) -> Position:
    """From a CGP line, or from the file of that name."""
    if is_cgp(source) and not os.path.exists(source):  # noqa: PTH110 (this never raises)
        return Position.from_cgp(source)
    return position_in(decode(Path(source), read_bytes(Path(source)), encoding), source)


def position_in(text: str, file: str) -> Position:
    lines = [line for line in text.splitlines() if is_cgp(line) and not line.startswith("#")]
    with naming(file):
        if len(lines) > 1:
            raise InputError(f"it holds {len(lines):,} positions; give one")
        return Position.from_cgp(lines[0]) if lines else Position.from_grid(text)


def note_doubts(position: Position, tiles: TileSet, workspace: Workspace, game: str | None) -> None:
    """Say what in the position may not mean what its writer thinks."""
    note, language = workspace.reporter.note, workspace.options.language
    blanks = sum(tiles.is_blank(tile) for row in position.rows for tile in row if tile)
    if blanks > tiles.full_bag().count("?"):
        note(f"the board has {counted(blanks, 'blank')}: lower case is a blank, and scores 0")
    for opcode, operands in position.opcodes:
        usual, way_out = {
            "ld": (language or "english", f"{option('language')} picks the language"),
            "bdn": (game or "CrosswordGame", f"{option('game')} picks the board"),
            "var": ("classic", "only the classic game is known"),
        }.get(opcode, (operands, ""))
        if usual.lower() != operands.lower() and usual not in (language, game):
            note(f"ignored {quoted(f'{opcode} {operands}')} in the position; {way_out}")
