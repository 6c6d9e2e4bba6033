# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the worth of every leave of a rack."""

from collections.abc import Sequence
from typing import Annotated

from wordrack.base.native import (
    Ptr,
    bit,
    c_class,
    c_only,
    i32,
    i64,
    inline,
    isize,
    nogil,
    u8,
    u8s,
    whole_part,
    zeros,
)
from wordrack.board.kernel.leave_numbers import MAX_WEIGHTS, LeaveNumbers
from wordrack.board.kernel.rack_parts import MAX_PARTS, RackParts
from wordrack.board.kernel.unseen import Unseen
from wordrack.lexicon.graph.tiles import TILE_NUMBERS

NO_CORRECTION = bit(7)  # the middle of a byte's range


@c_class
class LeaveModel:
    """A leave is worth a weight for each tile, for each pair, and for its balance of vowels.

    Then comes a correction of its own, for what those cannot tell: mostly how often it will bingo.
    All that is for a draw from a full bag. Last comes how much better the unseen tiles suit it.
    """

    numbers: LeaveNumbers
    full_bag: Unseen
    _weights: Annotated[list[i64], MAX_WEIGHTS]
    _corrections: Ptr[u8]  # by leave, in steps from NO_CORRECTION
    _step: i64
    _buffer: bytes
    # By two tiles, how much more they are worth together than apart, less the first one's mean.
    _likings: Annotated[list[float], TILE_NUMBERS * TILE_NUMBERS]
    _values: Annotated[list[i64], TILE_NUMBERS]
    _stuck: i64

    def __init__(
        self,
        numbers: LeaveNumbers,
        weights: Sequence[int],
        corrections: bytes,
        step: i64,
        full_bag: Unseen,
        values: dict[int, int],
        stuck: i64,
    ) -> None:
        """All is in points. Values, and the cost of being stuck, serve once the bag is empty."""
        self.numbers, self.full_bag = numbers, full_bag
        for number in range(numbers.weight_count):
            self._weights[number] = weights[number]
        self._buffer = corrections.ljust(numbers.count, bytes([NO_CORRECTION]))
        self._corrections, self._step = u8s(self._buffer), step
        for tile in range(TILE_NUMBERS):
            self._values[tile] = values.get(tile, 0)
        self._stuck = stuck
        self._find_likings([tile for tile in range(TILE_NUMBERS) if full_bag.counts[tile]])

    def worth(self, leave: bytes) -> int:
        """Of one leave, with a full bag to draw from."""
        weights = sum([self._weights[number] for number in self.numbers.weights_of(leave)])
        return weights + self.correction(self.numbers.of_leave(leave))

    def worths(self, rack: RackParts, unseen: Unseen) -> list[int]:
        """`fill` for Python."""
        worths = zeros(i64, MAX_PARTS)
        self.fill(rack, unseen, worths)
        return [worths[part] for part in range(rack.whole + 1)]

    @c_only
    def _find_likings(self, tiles: list[int]) -> None:
        alone = {tile: self.worth(bytes([tile])) for tile in tiles}
        for tile in tiles:
            gains = {it: self.worth(bytes([tile, it])) - alone[it] for it in tiles}
            mean = sum([gains[it] * self.full_bag.counts[it] for it in tiles]) / self.full_bag.total
            for other in tiles:
                self._likings[tile * TILE_NUMBERS + other] = gains[other] - mean

    @nogil
    def fill(self, rack: RackParts, unseen: Unseen, worths: Ptr[i64]) -> None:
        """Write the worth of keeping each part of the rack."""
        if not unseen.in_bag:
            self._fill_for_endgame(rack, unseen, worths)
            return
        leaves = zeros(i32, MAX_PARTS)
        self.numbers.fill(rack, leaves)
        self.add_up_weights(rack, worths)
        for part in range(1, rack.whole + 1):
            worths[part] += self.correction(leaves[part])
        if unseen.total:
            self._add_likings(rack, unseen, worths)

    @nogil
    def _fill_for_endgame(self, rack: RackParts, unseen: Unseen, worths: Ptr[i64]) -> None:
        """Going out wins the other rack twice over, and every tile kept may be lost likewise."""
        worths[0] = -self._stuck
        for n in range(rack.size):
            tile = rack.tiles[n]
            for part in range(rack.starts[n], rack.starts[n + 1]):
                worths[part] = worths[part - rack.one[tile]] - 2 * self._values[tile]
        worths[0] = 0
        for other in range(TILE_NUMBERS):
            worths[0] += 2 * unseen.counts[other] * self._values[other]

    @nogil
    def _add_likings(self, rack: RackParts, unseen: Unseen, worths: Ptr[i64]) -> None:
        """Each tile that is drawn brings the kept ones' mean liking for an unseen tile."""
        likings = zeros(i64, MAX_PARTS)
        for n in range(rack.size):
            tile = rack.tiles[n]
            total: float = 0
            for other in range(TILE_NUMBERS):
                total += unseen.counts[other] * self._likings[tile * TILE_NUMBERS + other]
            liking = whole_part(total / unseen.total)
            for part in range(rack.starts[n], rack.starts[n + 1]):
                likings[part] = likings[part - rack.one[tile]] + liking
                worths[part] += likings[part] * min(rack.size - rack.sizes[part], unseen.in_bag)

    @inline
    def correction(self, leave: i32) -> i64:
        steps: i64 = self._corrections[leave]
        return (steps - NO_CORRECTION) * self._step

    @nogil
    def add_up_weights(self, rack: RackParts, worths: Ptr[i64]) -> None:
        """Write what the weights alone make of each part."""
        balances = zeros(u8, MAX_PARTS)
        worths[0] = 0
        for n in range(rack.size):
            start: isize = rack.starts[n]
            one: isize = rack.one[rack.tiles[n]]
            balance = self.numbers.balance_of(rack.tiles[n])
            self._write_gains(rack, n, worths)
            for part in range(start, start + one):
                worths[part] += worths[part - one]
                balances[part] = balances[part - one] + balance
        for part in range(1, rack.whole + 1):
            worths[part] += self._weights[self.numbers.of_balance(balances[part])]

    @inline
    def _write_gains(self, rack: RackParts, n: i32, worths: Ptr[i64]) -> None:
        """For each part that ends with the nth tile, write what that tile adds to the others."""
        tile = rack.tiles[n]
        start: isize = rack.starts[n]
        copies = start // rack.one[tile] - 1  # before this one
        repeats = copies * self._weights[self.numbers.of_pair(tile, tile)]
        worths[start] = self._weights[self.numbers.of_tile(tile)] + repeats
        for other in range(n - copies):
            pair = self._weights[self.numbers.of_pair(rack.tiles[other], tile)]
            first: isize = start + rack.starts[other]
            one: isize = rack.one[rack.tiles[other]]
            for part in range(first, first + one):
                worths[part] = worths[part - one] + pair
