# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: which moves a search has to try, and in what order."""

from typing import Annotated

from wordrack.base.native import bit, c_class, i32, i64, inline, isize, item, nogil, raises, u8, u64
from wordrack.board.endgame.gains import INFINITY, gain_of, move_key
from wordrack.board.endgame.hooks import Hooks
from wordrack.board.endgame.plans import Plans
from wordrack.board.endgame.state import EndgameState
from wordrack.board.endgame.subparts import Subparts
from wordrack.board.endgame.table import tag_of
from wordrack.board.endgame.threats import Threats
from wordrack.board.kernel.codes import CodedMove, is_play
from wordrack.board.kernel.hashes import mixed
from wordrack.board.kernel.rack_parts import PART_ROOM
from wordrack.lexicon.search.results import Results

# A move's priority is its guessed value plus these, in points of an English game. They favour the
# move that is quickest to prove over the best one, and were chosen by counting positions.
_PER_TILE = 4
_SURE_OUT = 50  # if going out next turn would reach the target, and is hard to block
_ALWAYS_SUCCEEDED = 24  # less for a mixed record
_PLAUSIBLE = 1000  # if the guess reaches the target
_FIRST = 2 * INFINITY
_LAST = -_FIRST

_RECORDS = bit(16)
_RECORD_BITS = 8
_BEST_RECORD = bit(_RECORD_BITS) - 1
_FADING_BITS = 2  # each try counts for a quarter of a record
_TWO_PASSES = 2


@c_class
class Heaps:
    """A stack of heaps of moves. Each call names where the top one starts.

    A heap beats sorting, since the first move is often the only one that is tried.
    """

    _items: Results  # the moves' numbers and priorities

    def __init__(self) -> None:
        self._items = Results(0)

    @inline
    def size(self) -> isize:
        return self._items.count

    @inline
    @raises
    def add(self, move: isize, priority: i64) -> None:
        self._items.add(move, priority)

    @nogil
    def arrange(self, start: isize) -> None:
        """Make a heap of the moves that were added."""
        for n in range(((self.size() - start) >> 1) - 1, -1, -1):
            self._sink(start, start + n)

    @inline
    def first(self, start: isize) -> isize:
        return self._items.codes[start]

    @inline
    def put_off_first(self, start: isize) -> bool:
        """Move it to the end, unless it was put off before."""
        if self._items.scores[start] == _LAST:
            return False
        self._items.scores[start] = _LAST
        self._sink(start, start)
        return True

    @inline
    def drop_first(self, start: isize) -> None:
        self._items.count -= 1
        self._items.codes[start] = self._items.codes[self.size()]
        self._items.scores[start] = self._items.scores[self.size()]
        self._sink(start, start)

    @inline
    def drop_all(self, start: isize) -> None:
        self._items.count = start

    @nogil
    def _sink(self, start: isize, hole: isize) -> None:
        moves, priorities = self._items.codes, self._items.scores
        move, priority = moves[hole], priorities[hole]
        while True:
            child: isize = 2 * hole - start + 1
            if child + 1 < self.size():
                child += priorities[child + 1] > priorities[child]
            if child >= self.size() or priorities[child] <= priority:
                break
            moves[hole], priorities[hole] = moves[child], priorities[child]
            hole = child
        moves[hole], priorities[hole] = move, priority


