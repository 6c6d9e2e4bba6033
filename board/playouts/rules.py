# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: what never changes in a game, which all threads share."""

from typing import Annotated

from wordrack.base.limits import MAX_BOARD
from wordrack.base.native import bit, c_class, i32, i64, inline, u64
from wordrack.board.kernel.codes import PLAYED_TILES, first_square, is_down
from wordrack.board.kernel.leave_model import LeaveModel
from wordrack.board.kernel.ruleset import Scoring
from wordrack.board.playouts.extensions import Extensions
from wordrack.board.playouts.word_map import WordMap
from wordrack.lexicon.graph.dawg import Dawg

MAX_SIDE = MAX_BOARD + 2
MAX_LINES = 2 * MAX_SIDE
MAX_CELLS = MAX_LINES * MAX_SIDE
EDGE = -1  # in place of a square


@c_class
class PlayoutRules:
    """The board has a frame of edges, and is laid out twice: as rows, and then as columns.

    A cell is a square or an edge in one of those lines, so that any word has consecutive cells.
    """

    dawg: Dawg
    words: WordMap
    extensions: Extensions
    leaves: LeaveModel
    size: i32  # of the board's side
    side: i32  # with the frame
    cell_count: i32
    all_lines: u64  # a bit for each that is not all edges
    bonus: i64  # in points, like all else here
    values: Annotated[list[i64], PLAYED_TILES]
    is_casual: bool
    turns_to_stall: i32  # in a row: passes in a casual game, and otherwise scoreless turns

    # By cell:
    squares: Annotated[list[i32], MAX_CELLS]
    lines: Annotated[list[i32], MAX_CELLS]
    twins: Annotated[list[i32], MAX_CELLS]  # the same square in the crossing line
    letter_premiums: Annotated[list[i32], MAX_CELLS]
    word_premiums: Annotated[list[i32], MAX_CELLS]

    def __init__(
        self,
        dawg: Dawg,
        words: WordMap,
        extensions: Extensions,
        scoring: Scoring,
        leaves: LeaveModel,
        is_casual: bool,
        turns_to_stall: i32,
    ) -> None:
        self.dawg = dawg
        self.words = words
        self.extensions = extensions
        self.leaves = leaves
        self.is_casual = is_casual
        self.turns_to_stall = turns_to_stall
        self.size = scoring.size
        self.side = self.size + 2
        self.cell_count = 2 * self.side * self.side
        self.bonus = scoring.bingo_bonus * scoring.unit
        for tile in range(PLAYED_TILES):
            self.values[tile] = scoring.values[tile] * scoring.unit
        for cell in range(self.cell_count):
            self.squares[cell] = EDGE
            self.lines[cell] = cell // self.side
        for square in range(self.size * self.size):
            self._lay(square, scoring, down=False)
            self._lay(square, scoring, down=True)

    @inline
    def cell_of(self, square: i32, down: bool) -> i32:
        row = square // self.size + 1
        column = square % self.size + 1
        return (self.side + column) * self.side + row if down else row * self.side + column

    @inline
    def first_cell(self, code: u64) -> i32:
        return self.cell_of(first_square(code), is_down(code))

    @inline
    def is_in_column(self, cell: i32) -> bool:
        return 2 * cell >= self.cell_count

    @inline
    def _lay(self, square: i32, scoring: Scoring, down: bool) -> None:
        cell = self.cell_of(square, down)
        self.all_lines |= bit(self.lines[cell])
        self.squares[cell] = square
        self.twins[cell] = self.cell_of(square, not down)
        self.letter_premiums[cell] = scoring.letter_premiums[square]
        self.word_premiums[cell] = scoring.word_premiums[square]
