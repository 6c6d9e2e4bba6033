# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the search for moves, through the DAWG and along the lines."""

from wordrack.base.native import Ptr, bit, c_class, i32, inline, lowest, nogil, raises, u8, u64
from wordrack.board.kernel.codes import EMPTY, NO_TILES, letter_of, with_tile
from wordrack.board.kernel.ruleset import Scoring
from wordrack.board.movegen.keeper import Keeper
from wordrack.board.movegen.lines import Lines
from wordrack.board.movegen.prefixes import BATCH, Prefixes
from wordrack.board.movegen.rack import Rack
from wordrack.board.movegen.shadows import Spans
from wordrack.lexicon.graph.dawg import Dawg
from wordrack.lexicon.graph.slots import NO_SLOT, ROOT, WORD_END, ends_word
from wordrack.lexicon.graph.tiles import without_lowest


@c_class
class MoveSearch:
    """The working memory of one thread, which serves for position after position.

    A move in the making is the `count` new `tiles` so far, the DAWG's `slot` for its word so far,
    and the part of the rack that is still `held`.
    """

    keeper: Keeper
    _dawg: Dawg
    _scoring: Scoring
    _rack: Rack
    _lines: Lines
    _prefixes: Prefixes
    _spans: Spans
    _bingos_only: bool

    def __init__(self, dawg: Dawg, scoring: Scoring) -> None:
        self._dawg = dawg
        self._scoring = scoring
        self._rack = Rack()
        self._lines = Lines(dawg, scoring, self._rack)
        self._prefixes = Prefixes(dawg, self._rack)
        self._spans = Spans(scoring, self._rack, self._lines)
        self.keeper = Keeper(scoring, self._rack, self._lines)

    @nogil
    @raises
    def run(self, squares: Ptr[u8], sorted_rack: Ptr[u8], rack_size: i32) -> None:
        """Offer the keeper every move that it might want."""
        self._rack.hold(sorted_rack, rack_size, self._scoring)
        self._prefixes.find()
        self._lines.read(squares)
        if self.keeper.can_prune:
            self._play_best_spans()
        else:
            self._play_all_anchors()
        self.keeper.rank()

    @nogil
    @raises
    def _play_all_anchors(self) -> None:
        self._bingos_only = False
        for n in range(self._lines.anchor_count):
            self._play_anchor(self._lines.anchors[n], 1, self._lines.rooms[n])

    @nogil
    @raises
    def _play_best_spans(self) -> None:
        """Try the highest ceilings first: a high score found early saves a fifth of the time."""
        self._spans.find()
        for rank in range(self._spans.count):
            if not self.keeper.may_win(self._spans.ceiling_at(rank)):
                break
            span = self._spans.span_at(rank)
            lead = self._spans.leads[span]
            self._bingos_only = self._spans.is_bingo[span] != 0
            self._play_anchor(self._spans.anchors[span], lead, lead)

    @nogil
    @raises
    def _play_anchor(self, anchor: i32, fewest: i32, most: i32) -> None:
        """Try the moves that have from `fewest` to `most` new tiles up to and on the anchor."""
        if self._lines.has_tile_before(anchor):
            slot = self._lines.follow_after(anchor - 1, ROOT)
            if slot != NO_SLOT:
                self._extend(anchor, slot, self._rack.whole, 0, NO_TILES)
        else:
            self._play_prefixes(anchor, fewest, most)

    @nogil
    @raises
    def _play_prefixes(self, gap: i32, fewest: i32, most: i32) -> None:
        """Try the prefixes of so many tiles whose last one may stand in this gap."""
        allowed, wanted = self._lines.allowed[gap], self._wanted_after(gap)
        tiles, slots = self._prefixes.grouped.tiles, self._prefixes.grouped.slots
        lefts, lengths = self._prefixes.grouped.lefts, self._prefixes.grouped.lengths
        start, end = self._prefixes.start_of(fewest), self._prefixes.start_of(most + 1)
        while start < end:
            for pick in range(self._prefixes.pick(start, min(start + BATCH, end), allowed, wanted)):
                n = self._prefixes.picks[pick]
                self._go_on(gap, slots[n], lefts[n], lengths[n], tiles[n])
            start += BATCH

    @inline
    def _wanted_after(self, gap: i32) -> u64:
        """The ways in which a word can end or go on after this gap, as a mask of the DAWG's."""
        old_tile = self._lines.tile_after(gap)
        if old_tile == EMPTY:
            return WORD_END | self._lines.allowed[gap + 1]
        return bit(letter_of(old_tile))

    @nogil
    @raises
    def _extend(self, gap: i32, slot: i32, held: i32, count: i32, tiles: u64) -> None:
        """Try each letter that fits this gap."""
        todo = self._fitting(gap, slot, held)
        while todo:
            letter = lowest(todo)
            todo = without_lowest(todo)
            child = self._dawg.bases[slot] + letter
            left = self._rack.without(held, letter)
            self._go_on(gap, child, left, count + 1, with_tile(tiles, letter))

    @inline
    @raises
    def _go_on(self, gap: i32, slot: i32, held: i32, count: i32, tiles: u64) -> None:
        """With a tile in this gap, play through the old tiles after it."""
        if self._bingos_only and not self._may_use_all(slot, held):
            return
        slot = self._lines.follow_after(gap, slot)
        if slot == NO_SLOT:
            return
        if ends_word(self._dawg.masks[slot]) and not (self._bingos_only and held):
            self.keeper.offer(gap + 1 - count, count, held, tiles)
        if self._fitting(gap + 1, slot, held):
            self._extend(gap + 1, slot, held, count, tiles)

    @inline
    def _fitting(self, gap: i32, slot: i32, held: i32) -> u64:
        """The letters that the word, the cross word and the rack all allow in a gap."""
        return self._dawg.masks[slot] & self._lines.allowed[gap] & self._rack.playable[held]

    @inline
    def _may_use_all(self, slot: i32, held: i32) -> bool:
        """Whether some word below the slot might take all the tiles that are held."""
        return self._rack.real_letters(held) & ~self._dawg.reach[slot] == 0
