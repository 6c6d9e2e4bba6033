# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the search for moves, through the DAWG and along the lines."""

from wordrack.base.native import Ptr, bit, c_class, i32, inline, lowest, nogil, raises, u8, u64
from wordrack.board.kernel.codes import EMPTY, NO_TILES, letter_of, with_tile
from wordrack.board.kernel.live_board import LiveBoard
from wordrack.board.kernel.places import place_at
from wordrack.board.kernel.rack_parts import RackParts
from wordrack.board.kernel.ruleset import Ruleset
from wordrack.board.movegen.keeper import Keeper
from wordrack.board.movegen.prefixes import BATCH, Prefixes
from wordrack.board.movegen.shadows import Shadows
from wordrack.lexicon.graph.dawg import Dawg
from wordrack.lexicon.graph.slots import NO_SLOT, WORD_END, ends_word
from wordrack.lexicon.graph.tiles import without_lowest


@c_class
class MoveSearch:
    """The working memory of one thread, which serves for position after position.

    A move in the making is the `count` new `tiles` so far, the DAWG's `slot` for its word so far,
    and the part of the rack that is still `held`.
    """

    keeper: Keeper
    _dawg: Dawg
    _board: LiveBoard
    _rack: RackParts
    _prefixes: Prefixes
    _shadows: Shadows
    _start: i32  # of the move in the making
    _bingos_only: bool

    def __init__(self, ruleset: Ruleset) -> None:
        self._dawg = ruleset.dawg
        self._board = LiveBoard(ruleset)
        self._rack = RackParts(ruleset)
        self._prefixes = Prefixes(ruleset.dawg, self._rack)
        self._shadows = Shadows(self._board, self._rack)
        self.keeper = Keeper(self._board, self._rack)

    @nogil
    @raises
    def run(self, squares: Ptr[u8], sorted_rack: Ptr[u8], rack_size: i32) -> None:
        """Offer the keeper every move that it might want."""
        self._rack.hold(sorted_rack, rack_size)
        self._prefixes.find()
        self._board.read(squares, self._rack.playable[self._rack.whole])
        if self.keeper.can_prune:
            self._play_best_shadows()
        else:
            self._play_all_lines()

    @nogil
    @raises
    def _play_all_lines(self) -> None:
        self._bingos_only = False
        lines = self._board.ruleset.lines
        while lines:
            line = lowest(lines)
            lines = without_lowest(lines)
            anchors = self._board.anchors(line)
            last = place_at(line, 0)
            while anchors:
                anchor = place_at(line, lowest(anchors))
                anchors = without_lowest(anchors)
                room = min(self._board.room_before(anchor, last), self._rack.size)
                self._play_anchor(anchor, 1, room)
                last = anchor

    @nogil
    @raises
    def _play_best_shadows(self) -> None:
        """Try the highest ceilings first: a high score found early saves a fifth of the time."""
        self._shadows.cast()
        for rank in range(self._shadows.count):
            if not self.keeper.may_win(self._shadows.ceiling_at(rank)):
                break
            shadow = self._shadows.shadow_at(rank)
            lead = self._shadows.leads[shadow]
            self._bingos_only = self._shadows.is_bingo[shadow] != 0
            self._play_anchor(self._shadows.anchors[shadow], lead, lead)

    @nogil
    @raises
    def _play_anchor(self, anchor: i32, fewest: i32, most: i32) -> None:
        """Try the moves that have from `fewest` to `most` new tiles up to and on the anchor."""
        if not self._board.allowed[anchor]:
            return
        if self._board.tiles[anchor - 1] == EMPTY:
            self._play_prefixes(anchor, fewest, most)
        else:
            slot = self._board.slot_before(anchor)
            if slot != NO_SLOT:
                self._start = anchor
                self._extend(anchor, slot, self._rack.whole, 0, NO_TILES)

    @nogil
    @raises
    def _play_prefixes(self, gap: i32, fewest: i32, most: i32) -> None:
        """Try the prefixes of so many tiles whose last one may stand in this gap."""
        allowed, wanted = self._board.allowed[gap], self._wanted_after(gap)
        prefixes, following = self._prefixes.grouped, self._board.nexts[gap]
        start, end = self._prefixes.start_of(fewest), self._prefixes.start_of(most + 1)
        while start < end:
            for pick in range(self._prefixes.pick(start, min(start + BATCH, end), allowed, wanted)):
                it = prefixes[self._prefixes.picks[pick]]
                self._start = gap + 1 - it.length
                self._go_on(gap, following, it.slot, it.left, it.length, it.tiles)
            start += BATCH

    @inline
    def _wanted_after(self, gap: i32) -> u64:
        """The ways in which a word can end or go on after this gap, as a mask of the DAWG's."""
        old_tile = self._board.tiles[gap + 1]
        if old_tile == EMPTY:
            return WORD_END | self._board.allowed[gap + 1]
        return bit(letter_of(old_tile))

    @nogil
    @raises
    def _extend(self, gap: i32, slot: i32, held: i32, count: i32, tiles: u64) -> None:
        """Try each letter that fits this gap."""
        todo, following = self._fitting(gap, slot, held), self._board.nexts[gap]
        while todo:
            letter = lowest(todo)
            todo = without_lowest(todo)
            child = self._dawg.bases[slot] + letter
            left = self._rack.without(held, letter)
            self._go_on(gap, following, child, left, count + 1, with_tile(tiles, letter))

    @inline
    @raises
    def _go_on(
        self, gap: i32, following: i32, slot: i32, held: i32, count: i32, tiles: u64
    ) -> None:
        """With a tile in this gap, play through the old tiles up to the following one."""
        if self._bingos_only and not self._may_use_all(slot, held):
            return
        slot = self._board.follow(slot, gap + 1)
        if slot == NO_SLOT:
            return
        if ends_word(self._dawg.masks[slot]) and not (self._bingos_only and held):
            self.keeper.offer(self._start, count, held, tiles)
        if self._fitting(following, slot, held):
            self._extend(following, slot, held, count, tiles)

    @inline
    def _fitting(self, gap: i32, slot: i32, held: i32) -> u64:
        """The letters that the word, the cross word and the rack all allow in a gap."""
        return self._dawg.masks[slot] & self._board.allowed[gap] & self._rack.playable[held]

    @inline
    def _may_use_all(self, slot: i32, held: i32) -> bool:
        """Whether some word below the slot might take all the tiles that are held."""
        return self._rack.reals[held] & ~self._dawg.reach[slot] == 0
