# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the tiles on the board, with cross-checks that are kept up to date move by move."""

from typing import Annotated

from wordrack.base.native import Ptr, bit, c_class, i32, i64, inline, lowest, nogil, u8, u32, u64
from wordrack.board.kernel.codes import (
    EMPTY,
    first_square,
    is_square,
    letter_of,
    tile_at,
    tile_count,
)
from wordrack.board.playouts.extensions import ANY_SHAPE
from wordrack.board.playouts.rules import EDGE, MAX_CELLS, MAX_LINES, PlayoutRules
from wordrack.lexicon.graph.slots import NO_SLOT, ROOT, next_tiles
from wordrack.lexicon.graph.tiles import ALL_TILES, without_lowest


@c_class
class Grid:
    """A gap is a cell without a tile. Its run is the tiles between it and the next gap."""

    allowed: Annotated[list[u64], MAX_CELLS]  # the letters that a word may have in each cell
    filled: Annotated[list[u32], MAX_LINES]  # a bit for each cell of a line that has a tile
    is_empty: bool
    changed: u64  # a bit for each line that moves have changed since the board was read

    # By gap:
    nexts: Annotated[list[i32], MAX_CELLS]
    previous: Annotated[list[i32], MAX_CELLS]
    run_scores: Annotated[list[i64], MAX_CELLS]
    run_keys: Annotated[list[u64], MAX_CELLS]
    cross_scores: Annotated[list[i64], MAX_CELLS]  # of the cross word's old tiles
    run_shapes: Annotated[list[u64], MAX_CELLS]  # of the words that could take in its run
    joining: Annotated[list[u64], MAX_CELLS]  # the letters that could stand beside the runs

    _rules: PlayoutRules

    def __init__(self, rules: PlayoutRules) -> None:
        self._rules = rules

    @nogil
    def read(self, squares: Ptr[u8]) -> None:
        self._clear()
        for square in range(self._rules.size * self._rules.size):
            if squares[square] != EMPTY:
                cell = self._rules.cell_of(square, down=False)
                self._put(cell, squares[square])
                self._check_ends(cell)
                self._check_ends(self._rules.twins[cell])
        self.changed = 0

    @nogil
    def play(self, code: u64) -> None:
        """Put a move's tiles on the board. There must be room for them."""
        count = tile_count(code)
        cell = last = self._rules.first_cell(code)
        for n in range(count):
            self._put(cell, tile_at(code, n, count))
            self._check_ends(self._rules.twins[cell])
            last = cell
            cell = self.nexts[cell]
        self._check_ends(last)

    @nogil
    def has_room_for(self, code: u64) -> bool:
        if first_square(code) >= self._rules.size * self._rules.size:
            return False
        cell = self._rules.first_cell(code)
        for n in range(tile_count(code)):
            if not is_square(tile_at(code, n, tile_count(code))):
                return False
            if self._rules.squares[cell] == EDGE or self.nexts[self.previous[cell]] != cell:
                return False
            cell = self.nexts[cell]
        return True

    @nogil
    def undo_moves(self, start: "Grid") -> None:
        """Copy back the changed lines from a grid that has read the same board."""
        self.is_empty = start.is_empty
        while self.changed:
            line = lowest(self.changed)
            self.changed = without_lowest(self.changed)
            self.filled[line] = start.filled[line]
            for cell in range(line * self._rules.side, (line + 1) * self._rules.side):
                self.allowed[cell] = start.allowed[cell]
                self.nexts[cell] = start.nexts[cell]
                self.previous[cell] = start.previous[cell]
                self.run_scores[cell] = start.run_scores[cell]
                self.run_keys[cell] = start.run_keys[cell]
                self.cross_scores[cell] = start.cross_scores[cell]
                self.run_shapes[cell] = start.run_shapes[cell]
                self.joining[cell] = start.joining[cell]

    @inline
    def crossed(self, line: i32) -> u32:
        """A bit for each cell of a line where a new tile would make a cross word."""
        return self.filled[line - 1] | self.filled[line + 1]

    @inline
    def anchors(self, line: i32) -> u32:
        """A bit for each cell of a line that joins a new tile to the old ones."""
        if self.is_empty:
            centre = self._rules.side >> 1
            return bit(centre) if line == centre else 0
        filled = self.filled[line]
        return (filled << 1 | filled >> 1 | self.crossed(line)) & ~filled

    @inline
    def _clear(self) -> None:
        self.is_empty = True
        for line in range(MAX_LINES):
            self.filled[line] = 0
        for cell in range(self._rules.cell_count):
            self.allowed[cell] = 0 if self._rules.squares[cell] == EDGE else ALL_TILES
            self.nexts[cell] = cell + 1
            self.previous[cell] = cell - 1
            self.run_scores[cell] = 0
            self.run_keys[cell] = 0
            self.cross_scores[cell] = 0
            self.run_shapes[cell] = ANY_SHAPE
            self.joining[cell] = ALL_TILES

    @inline
    def _put(self, cell: i32, tile: i32) -> None:
        if self.is_empty:
            self.changed = self._rules.all_lines  # the centre is no longer an anchor
        self.is_empty = False
        self._fill(cell, tile)
        self._fill(self._rules.twins[cell], tile)

    @inline
    def _fill(self, cell: i32, tile: i32) -> None:
        """Join the tile and its run to the run before. The cell still knows its two gaps."""
        before = self.previous[cell]
        beyond = self.nexts[cell]
        self.nexts[before] = beyond
        self.previous[beyond] = before
        self.run_scores[before] += self._rules.values[tile] + self.run_scores[cell]
        self.run_keys[before] += (
            self._rules.words.letter_keys[letter_of(tile)] + self.run_keys[cell]
        )
        self.allowed[cell] = bit(letter_of(tile))
        line = self._rules.lines[cell]
        self.filled[line] |= bit(cell - line * self._rules.side)
        self.changed |= bit(line)

    @inline
    def _check_ends(self, cell: i32) -> None:
        """Update the gaps at both ends of the run in which this cell was the last to be filled."""
        before = self.previous[cell]
        beyond = self.nexts[cell]
        self._check(before)
        self._check(beyond)
        if beyond - before > 2 and self._rules.dawg.is_word(self._follow(ROOT, before + 1, beyond)):
            key = self.run_keys[before]
            self.run_shapes[before] = self._rules.extensions.shapes(key)
            self._narrow(before, self._rules.extensions.letters_before(key))
            self._narrow(beyond, self._rules.extensions.letters_after(key))
        else:
            self.run_shapes[before] = ANY_SHAPE

    @inline
    def _narrow(self, gap: i32, letters: u64) -> None:
        """What cannot stand beside a run cannot stand there when the run has grown, either."""
        self.joining[gap] &= letters
        self.allowed[gap] &= letters

    @nogil
    def _check(self, gap: i32) -> None:
        """Find the letters that make a word with the runs around a gap, for the crossing line."""
        if self._rules.squares[gap] == EDGE:
            return
        before = self.previous[gap]
        beyond = self.nexts[gap]
        slot = self._follow(ROOT, before + 1, gap)
        todo: u64 = 0 if slot == NO_SLOT else next_tiles(self._rules.dawg.masks[slot])
        allowed: u64 = 0
        while todo:
            letter = lowest(todo)
            todo = without_lowest(todo)
            end = self._follow(self._rules.dawg.bases[slot] + letter, gap + 1, beyond)
            if self._rules.dawg.is_word(end):
                allowed |= bit(letter)
        twin = self._rules.twins[gap]
        self.changed |= bit(self._rules.lines[twin])
        self.allowed[twin] = allowed & self.joining[twin]
        self.cross_scores[twin] = self.run_scores[before] + self.run_scores[gap]

    @inline
    def _follow(self, slot: i32, start: i32, end: i32) -> i32:
        """Where the tiles of these cells lead from a slot of the DAWG, or NO_SLOT."""
        for cell in range(start, end):
            slot = self._rules.dawg.child(slot, lowest(self.allowed[cell]))
            if slot == NO_SLOT:
                break
        return slot
