# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: a guess at how an endgame goes on, if no move were to block or open another."""

from typing import Annotated

from wordrack.base.native import bit, c_class, count_bits, i32, i64, inline, nogil, u64
from wordrack.board.endgame.gains import INFINITY, gain_of
from wordrack.board.endgame.state import EndgameState
from wordrack.board.endgame.subparts import Subparts
from wordrack.board.kernel.places import line_of
from wordrack.board.kernel.rack_parts import PART_ROOM

_TURNS = 3  # how far each side looks ahead
_NEVER = -INFINITY
_MANY_LINES = 3  # one play often spoils two


@c_class
class Plans:
    """The most that each part of one side's rack can gain in one turn, two turns and so on."""

    held: i32
    _subparts: Subparts
    _lines: Annotated[list[u64], PART_ROOM]  # a bit for each where the part can be played
    # By turns and part:
    _most: Annotated[list[i64], (_TURNS + 1) * PART_ROOM]
    _out: Annotated[list[i64], (_TURNS + 1) * PART_ROOM]  # while going out, or about _NEVER

    def __init__(self, subparts: Subparts) -> None:
        self._subparts = subparts

    @inline
    def most(self, turns: i32, part: i32) -> i64:
        return self._most[turns * PART_ROOM + part]

    @inline
    def out(self, turns: i32, part: i32) -> i64:
        return self._out[turns * PART_ROOM + part]

    @nogil
    def read(self, game: EndgameState, hand: i32) -> None:
        """Find the best single move for each part."""
        self.held = game.held[hand]
        for n in range(self._subparts.counts[self.held]):
            part = self._subparts.nth(self.held, n)
            self._out[PART_ROOM + part] = _NEVER
            self._lines[part] = 0
        for number in range(game.starts[hand], game.ends[hand]):
            move = game.moves.items[number]
            self._out[PART_ROOM + move.spent] = max(
                self._out[PART_ROOM + move.spent], gain_of(move)
            )
            self._lines[move.spent] |= bit(line_of(move.start))

    @nogil
    def look_ahead(self) -> None:
        """Put those moves together."""
        for n in range(1, self._subparts.counts[self.held]):
            part = self._subparts.nth(self.held, n)
            for turns in range(1, _TURNS + 1):
                self._most[turns * PART_ROOM + part] = 0
                self._out[turns * PART_ROOM + part] = self.out(1, part)
            for m in range(1, self._subparts.counts[part]):
                spent = self._subparts.nth(part, m)
                if self.out(1, spent) != _NEVER:
                    self._consider(part, part - spent, self.out(1, spent))

    @inline
    def _consider(self, part: i32, left: i32, gain: i64) -> None:
        for turns in range(1, _TURNS + 1):
            entry = turns * PART_ROOM + part
            self._most[entry] = max(self._most[entry], gain + self.most(turns - 1, left))
            if turns > 1:
                self._out[entry] = max(self._out[entry], gain + self.out(turns - 1, left))

    @inline
    def is_hard_to_block(self, part: i32) -> bool:
        return count_bits(self._lines[part]) >= _MANY_LINES

    @inline
    def outlook(self, left: i32, other: "Plans") -> i64:
        """What keeping some tiles is worth, if the other side does not go out at once.

        It is a race: turn by turn, each side either goes out or lets the game go on.
        """
        theirs = other.held
        value = self.most(_TURNS, left) - other.most(_TURNS, theirs)
        for turns in range(_TURNS - 1, 0, -1):
            value = min(value, self.most(turns, left) - other.out(turns + 1, theirs))
            value = max(value, self.out(turns, left) - other.most(turns, theirs))
        return value