@c_class
class Agenda:
    """Judges moves without playing them. What it reads of a position lasts until the next."""

    heaps: Heaps
    _game: EndgameState
    _threats: Threats
    _hooks: Hooks
    _plans: tuple[Plans, ...]  # by side
    _records: Annotated[list[u8], _RECORDS]  # how often each move has reached its target of late

    # By what a move spends, what the mover can expect from then on:
    _outlooks: Annotated[list[i64], PART_ROOM]
    _next_outs: Annotated[list[i64], PART_ROOM]  # the most for going out, as the board is now
    _has_many_outs: Annotated[list[u8], PART_ROOM]
    _kept: Annotated[list[u8], PART_ROOM]  # how many tiles
    _best_reply: i64

    def __init__(self, game: EndgameState) -> None:
        self.heaps = Heaps()
        self._game = game
        self._threats = Threats(game.board)
        self._hooks = Hooks(game.board)
        self._plans = tuple([Plans(subparts) for subparts in game.subparts])

    @inline
    @raises
    def read_mover(self) -> i64:
        """Find the mover's moves, and return the most that one gains by going out."""
        hand = self._game.mover()
        self._game.update(hand)
        item(Plans, self._plans, hand & 1).read(self._game, hand)
        return item(Plans, self._plans, hand & 1).out(1, self._game.held[hand])

    @nogil
    @raises
    def read_waiter(self) -> None:
        """Then find the other side's, and weigh the two."""
        hand, side = self._game.waiter(), self._game.ply & 1
        self._game.update(hand)
        self._threats.read(self._game)
        item(Plans, self._plans, hand & 1).read(self._game, hand)
        self._weigh(
            item(Subparts, self._game.subparts, side),
            item(Plans, self._plans, side),
            item(Plans, self._plans, hand & 1),
        )

    @inline
    def _weigh(self, subparts: Subparts, mine: Plans, theirs: Plans) -> None:
        mine.look_ahead()
        theirs.look_ahead()
        self._best_reply = theirs.most(1, theirs.held)
        for n in range(subparts.counts[mine.held]):
            spent = subparts.nth(mine.held, n)
            left = mine.held - spent
            self._outlooks[spent] = mine.outlook(left, theirs)
            self._next_outs[spent] = mine.out(1, left)
            self._has_many_outs[spent] = mine.is_hard_to_block(left)
            self._kept[spent] = subparts.rack.sizes[left]

    @inline
    def useful_patience(self) -> i32:
        """After two passes the same choice comes round, so more change no position's value."""
        return min(self._game.patience[self._game.ply], _TWO_PASSES)

    @inline
    def ceiling(self, move: CodedMove, patience: i32, target: i64) -> i64:
        """What a move is worth at most. It takes no trouble to get far below the target."""
        ceiling = self._game.final_value(move, patience)
        if ceiling != INFINITY:
            return ceiling
        ceiling = gain_of(move) - self._threats.left_by(move)
        if self._game.patience_after(move, patience) == 1:
            ceiling = min(ceiling, self._game.stalled_value(move))
        if ceiling >= target and is_play(move) and self._kept[move.spent] == 1:
            ceiling = min(ceiling, self._ceiling_with_last_tile(move, target))
        return ceiling

    @inline
    def _ceiling_with_last_tile(self, move: CodedMove, target: i64) -> i64:
        """If the other side only passes, the tile goes where it can now or hooks the move."""
        gain = gain_of(move)
        known = max(gain + self._next_outs[move.spent], self._game.stalled_value(move))
        if known >= target:
            return INFINITY
        letters = self._game.letters_left(self._game.mover(), move.spent)
        value = self._game.value_left(self._game.mover(), move.spent)
        gain += 2 * value
        return max(known, gain + self._hooks.ceiling(move, letters, value, target - gain))

    @inline
    def guess(self, move: CodedMove, patience: i32, ceiling: i64) -> i64:
        if self._game.final_value(move, patience) != INFINITY:
            return ceiling
        return min(ceiling, gain_of(move) + self._outlooks[move.spent])

    @inline
    @raises
    def add(self, number: isize, move: CodedMove, guess: i64, target: i64, favourite: i32) -> None:
        """Put a move on the top heap. `favourite` is the tag of the one to try first."""
        if favourite and tag_of(move) == favourite:
            self.heaps.add(number, _FIRST)
            return
        spent = move.spent
        bonus: i64 = self._records[self._record_of(move)] * _ALWAYS_SUCCEEDED >> _RECORD_BITS
        bonus -= _PER_TILE * self._kept[spent]
        if guess >= target:
            bonus += _PLAUSIBLE
        if gain_of(move) - self._best_reply + self._next_outs[spent] >= target:
            bonus += _SURE_OUT * self._has_many_outs[spent]
        self.heaps.add(number, guess + bonus * self._game.point)

    @inline
    def record(self, move: CodedMove, has_succeeded: bool) -> None:
        entry = self._record_of(move)
        if has_succeeded:
            self._records[entry] += (_BEST_RECORD - self._records[entry]) >> _FADING_BITS
        else:
            self._records[entry] -= self._records[entry] >> _FADING_BITS

    @inline
    def _record_of(self, move: CodedMove) -> isize:
        """A move has a record for each rack that it is played from."""
        hand = self._game.mover()
        rack: u64 = 2 * self._game.held[hand] + (hand & 1)
        return mixed(mixed(move_key(move), 0), rack) & (_RECORDS - 1)
