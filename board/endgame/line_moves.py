# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: one player's moves in a line, found once for each way that the line can look."""

from typing import Annotated

from wordrack.base.errors import InputError
from wordrack.base.limits import RACK_SIZE
from wordrack.base.native import (
    bit,
    c_class,
    gil,
    i32,
    i64,
    inline,
    isize,
    lowest,
    nogil,
    raises,
    u32,
    u64,
)
from wordrack.board.endgame.codes import (
    DOWN,
    MAX_GAIN,
    line_of,
    mixed,
    move_code,
    move_effect,
    place_at,
    spot_of,
)
from wordrack.board.kernel.codes import EMPTY, NO_TILES, PLAYED_BLANK, tile_at, with_tile
from wordrack.board.kernel.live_board import LiveBoard
from wordrack.board.kernel.rack_parts import RackParts
from wordrack.board.kernel.ruleset import Scoring
from wordrack.lexicon.graph.dawg import Dawg
from wordrack.lexicon.graph.slots import NO_SLOT, ROOT, ends_word
from wordrack.lexicon.graph.tiles import BLANK, has_tile, without_lowest
from wordrack.lexicon.search.results import Results

_REMEMBERED_LINES = bit(16)
_REMEMBERED_MOVES = bit(20)  # about: when there are more, all are forgotten
_ENTRY_WORDS = 2  # a line's key, and the range of its moves
_RANGE_SHIFT = 32


