# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: one player's moves in a line, found once for each way that the line can look."""

from typing import Annotated

from wordrack.base.errors import InputError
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
    u64,
)
from wordrack.board.endgame.gains import MAX_GAIN
from wordrack.board.kernel.codes import NO_TILES, PLAYED_BLANK, CodedMove, with_tile
from wordrack.board.kernel.hashes import mixed
from wordrack.board.kernel.live_board import LiveBoard
from wordrack.board.kernel.move_list import MoveList
from wordrack.board.kernel.places import crossing, place_at
from wordrack.board.kernel.rack_parts import RackParts
from wordrack.board.kernel.scorer import Scorer
from wordrack.lexicon.graph.dawg import Dawg
from wordrack.lexicon.graph.slots import NO_SLOT, ends_word
from wordrack.lexicon.graph.tiles import BLANK, without_lowest

_REMEMBERED_LINES = bit(16)
_REMEMBERED_MOVES = bit(20)  # about: when there are more, all are forgotten
_MEMO_WORDS = 2  # a line's key, and the range of its moves
_RANGE_SHIFT = 32


@c_class
class LineMoves:
    _dawg: Dawg
    _board: LiveBoard
    _rack: RackParts
    _scorer: Scorer

    _found: MoveList  # line after line
    _memos: Annotated[list[u64], _REMEMBERED_LINES * _MEMO_WORDS]
    _era: u64  # in every key, so that changing it forgets them all

    # Of the line that is being searched:
    _held: i32
    _first: i32  # the place of the first new tile
    _anchor: i32  # the place that a move must reach

    def __init__(self, board: LiveBoard, rack: RackParts) -> None:
        self._dawg = board.ruleset.dawg
        self._board = board
        self._rack = rack
        self._scorer = Scorer(board)
        self._found = MoveList()

    @nogil
    @raises
    def add_moves(self, line: i32, tiles_key: u64, held: i32, moves: MoveList) -> None:
        """Add the moves that a part has in a line, given a hash of the line's and rack's tiles."""
        if self._rack.sizes[held] == 1:
            self._add_last_tile(line, held, moves)
        elif self._board.anchors(line):
            self._add_remembered(line, tiles_key, held, moves)

    @inline
    @raises
    def _add_last_tile(self, line: i32, held: i32, moves: MoveList) -> None:
        """The cross-checks say where one tile can go."""
        anchors = self._board.lone_anchors(line)
        blank: u64 = PLAYED_BLANK if self._rack.has_blank(held) else 0
        while anchors:
            anchor = place_at(line, lowest(anchors))
            anchors = without_lowest(anchors)
            letters = self._board.allowed[anchor] & self._board.allowed[crossing(anchor)]
            letters &= self._rack.playable[held]
            while letters:
                gain = self._gain(self._scorer.lone_score(anchor, self._rack.values[held]), held)
                moves.add(CodedMove(anchor, 1, held, blank | lowest(letters), gain))
                letters = without_lowest(letters)

    @inline
    @raises
    def _add_remembered(self, line: i32, tiles_key: u64, held: i32, moves: MoveList) -> None:
        if self._found.count > _REMEMBERED_MOVES:
            self._found.count = 0
            self._era += 1
        key = self._key(line, tiles_key, held)
        memo: isize = (key & (_REMEMBERED_LINES - 1)) * _MEMO_WORDS
        if self._memos[memo] != key:
            before: u64 = self._found.count
            self._search(line, held)
            self._memos[memo] = key
            self._memos[memo + 1] = before << _RANGE_SHIFT | self._found.count
        start: isize = self._memos[memo + 1] >> _RANGE_SHIFT
        end: isize = self._memos[memo + 1] & (bit(_RANGE_SHIFT) - 1)
        moves.reserve(end - start)
        theirs, mine = moves.items, self._found.items
        shift: isize = moves.count - start
        for n in range(start, end):
            theirs[n + shift] = mine[n]
        moves.count = end + shift

    @inline
    def _key(self, line: i32, tiles_key: u64, held: i32) -> u64:
        """A hash of all that the moves depend on. Letters that are not held make no difference."""
        key = mixed(mixed(mixed(tiles_key, self._board.anchors(line)), self._era), held)
        crossed = self._board.crossed(line)
        key = mixed(mixed(key, line), crossed)
        while crossed:
            place = place_at(line, lowest(crossed))
            crossed = without_lowest(crossed)
            letters = self._board.allowed[place] & self._rack.playable[held]
            cross_score = self._board.cross_scores[place] if letters else 0
            key = mixed(key, mixed(mixed(letters, 0), cross_score))  # whose steps need not wait
        return key

    @nogil
    @raises
    def _search(self, line: i32, held: i32) -> None:
        """Start from each gap that is within reach of an anchor, and after the one before."""
        self._held = held
        anchors, last = self._board.anchors(line), place_at(line, 0)
        while anchors:
            anchor = self._anchor = place_at(line, lowest(anchors))
            anchors = without_lowest(anchors)
            if self._board.allowed[anchor] & self._rack.playable[held]:
                room = min(self._board.room_before(anchor, last), self._rack.sizes[held])
                for first in range(anchor + 1 - room, anchor + 1):
                    slot, self._first = self._board.slot_before(first), first
                    if slot != NO_SLOT:
                        self._extend(first, slot, held, NO_TILES)
            last = anchor

    @nogil
    @raises
    def _extend(self, gap: i32, slot: i32, held: i32, tiles: u64) -> None:
        """Try each tile in a gap, after the letters that lead to a slot."""
        todo = self._dawg.masks[slot] & self._board.allowed[gap] & self._rack.playable[held]
        following = self._board.nexts[gap]
        while todo:
            letter = lowest(todo)
            todo = without_lowest(todo)
            end = self._board.follow(self._dawg.bases[slot] + letter, gap + 1)
            if end == NO_SLOT:
                continue
            if self._rack.has_real(held, letter):
                left = held - self._rack.one[letter]
                self._arrive(following, end, left, with_tile(tiles, letter))
            if self._rack.has_blank(held):
                left = held - self._rack.one[BLANK]
                self._arrive(following, end, left, with_tile(tiles, letter | PLAYED_BLANK))

    @inline
    @raises
    def _arrive(self, gap: i32, slot: i32, held: i32, tiles: u64) -> None:
        mask = self._dawg.masks[slot]
        if ends_word(mask) and gap > self._anchor:
            self._keep(self._held - held, tiles)
        if mask & self._board.allowed[gap] & self._rack.playable[held]:
            self._extend(gap, slot, held, tiles)

    @nogil
    @raises
    def _keep(self, spent: i32, tiles: u64) -> None:
        first, count = self._first, self._rack.sizes[spent]
        if count > 1 or self._board.is_lone_anchor(first):
            self._scorer.measure(first, count)
            gain = self._gain(self._scorer.score(tiles), spent)
            self._found.add(CodedMove(first, count, spent, tiles, gain))

    @inline
    @raises
    def _gain(self, score: i64, spent: i32) -> i64:
        gain = score + 2 * self._rack.values[spent]
        if not -MAX_GAIN < gain < MAX_GAIN:
            _refuse_the_values()
        return gain


@nogil
@raises
def _refuse_the_values() -> None:
    with gil:
        raise InputError("these values on this board add up to more than can be counted")
