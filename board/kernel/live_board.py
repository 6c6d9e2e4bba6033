# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the board, whose cross-checks follow as tiles are put down and taken back."""

from typing import Annotated

from wordrack.base.limits import RACK_SIZE
from wordrack.base.native import bit, c_class, c_only, i32, i64, inline, lowest, nogil, u8, u32, u64
from wordrack.board.endgame.codes import (
    DOWN,
    INFINITY,
    LINES,
    PLACES,
    crossing,
    first_place,
    line_of,
    place_at,
    spot_of,
    tile_count,
    tile_key,
)
from wordrack.board.kernel.codes import EMPTY, PLAYED_BLANK, letter_of, tile_at
from wordrack.board.kernel.ruleset import Scoring
from wordrack.lexicon.graph.dawg import Dawg
from wordrack.lexicon.graph.slots import NO_SLOT, ROOT
from wordrack.lexicon.graph.tiles import ALL_TILES, without_lowest

_MAX_CHANGES = 2 * RACK_SIZE * 4  # each tile of two racks has a gap on each of its four sides


@c_class
class LiveBoard:
    """A gap is a place without a tile. Those of the border allow no letter."""

    # By place:
    tiles: Annotated[list[u8], PLACES]
    allowed: Annotated[list[u64], PLACES]  # the letters that the cross word lets stand there
    cross_scores: Annotated[list[i64], PLACES]  # of the cross word's old tiles
    letter_premiums: Annotated[list[u8], PLACES]
    word_premiums: Annotated[list[u8], PLACES]

    # By line:
    filled: Annotated[list[u32], LINES]  # a bit for each spot with a tile
    keys: Annotated[list[u64], LINES]  # a hash of those tiles

    lines: u64  # a bit for each that is on the board
    change_count: i32  # of cross-checks, each of which is remembered so that it can be undone
    _changed: Annotated[list[i32], _MAX_CHANGES]
    _old_allowed: Annotated[list[u64], _MAX_CHANGES]
    _old_scores: Annotated[list[i64], _MAX_CHANGES]

    _dawg: Dawg
    _scoring: Scoring
    _spots: u32  # a bit for each that is on the board
    _tile_total: i32

    def __init__(self, dawg: Dawg, scoring: Scoring, squares: bytes) -> None:
        size = scoring.size
        if len(squares) != size * size:
            raise ValueError("not this board's squares")
        self._dawg = dawg
        self._scoring = scoring
        self._spots = bit(size + 1) - bit(1)
        self.lines = self._spots
        self.lines |= self.lines << DOWN
        for place in range(PLACES):
            self.tiles[place] = EMPTY
        for square in range(size * size):
            self._set_up(square, squares[square])
        for place in range(PLACES):
            if self.allowed[place] and self.is_crossed(place):
                self._cross_check(crossing(place), ALL_TILES)

    @c_only
    def _set_up(self, square: i32, tile: i32) -> None:
        across = place_at(square // self._scoring.size + 1, square % self._scoring.size + 1)
        place: i32
        for place in (across, crossing(across)):
            self.allowed[place] = ALL_TILES
            self.letter_premiums[place] = self._scoring.letter_premiums[square]
            self.word_premiums[place] = self._scoring.word_premiums[square]
        if tile != EMPTY:
            if tile & ~PLAYED_BLANK >= self._dawg.tile_count:
                raise ValueError("not a tile")
            self._flip(across, tile)
            self._tile_total += 1

    @inline
    def crossed(self, line: i32) -> u32:
        """The line's gaps where a tile would make a cross word."""
        return (self.filled[line - 1] | self.filled[line + 1]) & ~self.filled[line]

    @inline
    def anchors(self, line: i32) -> u32:
        """The line's gaps that touch a tile, or the centre of an empty board."""
        if not self._tile_total:
            centre = (self._scoring.size >> 1) + 1
            return bit(centre) if line & ~DOWN == centre else 0
        filled = self.filled[line]
        return ((filled << 1 | filled >> 1) & ~filled & self._spots) | self.crossed(line)

    @inline
    def gap_after(self, place: i32) -> i32:
        return place + 1 + lowest(~(self.filled[line_of(place)] >> (spot_of(place) + 1)))

    @inline
    def gap_before(self, place: i32) -> i32:
        place -= 1
        while self.tiles[place] != EMPTY:
            place -= 1
        return place

    @inline
    def covered_by(self, code: u64) -> u32:
        """The spots that a move would fill in its line."""
        place = first_place(code)
        gaps: u64 = (~self.filled[line_of(place)] >> spot_of(place)) << spot_of(place)
        beyond = gaps
        for _ in range(tile_count(code)):
            beyond = without_lowest(beyond)
        return gaps ^ beyond

    @inline
    def follow(self, slot: i32, place: i32) -> i32:
        """Where the tiles from a place up to the next gap lead from a slot, or NO_SLOT."""
        while self.tiles[place] != EMPTY and slot != NO_SLOT:
            slot = self._dawg.child(slot, letter_of(self.tiles[place]))
            place += 1
        return slot

    @inline
    def fitting(self, anchor: i32) -> u64:
        """The letters that can be played alone on an anchor."""
        return self.allowed[anchor] & self.allowed[crossing(anchor)] if self._tile_total else 0

    @inline
    def lone_score(self, anchor: i32, value: i64) -> i64:
        """What a tile of that value scores if it is played alone."""
        value *= self.letter_premiums[anchor]
        score = self._cross_word(anchor, value) + self._cross_word(crossing(anchor), value)
        return score * self.word_premiums[anchor]

    @inline
    def _cross_word(self, place: i32, value: i64) -> i64:
        return value + self.cross_scores[place] if self.is_crossed(place) else 0

    @inline
    def is_crossed(self, gap: i32) -> bool:
        return self.crossed(line_of(gap)) & bit(spot_of(gap)) != 0

    @nogil
    def best_hook(self, code: u64, letters: u64, value: i64, enough: i64) -> i64:
        """A ceiling on what one tile would score at an end of a move's words.

        Words are looked up only where the score would be `enough`.
        """
        covered = self.covered_by(code)
        self._flip_move(code, covered)
        best = self._best_at_ends(first_place(code), letters, value, enough)
        todo = covered
        while todo:
            place = crossing(place_at(line_of(first_place(code)), lowest(todo)))
            todo = without_lowest(todo)
            best = max(best, self._best_at_ends(place, letters, value, enough))
        self._flip_move(code, covered)
        return best

    @inline
    def _best_at_ends(self, place: i32, letters: u64, value: i64, enough: i64) -> i64:
        before = self._hook_score(self.gap_before(place), letters, value, enough)
        return max(before, self._hook_score(self.gap_after(place), letters, value, enough))

    @inline
    def _hook_score(self, gap: i32, letters: u64, value: i64, enough: i64) -> i64:
        letters &= self.allowed[gap]
        if not letters:
            return -INFINITY
        value *= self.letter_premiums[gap]
        score = value + self._score_around(gap) + self._cross_word(gap, value)
        score *= self.word_premiums[gap]
        return score if score < enough or self._fillers(gap, letters) else -INFINITY

    @nogil
    def put(self, code: u64, letters: u64) -> u64:
        """Make a move, after which only `letters` are held. Return the lines with new tiles."""
        first, count = first_place(code), tile_count(code)
        lines = bit(line_of(first))
        place = first
        for n in range(count):
            self._flip(place, tile_at(code, n, count))
            self._check_ends(crossing(place), letters)
            lines |= bit(line_of(crossing(place)))
            place = self.gap_after(place)
        self._check_ends(first, letters)
        self._tile_total += count
        return lines

    @nogil
    def take_back(self, code: u64, covered: u32, change_count: i32) -> None:
        """Undo the last move, given what it covered and the `change_count` before it."""
        self._flip_move(code, covered)
        self._tile_total -= tile_count(code)
        while self.change_count > change_count:
            self.change_count -= 1
            place = self._changed[self.change_count]
            self.allowed[place] = self._old_allowed[self.change_count]
            self.cross_scores[place] = self._old_scores[self.change_count]

    @inline
    def lines_changed_for(self, letters: u64, since: i32) -> u64:
        """The lines with a changed cross-check that allows, or allowed, one of the letters."""
        lines: u64 = 0
        for n in range(since, self.change_count):
            if (self._old_allowed[n] | self.allowed[self._changed[n]]) & letters:
                lines |= bit(line_of(self._changed[n]))
        return lines

    @inline
    def _flip_move(self, code: u64, covered: u32) -> None:
        line, count = line_of(first_place(code)), tile_count(code)
        for n in range(count):
            self._flip(place_at(line, lowest(covered)), tile_at(code, n, count))
            covered = without_lowest(covered)

    @inline
    def _flip(self, place: i32, tile: i32) -> None:
        """Put a tile on its square, or take it off."""
        self._flip_in_line(place, tile)
        self._flip_in_line(crossing(place), tile)

    @inline
    def _flip_in_line(self, place: i32, tile: i32) -> None:
        self.tiles[place] = tile if self.tiles[place] == EMPTY else EMPTY
        self.filled[line_of(place)] ^= bit(spot_of(place))
        self.keys[line_of(place)] ^= tile_key(place, tile)

    @inline
    def _check_ends(self, place: i32, letters: u64) -> None:
        """Renew the cross-checks at both ends of the run of tiles through a place."""
        self._renew(self.gap_before(place), letters)
        self._renew(self.gap_after(place), letters)

    @inline
    def _renew(self, gap: i32, letters: u64) -> None:
        if self._spots & bit(spot_of(gap)):
            place = crossing(gap)
            self._changed[self.change_count] = place
            self._old_allowed[self.change_count] = self.allowed[place]
            self._old_scores[self.change_count] = self.cross_scores[place]
            self.change_count += 1
            self._cross_check(gap, letters)

    @inline
    def _cross_check(self, gap: i32, letters: u64) -> None:
        """Look at a gap's word for the sake of the line that crosses it."""
        self.allowed[crossing(gap)] = self._fillers(gap, letters)
        self.cross_scores[crossing(gap)] = self._score_around(gap)

    @nogil
    def _fillers(self, gap: i32, letters: u64) -> u64:
        """Those of the letters that make a word with the tiles on both sides of a gap."""
        slot = self.follow(ROOT, self.gap_before(gap) + 1)
        todo: u64 = 0 if slot == NO_SLOT else self._dawg.masks[slot] & letters
        fillers: u64 = 0
        while todo:
            letter = lowest(todo)
            todo = without_lowest(todo)
            if self._dawg.is_word(self.follow(self._dawg.bases[slot] + letter, gap + 1)):
                fillers |= bit(letter)
        return fillers

    @inline
    def _score_around(self, gap: i32) -> i64:
        return self._run_score(gap, -1) + self._run_score(gap, 1)

    @inline
    def _run_score(self, gap: i32, step: i32) -> i64:
        """What the tiles are worth between a gap and the next on one side."""
        score: i64 = 0
        place = gap + step
        while self.tiles[place] != EMPTY:
            score += self._scoring.values[self.tiles[place]]
            place += step
        return score