@c_class
class LineMoves:
    rack: RackParts

    _dawg: Dawg
    _scoring: Scoring
    _grid: LiveBoard
    _counts_zeros: bool  # whether a play for no points is a scoreless turn

    _found: Results  # codes and effects, line after line
    _entries: Annotated[list[u64], _REMEMBERED_LINES * _ENTRY_WORDS]
    _era: u64  # in every key, so that changing it forgets them all

    # Of the line that is being searched:
    _held: i32
    _first: i32  # the place of the first new tile
    _anchor: i32  # the place that a move must reach

    def __init__(
        self, dawg: Dawg, scoring: Scoring, grid: LiveBoard, rack: RackParts, counts_zeros: bool
    ) -> None:
        self.rack = rack
        self._dawg = dawg
        self._scoring = scoring
        self._grid = grid
        self._counts_zeros = counts_zeros
        self._found = Results(0)

    @nogil
    @raises
    def add_moves(self, line: i32, held: i32, moves: Results) -> None:
        """Add the moves that a part of the rack has in a line."""
        anchors = self._grid.anchors(line)
        if self.rack.sizes[held] == 1:
            self._add_last_tile(line, held, anchors, moves)
        elif anchors:
            self._add_remembered(line, held, anchors, moves)

    @inline
    @raises
    def _add_last_tile(self, line: i32, held: i32, anchors: u32, moves: Results) -> None:
        """The cross-checks say where one tile can go."""
        if line & DOWN:
            anchors &= ~self._grid.crossed(line)
        else:
            anchors &= self._grid.filled[line] << 1 | self._grid.filled[line] >> 1
        while anchors:
            anchor = place_at(line, lowest(anchors))
            anchors = without_lowest(anchors)
            letters = self._grid.fitting(anchor) & self.rack.playable[held]
            while letters:
                tile: u64 = lowest(letters) | (PLAYED_BLANK if self.rack.has_blank(held) else 0)
                letters = without_lowest(letters)
                score = self._grid.lone_score(anchor, self.rack.worths[held])
                moves.add(move_code(anchor, 1, tile), self._effect(score, held))

    @inline
    @raises
    def _add_remembered(self, line: i32, held: i32, anchors: u32, moves: Results) -> None:
        if self._found.count > _REMEMBERED_MOVES:
            self._found.clear()
            self._era += 1
        key = self._key(line, held, anchors)
        entry: isize = (key & (_REMEMBERED_LINES - 1)) * _ENTRY_WORDS
        if self._entries[entry] != key:
            before: u64 = self._found.count
            self._search(line, held, anchors)
            self._entries[entry] = key
            self._entries[entry + 1] = before << _RANGE_SHIFT | self._found.count
        start: isize = self._entries[entry + 1] >> _RANGE_SHIFT
        end: isize = self._entries[entry + 1] & (bit(_RANGE_SHIFT) - 1)
        moves.reserve(end - start)
        codes, effects = moves.codes, moves.scores
        shift: isize = moves.count - start
        for n in range(start, end):
            codes[n + shift], effects[n + shift] = self._found.codes[n], self._found.scores[n]
        moves.count = end + shift

    @inline
    def _key(self, line: i32, held: i32, anchors: u32) -> u64:
        """A hash of all that the moves depend on. Letters that are not held make no difference."""
        key = mixed(mixed(mixed(self._grid.keys[line], anchors), self._era), place_at(held, 0))
        crossed = self._grid.crossed(line)
        key = mixed(mixed(key, line), crossed)
        while crossed:
            place = place_at(line, lowest(crossed))
            crossed = without_lowest(crossed)
            letters = self._grid.allowed[place] & self.rack.playable[held]
            key = mixed(mixed(key, letters), self._grid.cross_scores[place] if letters else 0)
        return key

    @nogil
    @raises
    def _search(self, line: i32, held: i32, anchors: u32) -> None:
        """Start from each gap that is within reach of an anchor, and after the one before."""
        self._held = held
        last = place_at(line, 0)
        while anchors:
            anchor = place_at(line, lowest(anchors))
            anchors = without_lowest(anchors)
            if self._grid.allowed[anchor] & self.rack.playable[held]:
                self._anchor = anchor
                if self._grid.tiles[anchor - 1] != EMPTY:
                    self._start(anchor, self._grid.follow(ROOT, self._grid.gap_before(anchor) + 1))
                else:
                    for first in range(max(last, anchor - self.rack.sizes[held]) + 1, anchor + 1):
                        self._start(first, ROOT)
            last = anchor

    @inline
    @raises
    def _start(self, first: i32, slot: i32) -> None:
        if slot != NO_SLOT:
            self._first = first
            self._extend(first, slot, self._held, NO_TILES)

    @nogil
    @raises
    def _extend(self, gap: i32, slot: i32, held: i32, tiles: u64) -> None:
        """Try each tile in a gap, after the letters that lead to a slot."""
        todo = self._dawg.masks[slot] & self._grid.allowed[gap] & self.rack.playable[held]
        following = self._grid.gap_after(gap)
        while todo:
            letter = lowest(todo)
            todo = without_lowest(todo)
            end = self._grid.follow(self._dawg.bases[slot] + letter, gap + 1)
            if end == NO_SLOT:
                continue
            if has_tile(self.rack.reals[held], letter):
                left = held - self.rack.one[letter]
                self._arrive(following, end, left, with_tile(tiles, letter))
            if self.rack.has_blank(held):
                left = held - self.rack.one[BLANK]
                self._arrive(following, end, left, with_tile(tiles, letter | PLAYED_BLANK))

    @inline
    @raises
    def _arrive(self, gap: i32, slot: i32, held: i32, tiles: u64) -> None:
        mask = self._dawg.masks[slot]
        if ends_word(mask) and gap > self._anchor:
            self._keep(gap, self._held - held, tiles)
        if mask & self._grid.allowed[gap] & self.rack.playable[held]:
            self._extend(gap, slot, held, tiles)

    @nogil
    @raises
    def _keep(self, end: i32, spent: i32, tiles: u64) -> None:
        """Keep the word that ends before a gap."""
        count = self.rack.sizes[spent]
        start = self._grid.gap_before(self._first) + 1
        crossed = self._grid.crossed(line_of(start))
        # One tile alone is no word, and one that makes words both ways is listed across.
        if count == 1 and (
            end - start == 1 or (line_of(start) & DOWN and crossed & bit(spot_of(self._first)))
        ):
            return
        score = self._score(start, end, crossed, count, tiles)
        self._found.add(move_code(self._first, count, tiles), self._effect(score, spent))

    @nogil
    @raises
    def _effect(self, score: i64, spent: i32) -> i64:
        gain = score + 2 * self.rack.worths[spent]
        if not -MAX_GAIN < gain < MAX_GAIN:
            with gil:
                raise InputError("these values on this board add up to more than can be counted")
        return move_effect(gain, self._counts_zeros and score == 0, spent)

    @inline
    def _score(self, start: i32, end: i32, crossed: u32, count: i32, tiles: u64) -> i64:
        word: i64 = 0
        multiplier: i64 = 1
        extra: i64 = self._scoring.bingo_bonus if count == RACK_SIZE else 0
        n: i32 = 0
        for place in range(start, end):
            if self._grid.tiles[place] != EMPTY:
                word += self._scoring.values[self._grid.tiles[place]]
                continue
            value = self._scoring.values[tile_at(tiles, n, count)]
            value *= self._grid.letter_premiums[place]
            word += value
            multiplier *= self._grid.word_premiums[place]
            if crossed & bit(spot_of(place)):
                extra += (value + self._grid.cross_scores[place]) * self._grid.word_premiums[place]
            n += 1
        return word * multiplier + extra
