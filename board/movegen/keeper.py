# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: scores the words that a search finds, and keeps every move or only the best."""

from typing import Annotated

from wordrack.base.native import c_class, c_only, i32, i64, inline, isize, nogil, raises, u64
from wordrack.board.kernel.codes import CodedMove, is_play, tile_at, wins_tie, with_blank_at
from wordrack.board.kernel.live_board import LiveBoard
from wordrack.board.kernel.move_list import MoveList
from wordrack.board.kernel.rack_parts import MAX_PARTS, RackParts
from wordrack.board.kernel.scorer import Scorer
from wordrack.lexicon.graph.tiles import BLANK
from wordrack.lexicon.search.results import Results


@c_class
class Keeper:
    """Moves are ranked by equity, which is the score plus the worth of the leave, if it has any."""

    can_prune: bool  # whether moves may be passed over by a ceiling on their score
    _only_best: bool
    _moves: MoveList
    _ranking: Results  # the moves' numbers and equities

    _leaves: Annotated[list[i64], MAX_PARTS]  # by the part of the rack that is kept
    _leave_count: isize
    _unit: i64  # what a score is multiplied by, to be added to a leave

    _board: LiveBoard
    _rack: RackParts
    _scorer: Scorer

    def __init__(self, board: LiveBoard, rack: RackParts) -> None:
        self._board = board
        self._rack = rack
        self._scorer = Scorer(board)
        self._moves = MoveList()
        self._ranking = Results(0)

    @c_only
    def want(self, leaves: list[int], only_best: bool) -> None:
        """Start afresh. `leaves` is empty, unless every move is wanted."""
        self._only_best = only_best
        self.can_prune = only_best and not self._board.ruleset.has_negatives
        self._moves.count = 0
        self._unit = self._board.ruleset.unit if leaves else 1
        for part in range(self._leave_count):
            self._leaves[part] = 0
        self._leave_count = min(len(leaves), MAX_PARTS)
        for part in range(self._leave_count):
            self._leaves[part] = leaves[part]

    @inline
    def may_win(self, score: i64) -> bool:
        """Whether a move with this score could equal the best so far."""
        return self._moves.count == 0 or score >= self._moves.items[0].score

    @nogil
    @raises
    def offer(self, start: i32, count: i32, held: i32, tiles: u64) -> None:
        """Take the word whose new tiles fill `count` gaps from `start` on, and leave `held`."""
        if count == 1 and not self._board.is_lone_anchor(start):
            return
        self._scorer.measure(start, count)
        score = self._scorer.score(tiles)
        if not self._rack.has_blank(self._rack.whole):
            self._keep(tiles, score, held)
        elif not self.can_prune or self.may_win(score):
            self._place_blanks(0, self._rack.whole, tiles, score)

    @nogil
    @raises
    def _place_blanks(self, first: i32, held: i32, tiles: u64, score: i64) -> None:
        """Keep the word once for each choice of which tiles from the `first` on are blanks."""
        count = self._scorer.count
        for n in range(first, count):
            letter = tile_at(tiles, n, count)
            if self._rack.has_blank(held):
                left, lost = held - self._rack.one[BLANK], self._scorer.share(n, letter)
                self._place_blanks(n + 1, left, with_blank_at(tiles, n, count), score - lost)
            if not self._rack.has_real(held, letter):
                return
            held -= self._rack.one[letter]
        self._keep(tiles, score, held)

    @inline
    @raises
    def _keep(self, tiles: u64, score: i64, held: i32) -> None:
        spent = self._rack.whole - held
        move = CodedMove(self._scorer.gaps[0], self._scorer.count, spent, tiles, score)
        if self._only_best:
            if not self._beats_best(move):
                return
            self._moves.count = 0
        self._moves.add(move)

    @inline
    def _equity_of(self, move: CodedMove) -> i64:
        return move.score * self._unit + self._leaves[self._rack.whole - move.spent]

    @inline
    def _beats_best(self, move: CodedMove) -> bool:
        if self._moves.count == 0 or move.score > self._moves.items[0].score:
            return True
        return move.score == self._moves.items[0].score and wins_tie(move, self._moves.items[0])

    @nogil
    @raises
    def add_exchanges(self, most_thrown: i32) -> None:
        for part in range(self._rack.whole, 0, -1):
            if self._rack.sizes[part] <= most_thrown:
                self._moves.add(self._rack.exchange_of(part))

    @nogil
    @raises
    def hand_over(self, ranked: MoveList) -> None:
        """Fill a list with the moves in order, led by the one that would be kept as the best."""
        count, moves = self._moves.count, self._moves.items
        self._ranking.clear()
        self._ranking.reserve(count)
        for n in range(count):
            self._ranking.codes[n], self._ranking.scores[n] = n, self._equity_of(moves[n])
        self._ranking.count = count
        self._ranking.rank()
        ranked.reserve(count)
        for n in range(count):
            ranked.items[n] = moves[self._ranking.codes[n]]
        ranked.count = count
        for n in range(1, count):
            if self._ranking.scores[n] < self._ranking.scores[0]:
                break
            if is_play(ranked.items[n]) and wins_tie(ranked.items[n], ranked.items[0]):
                ranked.items[0], ranked.items[n] = ranked.items[n], ranked.items[0]
