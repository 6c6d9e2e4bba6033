# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the board as lines of gaps, with their cross-checks and anchors."""

from typing import Annotated

from wordrack.base.limits import MAX_BOARD, RACK_SIZE
from wordrack.base.native import Ptr, bit, c_class, i32, i64, inline, lowest, nogil, u8, u32, u64
from wordrack.board.kernel.codes import EMPTY, MAX_SQUARES, letter_of
from wordrack.board.kernel.ruleset import Scoring
from wordrack.board.movegen.rack import Rack
from wordrack.lexicon.graph.dawg import Dawg
from wordrack.lexicon.graph.slots import NO_SLOT, ROOT
from wordrack.lexicon.graph.tiles import ALL_TILES, without_lowest

_DIRECTIONS = 2
_MAX_PLACES = _DIRECTIONS * MAX_BOARD * (MAX_BOARD + 1) + 1  # an edge after each line, and before
MAX_ANCHORS = _DIRECTIONS * MAX_SQUARES
_PADDED_SIDE = MAX_BOARD + 2  # with an empty line on either side, so that all have two neighbours


@c_class
class Lines:
    """The rows and then the columns that a move could lie in, end to end, with edges between.

    A place is a square or an edge in that strip. A gap is a place without a tile, so a move fills
    gaps that are numbered one after another. An edge is a gap that allows no letter. An anchor is
    a gap that touches a tile, or the centre of an empty board.
    """

    tiles: Annotated[list[u8], _MAX_PLACES]  # by place

    # By gap:
    places: Annotated[list[i32], _MAX_PLACES]
    squares: Annotated[list[i32], _MAX_PLACES]
    allowed: Annotated[list[u64], _MAX_PLACES]  # the letters that the cross word lets stand there
    top_values: Annotated[list[i64], _MAX_PLACES]  # the most that the rack can put there
    is_crossed: Annotated[list[u8], _MAX_PLACES]  # whether a tile there makes a cross word
    cross_scores: Annotated[list[i64], _MAX_PLACES]  # of the cross word's old tiles
    scores_before: Annotated[list[i64], _MAX_PLACES]  # of the old tiles since the last gap

    anchor_count: i32
    anchors: Annotated[list[i32], MAX_ANCHORS]
    # How many new tiles fit up to and on each anchor. A move belongs to the first anchor that it
    # covers, so that none is found twice.
    rooms: Annotated[list[i32], MAX_ANCHORS]

    _dawg: Dawg
    _scoring: Scoring
    _rack: Rack
    _board: Ptr[u8]
    _filled: Annotated[list[u32], _DIRECTIONS * _PADDED_SIDE]  # a bit for each tile of each line
    _edge: i32  # the last gap so far
    _last_across: i32  # the last gap of the rows

    def __init__(self, dawg: Dawg, scoring: Scoring, rack: Rack) -> None:
        self._dawg = dawg
        self._scoring = scoring
        self._rack = rack
        self.tiles[0] = EMPTY

    @inline
    def is_down(self, gap: i32) -> bool:
        return gap > self._last_across

    @inline
    def has_tile_before(self, gap: i32) -> bool:
        return self.tiles[self.places[gap] - 1] != EMPTY

    @inline
    def tile_after(self, gap: i32) -> i32:
        """The old tile next to the gap, or EMPTY."""
        return self.tiles[self.places[gap] + 1]

    @inline
    def follow_after(self, gap: i32, slot: i32) -> i32:
        """Where the old tiles between this gap and the next lead from a slot, or NO_SLOT."""
        for place in range(self.places[gap] + 1, self.places[gap + 1]):
            slot = self._dawg.child(slot, letter_of(self.tiles[place]))
            if slot == NO_SLOT:
                break
        return slot

    @nogil
    def read(self, board: Ptr[u8]) -> None:
        """Lay out the board's squares, for the tiles that are now on the rack."""
        self._board = board
        self._edge = self.anchor_count = 0
        if self._find_tiles():
            self._read_lines(down=False)
            self._last_across = self._edge
            self._read_lines(down=True)
        else:
            centre = self._scoring.size >> 1
            self._read_line(centre, down=False, anchors=bit(centre), crossed=0)
            self._last_across = self._edge

    @nogil
    def _find_tiles(self) -> bool:
        """Note where each line has tiles, and say whether any has."""
        size = self._scoring.size
        anywhere: u32 = 0
        for column in range(size):
            self._filled[_line_number(column, down=True)] = 0
        for row in range(size):
            filled: u32 = 0
            for column in range(size):
                is_tile: u32 = self._board[row * size + column] != EMPTY
                filled |= is_tile << column
                self._filled[_line_number(column, down=True)] |= is_tile << row
            self._filled[_line_number(row, down=False)] = filled
            anywhere |= filled
        return anywhere != 0

    @nogil
    def _read_lines(self, down: bool) -> None:
        for line in range(self._scoring.size):
            number = _line_number(line, down)
            filled = self._filled[number]
            crossed = self._filled[number - 1] | self._filled[number + 1]
            if filled | crossed:
                self._read_line(line, down, filled << 1 | filled >> 1 | crossed, crossed)

    @nogil
    def _read_line(self, line: i32, down: bool, anchors: u32, crossed: u32) -> None:
        """Add a line, given a bit for each square that is an anchor, or crossed, if empty."""
        size = self._scoring.size
        along = size if down else 1
        sideways = 1 if down else size
        start = self.places[self._edge] + 1
        gap = self._edge + 1
        last_anchor = self._edge
        score: i64 = 0
        for n in range(size):
            square = line * sideways + n * along
            tile = self._board[square]
            self.tiles[start + n] = tile
            if tile != EMPTY:
                score += self._scoring.values[tile]
                continue
            self._open_gap(gap, start + n, square, score)
            if anchors & bit(n):
                self._add_anchor(gap, gap - last_anchor)
                last_anchor = gap
                if crossed & bit(n):
                    crossing = self._filled[_line_number(n, not down)]
                    before, after = _run_before(crossing, line), _run_after(crossing, line)
                    self._cross_check(gap, sideways, before, after)
            gap += 1
            score = 0
        self._add_edge(gap, start + size, score)

    @inline
    def _open_gap(self, gap: i32, place: i32, square: i32, score_before: i64) -> None:
        self.places[gap] = place
        self.squares[gap] = square
        self.scores_before[gap] = score_before
        self.allowed[gap] = ALL_TILES
        self.top_values[gap] = self._rack.top_value
        self.is_crossed[gap] = False
        self.cross_scores[gap] = 0

    @inline
    def _add_edge(self, gap: i32, place: i32, score_before: i64) -> None:
        self.tiles[place] = EMPTY
        self.places[gap] = place
        self.scores_before[gap] = score_before
        self.allowed[gap] = 0
        self._edge = gap

    @inline
    def _add_anchor(self, gap: i32, room: i32) -> None:
        self.anchors[self.anchor_count] = gap
        self.rooms[self.anchor_count] = min(room, RACK_SIZE)
        self.anchor_count += 1

    @nogil
    def _cross_check(self, gap: i32, step: i32, before: i32, after: i32) -> None:
        """Find the rack's letters that make a word with the old tiles `before` and `after`."""
        square = self.squares[gap]
        first = square - before * step
        score = self._score_of(first, step, before) + self._score_of(square + step, step, after)
        slot = self._follow(ROOT, first, step, before)
        todo: u64 = 0
        if slot != NO_SLOT:
            todo = self._dawg.masks[slot] & self._rack.playable[self._rack.whole]
        allowed: u64 = 0
        top_value: i64 = 0
        while todo:
            letter = lowest(todo)
            todo = without_lowest(todo)
            end = self._follow(self._dawg.bases[slot] + letter, square + step, step, after)
            if self._dawg.is_word(end):
                allowed |= bit(letter)
                if self._rack.has_real(self._rack.whole, letter):
                    top_value = max(top_value, self._scoring.values[letter])
        self.is_crossed[gap] = True
        self.cross_scores[gap] = score
        self.allowed[gap] = allowed
        self.top_values[gap] = top_value

    @inline
    def _follow(self, slot: i32, square: i32, step: i32, count: i32) -> i32:
        """Where `count` old tiles from a square on lead from a slot, or NO_SLOT."""
        for n in range(count):
            slot = self._dawg.child(slot, letter_of(self._board[square + n * step]))
            if slot == NO_SLOT:
                break
        return slot

    @inline
    def _score_of(self, square: i32, step: i32, count: i32) -> i64:
        score: i64 = 0
        for n in range(count):
            score += self._scoring.values[self._board[square + n * step]]
        return score


@inline
def _line_number(line: i32, down: bool) -> i32:
    return (_PADDED_SIDE if down else 0) + 1 + line


@inline
def _run_before(filled: u32, n: i32) -> i32:
    """How many tiles of a line lie in an unbroken run before its nth square."""
    count: i32 = 0
    while count < n and filled & bit(n - 1 - count):
        count += 1
    return count


@inline
def _run_after(filled: u32, n: i32) -> i32:
    return lowest(~(filled >> (n + 1)))
