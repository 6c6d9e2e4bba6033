# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the board, whose cross-checks follow as tiles are put down and taken back."""

from typing import Annotated

from wordrack.base.native import (
    Ptr,
    bit,
    c_class,
    i16,
    i32,
    i64,
    inline,
    lowest,
    nogil,
    u8,
    u32,
    u64,
)
from wordrack.board.kernel.codes import EMPTY, MAX_SQUARES, CodedMove, letter_of, tile_at
from wordrack.board.kernel.places import (
    DOWN,
    LINES,
    PLACES,
    crossing,
    line_of,
    offset_of,
    place_at,
    place_of,
)
from wordrack.board.kernel.ruleset import Ruleset
from wordrack.lexicon.graph.dawg import Dawg
from wordrack.lexicon.graph.slots import NO_SLOT, ROOT
from wordrack.lexicon.graph.tiles import ALL_TILES, without_lowest

_MAX_CHANGES = 4 * MAX_SQUARES  # a tile has a gap on each of its four sides


@c_class
class LiveBoard:
    """A gap is a place without a tile, and its run is the tiles between it and the next gap.

    The gaps of the border allow no letter. An anchor is a gap that touches a tile, or the centre
    of an empty board. Every play covers one, and belongs to the first that it covers.
    """

    ruleset: Ruleset
    tile_count: i32
    tiles: Annotated[list[u8], PLACES]
    filled: Annotated[list[u32], LINES]  # a bit for each offset with a tile

    # By gap:
    allowed: Annotated[list[u64], PLACES]  # the cross-check: the letters that the cross word allows
    cross_scores: Annotated[list[i64], PLACES]  # of the cross word's old tiles
    run_scores: Annotated[list[i64], PLACES]
    nexts: Annotated[list[i16], PLACES]  # a place that is filled keeps the two that it had
    previous: Annotated[list[i16], PLACES]

    # By tile, in the order of laying:
    _laid: Annotated[list[i16], MAX_SQUARES]
    _changes_before: Annotated[list[i16], MAX_SQUARES]

    # By change of a cross-check:
    change_count: i32
    _changed: Annotated[list[i16], _MAX_CHANGES]
    _old_allowed: Annotated[list[u64], _MAX_CHANGES]
    _old_scores: Annotated[list[i64], _MAX_CHANGES]

    _dawg: Dawg

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self._dawg = ruleset.dawg
        for place in range(PLACES):
            self.tiles[place] = EMPTY
            self.nexts[place] = place + 1
            self.previous[place] = place - 1
            self.allowed[place] = ALL_TILES if ruleset.word_premiums[place] else 0

    @inline
    def crossed(self, line: i32) -> u32:
        """The line's gaps where a tile would make a cross word."""
        return (self.filled[line - 1] | self.filled[line + 1]) & ~self.filled[line]

    @inline
    def beside_tiles(self, line: i32) -> u32:
        """The line's gaps at the ends of its runs."""
        filled = self.filled[line]
        return (filled << 1 | filled >> 1) & ~filled & self.ruleset.offsets

    @inline
    def anchors(self, line: i32) -> u32:
        if self.tile_count:
            return self.beside_tiles(line) | self.crossed(line)
        return bit(self.ruleset.size // 2 + 1) if self.ruleset.opening_lines & bit(line) else 0

    @inline
    def lone_anchors(self, line: i32) -> u32:
        """Where one tile is a play in this line. If it makes words both ways, it goes across."""
        return self.beside_tiles(line) & ~(self.crossed(line) if line >= DOWN else 0)

    @inline
    def is_lone_anchor(self, gap: i32) -> bool:
        return self.lone_anchors(line_of(gap)) & bit(offset_of(gap)) != 0

    @inline
    def room_before(self, anchor: i32, last_anchor: i32) -> i32:
        """How many new tiles fit up to and on an anchor, after the one before it or the border."""
        return anchor - last_anchor if self.tiles[anchor - 1] == EMPTY else 1

    @inline
    def follow(self, slot: i32, place: i32) -> i32:
        """Where the tiles from a place up to the next gap lead from a slot, or NO_SLOT."""
        while self.tiles[place] != EMPTY and slot != NO_SLOT:
            slot = self._dawg.child(slot, letter_of(self.tiles[place]))
            place += 1
        return slot

    @inline
    def slot_before(self, gap: i32) -> i32:
        """Where the tiles just before a gap lead in the DAWG, or NO_SLOT."""
        return self.follow(ROOT, self.previous[gap] + 1)

    @inline
    def fillers(self, gap: i32, letters: u64) -> u64:
        """Those of the letters that make a word with the tiles on both sides of a gap."""
        slot = self.slot_before(gap)
        todo: u64 = 0 if slot == NO_SLOT else self._dawg.masks[slot] & letters
        fillers: u64 = 0
        while todo:
            letter = lowest(todo)
            todo = without_lowest(todo)
            if self._dawg.is_word(self.follow(self._dawg.bases[slot] + letter, gap + 1)):
                fillers |= bit(letter)
        return fillers

    @inline
    def lines_changed_for(self, letters: u64, since: i32) -> u64:
        """The lines whose cross-checks allow, or allowed, one of the letters, and have changed."""
        lines: u64 = 0
        for n in range(since, self.change_count):
            if (self._old_allowed[n] | self.allowed[self._changed[n]]) & letters:
                lines |= bit(line_of(self._changed[n]))
        return lines

    @nogil
    def read(self, squares: Ptr[u8], letters: u64) -> None:
        """Start afresh with these squares. Cross-checks try only the letters that are given."""
        self.take_back(0)
        size = self.ruleset.size
        for row in range(size):
            for column in range(size):
                if squares[row * size + column] != EMPTY:
                    self._lay_tile(place_of(row, column, False), squares[row * size + column])
        lines = self.ruleset.lines
        while lines:
            line = lowest(lines)
            lines = without_lowest(lines)
            ends = self.beside_tiles(line)
            while ends:
                self._cross_check(place_at(line, lowest(ends)), letters)
                ends = without_lowest(ends)

    @nogil
    def play(self, move: CodedMove, letters: u64) -> u64:
        """Put a move down, for which there must be room. Return the lines with new tiles."""
        lines = bit(line_of(move.start))
        place: i32 = move.start
        for n in range(move.count):
            self._lay_tile(place, tile_at(move.tiles, n, move.count))
            self._check_ends(crossing(place), letters)
            lines |= bit(line_of(crossing(place)))
            place = self.nexts[place]
        self._check_ends(self._laid[self.tile_count - 1], letters)
        return lines

    @nogil
    def lay(self, move: CodedMove) -> None:
        """Put a move down for a moment, and leave the cross-checks as they were."""
        place: i32 = move.start
        for n in range(move.count):
            self._lay_tile(place, tile_at(move.tiles, n, move.count))
            place = self.nexts[place]

    @nogil
    def take_back(self, tile_count: i32) -> None:
        """Go back to when the board had so many tiles."""
        if self.tile_count == tile_count:
            return
        for n in range(self.tile_count - 1, tile_count - 1, -1):
            self._empty(self._laid[n])
            self._empty(crossing(self._laid[n]))
        for n in range(self.change_count - 1, self._changes_before[tile_count] - 1, -1):
            self.allowed[self._changed[n]] = self._old_allowed[n]
            self.cross_scores[self._changed[n]] = self._old_scores[n]
        self.tile_count, self.change_count = tile_count, self._changes_before[tile_count]

    @inline
    def _lay_tile(self, place: i32, tile: i32) -> None:
        self._laid[self.tile_count] = place
        self._changes_before[self.tile_count] = self.change_count
        self.tile_count += 1
        self._fill(place, tile)
        self._fill(crossing(place), tile)

    @inline
    def _fill(self, gap: i32, tile: i32) -> None:
        """Join the tile and the gap's run to the run before."""
        before, beyond = self.previous[gap], self.nexts[gap]
        self.nexts[before], self.previous[beyond] = beyond, before
        self.run_scores[before] += self.ruleset.values[tile] + self.run_scores[gap]
        self.filled[line_of(gap)] ^= bit(offset_of(gap))
        self.tiles[gap] = tile

    @inline
    def _empty(self, place: i32) -> None:
        """Undo the line's last `_fill`."""
        before, beyond = self.previous[place], self.nexts[place]
        self.nexts[before] = self.previous[beyond] = place
        self.run_scores[before] -= self.ruleset.values[self.tiles[place]] + self.run_scores[place]
        self.filled[line_of(place)] ^= bit(offset_of(place))
        self.tiles[place] = EMPTY

    @inline
    def _check_ends(self, place: i32, letters: u64) -> None:
        """Renew the cross-checks at both ends of the run in which a place was the last filled."""
        if self.ruleset.offsets & bit(offset_of(self.previous[place])):
            self._cross_check(self.previous[place], letters)
        if self.ruleset.offsets & bit(offset_of(self.nexts[place])):
            self._cross_check(self.nexts[place], letters)

    @nogil
    def _cross_check(self, gap: i32, letters: u64) -> None:
        """Look at the word through a gap, for the sake of the line that crosses it."""
        place = crossing(gap)
        self._changed[self.change_count] = place
        self._old_allowed[self.change_count] = self.allowed[place]
        self._old_scores[self.change_count] = self.cross_scores[place]
        self.change_count += 1
        self.allowed[place] = self.fillers(gap, letters)
        self.cross_scores[place] = self.run_scores[self.previous[gap]] + self.run_scores[gap]
