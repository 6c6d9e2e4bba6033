# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: scores the words that a search finds, and keeps every move or only the best."""

from typing import Annotated

from wordrack.base.limits import RACK_SIZE
from wordrack.base.native import c_class, c_only, i32, i64, inline, nogil, raises, u64
from wordrack.board.kernel.codes import (
    EMPTY,
    PLAYED_BLANK,
    move_code,
    tile_at,
    tile_count,
    with_blank_at,
)
from wordrack.board.kernel.ruleset import Scoring
from wordrack.board.movegen.lines import Lines
from wordrack.board.movegen.rack import RACK_PARTS, Rack
from wordrack.lexicon.graph.tiles import BLANK
from wordrack.lexicon.search.results import Results

_FIRST_ROOM = 1024  # moves


@c_class
class Keeper:
    """The best move has the most equity, which is its points plus the worth of its leave."""

    moves: Results  # as move codes and scores
    wants_best: bool
    can_prune: bool  # whether moves may be passed over by a ceiling on their score
    _ranks_by_equity: bool
    _best_equity: i64
    _leaves: Annotated[list[i64], RACK_PARTS]  # in points, for each part of the rack
    _top_leave: i64
    _weights: Annotated[list[i64], RACK_SIZE]  # how many times each new tile's value counts
    _scoring: Scoring
    _rack: Rack
    _lines: Lines

    def __init__(self, scoring: Scoring, rack: Rack, lines: Lines) -> None:
        self._scoring = scoring
        self._rack = rack
        self._lines = lines

    @c_only
    def want_all(self) -> None:
        self.moves = Results(_FIRST_ROOM)
        self.wants_best = self.can_prune = self._ranks_by_equity = False

    @c_only
    def want_all_by_equity(self, leaves: list[int]) -> None:
        self.want_all()
        self._ranks_by_equity = True
        self._use_leaves(leaves)

    @c_only
    def want_best(self, leaves: list[int]) -> None:
        """Keep one move from now on."""
        self.moves = Results(1)
        self.wants_best = True
        self.can_prune = not self._scoring.has_negatives
        self._ranks_by_equity = False
        self._use_leaves(leaves)

    @c_only
    def _use_leaves(self, leaves: list[int]) -> None:
        """Parts of the rack that `leaves` lacks are worth nothing."""
        self._top_leave = 0
        for part in range(RACK_PARTS):
            self._leaves[part] = 0
        for part in range(min(len(leaves), RACK_PARTS)):
            self._leaves[part] = leaves[part]
            self._top_leave = max(self._top_leave, self._leaves[part])

    @inline
    def may_win(self, score: i64) -> bool:
        """Whether a move with this score could equal the best so far."""
        equity = score * self._scoring.unit + self._top_leave
        return self.moves.count == 0 or equity >= self._best_equity

    @nogil
    @raises
    def offer(self, first: i32, count: i32, held: i32, tiles: u64) -> None:
        """Take the word whose new tiles fill `count` gaps from `first` on, and leave `held`."""
        if count == 1 and not self._is_own_move(first):
            return
        score = self._score(first, count, tiles)
        code = move_code(self._lines.is_down(first), self._lines.squares[first], count, tiles)
        if not self._rack.blanks:
            self._keep(code, score, held)
        elif not self.can_prune or self.may_win(score):
            self._place_blanks(0, count, self._rack.whole, code, score)

    @inline
    def _is_own_move(self, gap: i32) -> bool:
        """One tile alone is no word, and one that makes words both ways is listed across."""
        if self._lines.is_down(gap) and self._lines.is_crossed[gap]:
            return False
        return self._lines.has_tile_before(gap) or self._lines.tile_after(gap) != EMPTY

    @inline
    def _score(self, first: i32, count: i32, tiles: u64) -> i64:
        """What the move scores if no new tile is a blank. This also sets the tiles' weights."""
        score: i64 = self._scoring.bingo_bonus if count == RACK_SIZE else 0
        multiplier: i64 = 1
        old_tiles = self._lines.scores_before[first]
        for gap in range(first, first + count):
            word_premium = self._scoring.word_premiums[self._lines.squares[gap]]
            multiplier *= word_premium
            old_tiles += self._lines.scores_before[gap + 1]
            score += word_premium * self._lines.cross_scores[gap]
        score += old_tiles * multiplier
        for n in range(count):
            square = self._lines.squares[first + n]
            crossing = self._scoring.word_premiums[square] * self._lines.is_crossed[first + n]
            self._weights[n] = self._scoring.letter_premiums[square] * (multiplier + crossing)
            score += self._weights[n] * self._scoring.values[tile_at(tiles, n, count)]
        return score

    @nogil
    @raises
    def _place_blanks(self, start: i32, count: i32, held: i32, code: u64, score: i64) -> None:
        """Keep the word once for each choice of which tiles from `start` on are blanks."""
        for n in range(start, count):
            letter = tile_at(code, n, count)
            if held & self._rack.blanks:
                lost = self._weights[n] * self._scoring.values[letter]
                left = self._rack.without_blank(held)
                self._place_blanks(n + 1, count, left, with_blank_at(code, n, count), score - lost)
            if not self._rack.has_real(held, letter):
                return
            held = self._rack.without(held, letter)
        self._keep(code, score, held)

    @inline
    @raises
    def _keep(self, code: u64, score: i64, held: i32) -> None:
        if self.wants_best:
            equity = score * self._scoring.unit + self._leaves[held]
            if not self._beats_best(code, equity):
                return
            self._best_equity = equity
            self.moves.clear()
        self.moves.add(code, score)

    @inline
    def _beats_best(self, code: u64, equity: i64) -> bool:
        """Of equal moves the lowest code wins, so that the order of the search does not show."""
        if self.moves.count == 0 or equity > self._best_equity:
            return True
        return equity == self._best_equity and code < self.moves.codes[0]

    @nogil
    @raises
    def rank(self) -> None:
        """Sort the moves, and lead with the one that would have been kept as the best."""
        if self._ranks_by_equity:
            self._rank_by_equity()
        else:
            self._rank_by_score()

    @nogil
    @raises
    def _rank_by_equity(self) -> None:
        unit = self._scoring.unit
        for n in range(self.moves.count):
            self.moves.scores[n] = self.moves.scores[n] * unit + self._leave_of(self.moves.codes[n])
        self._rank_by_score()
        for n in range(self.moves.count):
            points = self.moves.scores[n] - self._leave_of(self.moves.codes[n])
            self.moves.scores[n] = points // unit

    @inline
    def _leave_of(self, code: u64) -> i64:
        held, count = self._rack.whole, tile_count(code)
        for n in range(count):
            tile = tile_at(code, n, count)
            held = self._rack.without(held, BLANK if tile & PLAYED_BLANK else tile)
        return self._leaves[held]

    @nogil
    @raises
    def _rank_by_score(self) -> None:
        self.moves.rank()
        codes, scores = self.moves.codes, self.moves.scores
        for n in range(1, self.moves.count):
            if scores[n] < scores[0]:
                break
            if codes[n] < codes[0]:
                codes[0], codes[n] = codes[n], codes[0]
