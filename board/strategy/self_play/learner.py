# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the worth of leaves, from the equity of the turns that followed them."""

from array import array
from collections.abc import Sequence
from typing import Annotated

from wordrack.base.limits import MAX_BOARD_RACK
from wordrack.base.native import (
    Ptr,
    bit,
    c_class,
    floats,
    i32,
    i64,
    inline,
    lowest,
    nogil,
    u8,
    u8s,
    whole_part,
    zeros,
)
from wordrack.board.kernel.codes import tile_at
from wordrack.board.kernel.leave_model import NO_CORRECTION, LeaveModel
from wordrack.board.kernel.leave_numbers import MOST_IN_A_LEAVE, NOTHING, LeaveNumbers
from wordrack.board.kernel.rack_parts import MAX_PARTS, RackParts
from wordrack.board.kernel.ruleset import Ruleset
from wordrack.board.playouts.deal import PLAYERS
from wordrack.board.playouts.games import GameLog, Outset
from wordrack.board.strategy.self_play.regression import Regression
from wordrack.lexicon.graph.tiles import without_lowest

BASELINES = MAX_BOARD_RACK + 1  # one for each number of tiles drawn
_STEPS_IN_LUCK = 64  # which makes a step about a quarter of a point of Scrabble
_TOP_CORRECTION = 2 * NO_CORRECTION - 1


@c_class
class Learner:
    """A turn's equity is taken as a baseline, plus the worth of the leave before it, plus luck.

    The draw is random, so the turn tells as fairly of that leave with any part of the draw. That
    makes dozens of lessons from one turn, and many about leaves that nobody would choose.

    A long play opens the board for both sides alike, which is no merit of its leave. So there is a
    baseline for each number of tiles drawn. The players' first turns teach nothing.
    """

    regression: Regression  # of the weights, and after them the baselines
    _numbers: LeaveNumbers
    _rack: RackParts
    _rack_size: i32

    # By leave:
    _lessons: Ptr[float]  # how many
    _misses: Ptr[float]  # the sum of what the weights fell short by
    _buffers: "list[array[float]]"

    _turns: i64
    _luck: float  # the sum of how far each was from what its leave had promised

    # Of the turn that is being studied:
    _leaves: Annotated[list[i32], MAX_PARTS]  # by part
    _worths: Annotated[list[i64], MAX_PARTS]
    _parts: Annotated[list[i32], MAX_PARTS]  # by a set of the drawn tiles, they and the kept ones

    def __init__(self, ruleset: Ruleset, numbers: LeaveNumbers) -> None:
        self.regression = Regression(numbers.weight_count + BASELINES)
        self._numbers = numbers
        self._rack, self._rack_size = RackParts(ruleset), ruleset.rack_size
        self._buffers = [array("d", [0]) * numbers.count, array("d", [0]) * numbers.count]
        self._lessons, self._misses = floats(self._buffers[0]), floats(self._buffers[1])

    def fade(self, share: float) -> None:
        """Let all the games so far count for only a share of what they did."""
        self.regression.fade(share)
        for leave in range(self._numbers.count):
            self._lessons[leave] *= share
            self._misses[leave] *= share

    def regress(self, games: list[GameLog]) -> None:
        """Give the regression each leave, as it was and then with each tile drawn but the last."""
        game: GameLog
        for game in games:
            for turn in range(PLAYERS, game.turn_count):
                self._regress_turn(game.outsets[turn], game.equities[turn])

    def note_misses(self, games: list[GameLog], model: LeaveModel, bases: Sequence[int]) -> None:
        """Compare each leave, with every part of the draw, to the model's weights."""
        game: GameLog
        for game in games:
            for turn in range(PLAYERS, game.turn_count):
                base: i64 = bases[game.outsets[turn].drawn_count]
                self._note_turn(game.outsets[turn], game.equities[turn] - base, model)

    def step(self) -> int:
        """The unit of the corrections, in proportion to how much luck a turn has."""
        return max(round(self._luck / max(self._turns, 1) / _STEPS_IN_LUCK), 1)

    def corrections(self, step: float, guess: LeaveModel, trust: float) -> bytes:
        """Each leave's mean miss, where the guess's correction counts as so many lessons."""
        buffer = bytearray(self._numbers.count)
        steps = u8s(buffer)
        for leave in range(self._numbers.count):
            total = self._misses[leave] + trust * guess.correction(leave)
            steps[leave] = _as_byte(total / (self._lessons[leave] + trust) / step)
        steps[NOTHING] = NO_CORRECTION
        return bytes(buffer)

    @nogil
    def _regress_turn(self, outset: Outset, equity: i64) -> None:
        leave = zeros(u8, MAX_BOARD_RACK)
        terms = zeros(i32, MOST_IN_A_LEAVE + 1)
        part = self._hold(outset)
        for n in range(outset.drawn_count):
            run, size = self._rack.run_of(part), self._rack.sizes[part]
            for place in range(size):
                leave[place] = tile_at(run, size - 1 - place, size)
            count = self._numbers.list_weights(leave, size, terms)
            terms[count] = self._numbers.weight_count + outset.drawn_count
            self.regression.add(terms, count + 1, equity)
            part += self._drawn(outset, n)

    @nogil
    def _note_turn(self, outset: Outset, gain: i64, model: LeaveModel) -> None:
        self._parts[0] = self._hold(outset)
        self._numbers.fill(self._rack, self._leaves)
        model.add_up_weights(self._rack, self._worths)
        miss = gain - self._worths[self._parts[0]]
        self._turns += 1
        self._luck += max(miss, -miss)
        for drawn in range(bit(outset.drawn_count)):
            if drawn:
                fewer = self._parts[without_lowest(drawn)]
                self._parts[drawn] = fewer + self._drawn(outset, lowest(drawn))
            part = self._parts[drawn]
            self._lessons[self._leaves[part]] += 1
            self._misses[self._leaves[part]] += gain - self._worths[part]

    @inline
    def _hold(self, outset: Outset) -> i32:
        """Take up the rack, which is full, and return the part of it that had been kept."""
        tiles = zeros(u8, MAX_BOARD_RACK)
        for n in range(self._rack_size):
            tiles[n] = tile_at(outset.rack, n, self._rack_size)
        self._rack.hold(tiles, self._rack_size)
        kept = self._rack.whole
        for n in range(outset.drawn_count):
            kept -= self._drawn(outset, n)
        return kept

    @inline
    def _drawn(self, outset: Outset, n: i32) -> i32:
        """The nth tile of the draw, as a part."""
        return self._rack.one[tile_at(outset.drawn, n, outset.drawn_count)]


@inline
def _as_byte(steps: float) -> i32:
    """Rounded, and within a correction's range."""
    return whole_part(min(max(steps + NO_CORRECTION + 0.5, 0), _TOP_CORRECTION))
