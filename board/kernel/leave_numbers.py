# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: a number for each leave, and for each weight that a leave's worth is made of."""

from math import comb
from typing import Annotated

from wordrack.base.limits import MAX_BOARD_RACK
from wordrack.base.native import Ptr, bit, c_class, i32, inline, isize, nogil, u8, u8s, u64, zeros
from wordrack.board.kernel.rack_parts import RackParts
from wordrack.lexicon.graph.tiles import BLANK, TILE_NUMBERS, has_tile

NOTHING = 0  # the number of the empty leave, and of any that is too long to have its own
_MOST_LEAVES = bit(22)

COUNTS = MAX_BOARD_RACK + 1  # of vowels or of consonants, from none to a whole rack
VOWEL = COUNTS  # a balance is the sum of these for its tiles
CONSONANT = 1
BALANCES = COUNTS * COUNTS
MAX_WEIGHTS = (TILE_NUMBERS + 2) * (TILE_NUMBERS + 1) // 2 + BALANCES
MOST_IN_A_LEAVE = MAX_BOARD_RACK * (MAX_BOARD_RACK + 1) // 2 + 1  # of the weights

assert BALANCES <= 256, "a balance is a u8"


@c_class
class LeaveNumbers:
    """Leaves are numbered without gaps, the shortest first: the combinatorial number system.

    So a tile or a pair has a small number, which serves for its weight too. Those of the balances
    of vowels and consonants come next.
    """

    count: isize  # of the leaves that have numbers
    weight_count: i32
    _longest: i32
    _first_balance: i32
    _vowels: u64
    # By a leave's size and its highest tile, what that tile adds to the number of the others.
    _steps: Annotated[list[i32], (MAX_BOARD_RACK + 1) * TILE_NUMBERS]

    def __init__(self, letter_count: int, vowels: u64, rack_size: int) -> None:
        tiles = [*range(letter_count), BLANK]
        kinds = len(tiles)
        self._longest = max([n for n in range(rack_size) if comb(kinds + n, n) <= _MOST_LEAVES])
        self.count = comb(kinds + self._longest, kinds)
        self._first_balance = comb(kinds + 2, 2)
        self.weight_count = self._first_balance + BALANCES
        self._vowels = vowels
        for size in range(1, max(self._longest, 2) + 1):
            shorter = comb(kinds + size - 2, size - 1)  # leaves with one tile fewer
            for kind, tile in enumerate(tiles):
                self._steps[size * TILE_NUMBERS + tile] = shorter + comb(kind + size - 1, size)

    def of_leave(self, leave: bytes) -> int:
        tiles = _sorted_leave(leave)
        steps = [self._steps[size * TILE_NUMBERS + tile] for size, tile in enumerate(tiles, 1)]
        return sum(steps) if len(tiles) <= self._longest else NOTHING

    def weights_of(self, leave: bytes) -> list[int]:
        """`list_weights` for Python."""
        tiles = _sorted_leave(leave)
        weights = zeros(i32, MOST_IN_A_LEAVE)
        return [weights[n] for n in range(self.list_weights(u8s(tiles), len(tiles), weights))]

    @nogil
    def list_weights(self, leave: Ptr[u8], size: i32, weights: Ptr[i32]) -> i32:
        """Write those that add up to a sorted leave's worth, and say how many.

        They are each tile's, followed by its pairs with the tiles before it, and last the balance.
        """
        count: i32 = 0
        balance: i32 = 0
        for high in range(size):
            balance += self.balance_of(leave[high])
            weights[count] = self.of_tile(leave[high])
            for low in range(high):
                weights[count + 1 + low] = self.of_pair(leave[low], leave[high])
            count += 1 + high
        weights[count] = self.of_balance(balance)
        return count + (size > 0)

    @inline
    def of_tile(self, tile: i32) -> i32:
        return self._steps[TILE_NUMBERS + tile]

    @inline
    def of_pair(self, low: i32, high: i32) -> i32:
        return self.of_tile(low) + self._steps[2 * TILE_NUMBERS + high]

    @inline
    def of_balance(self, balance: i32) -> i32:
        return self._first_balance + balance

    @inline
    def balance_of(self, tile: i32) -> i32:
        if tile == BLANK:
            return 0
        return VOWEL if has_tile(self._vowels, tile) else CONSONANT

    @nogil
    def fill(self, rack: RackParts, numbers: Ptr[i32]) -> None:
        """Write the number of each part of the rack."""
        numbers[0] = NOTHING
        for n in range(rack.size):
            tile = rack.tiles[n]
            one: isize = rack.one[tile]
            for part in range(rack.starts[n], rack.starts[n + 1]):
                size = rack.sizes[part]
                number = numbers[part - one] + self._steps[size * TILE_NUMBERS + tile]
                numbers[part] = number if size <= self._longest else NOTHING


def _sorted_leave(tiles: bytes) -> bytes:
    if len(tiles) > MAX_BOARD_RACK or max(tiles or [0]) > BLANK:
        raise ValueError("not a leave")
    return bytes(sorted(tiles))
