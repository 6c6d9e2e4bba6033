# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the worth of every leave of a rack."""

from collections.abc import Callable
from typing import Annotated

from wordrack.base.limits import MAX_BOARD_RACK
from wordrack.base.native import Ptr, c_class, i32, i64, inline, isize, nogil, u8, u64, zeros
from wordrack.board.kernel.rack_parts import MAX_PARTS, RackParts
from wordrack.lexicon.graph.tiles import BLANK, TILE_NUMBERS, has_tile

_COUNTS = MAX_BOARD_RACK + 1  # of vowels or of consonants, from none to a whole rack
_VOWEL = _COUNTS  # a balance is the sum of these for its tiles
_CONSONANT = 1

assert _COUNTS * _COUNTS <= 256, "a balance is a u8"


@c_class
class LeaveModel:
    """A leave is worth a weight for each tile, for each pair, and for its balance of vowels."""

    _singles: Annotated[list[i64], TILE_NUMBERS]
    _pairs: Annotated[list[i64], TILE_NUMBERS * TILE_NUMBERS]
    _balances: Annotated[list[i64], _COUNTS * _COUNTS]
    _vowels: u64
    _values: Annotated[list[i64], TILE_NUMBERS]
    _stuck: i64

    def __init__(
        self,
        singles: dict[int, int],
        pairs: dict[tuple[int, int], int],
        balance: Callable[[int, int], int],
        vowels: u64,
        values: dict[int, int],
        stuck: i64,
    ) -> None:
        """Take the weights in points. `balance` is given a count of vowels and of consonants.

        The tiles' values, and the cost of being stuck with any, serve once the bag is empty.
        """
        for tile in range(TILE_NUMBERS):
            self._singles[tile] = singles.get(tile, 0)
            self._values[tile] = values.get(tile, 0)
            for lower in range(tile + 1):
                self._pairs[tile * TILE_NUMBERS + lower] = pairs.get((lower, tile), 0)
        for both in range(_COUNTS * _COUNTS):
            self._balances[both] = balance(both // _VOWEL, both % _VOWEL)
        self._vowels = vowels
        self._stuck = stuck

    def worths(self, rack: RackParts, other_rack: bytes | None = None) -> list[int]:
        """`fill` for Python. The other rack is given if the bag is empty."""
        if max(other_rack or [0]) > BLANK:
            raise ValueError("not a rack")
        worths = zeros(i64, MAX_PARTS)
        if other_rack is None:
            self.fill(rack, worths)
        else:
            other_value = sum([self._values[tile] for tile in other_rack])
            self.fill_for_endgame(rack, other_value, worths)
        return [worths[part] for part in range(rack.whole + 1)]

    @nogil
    def fill_for_endgame(self, rack: RackParts, other_value: i64, worths: Ptr[i64]) -> None:
        """Going out wins the other rack twice over, and every tile kept may be lost likewise."""
        worths[0] = -self._stuck
        for n in range(rack.size):
            tile = rack.tiles[n]
            for part in range(rack.starts[n], rack.starts[n + 1]):
                worths[part] = worths[part - rack.one[tile]] - 2 * self._values[tile]
        worths[0] = 2 * other_value

    @nogil
    def fill(self, rack: RackParts, worths: Ptr[i64]) -> None:
        """Write the worth of keeping each part of the rack."""
        balances = zeros(u8, MAX_PARTS)
        worths[0] = 0
        for n in range(rack.size):
            start: isize = rack.starts[n]
            one: isize = rack.one[rack.tiles[n]]
            balance = self._balance_of(rack.tiles[n])
            self._write_gains(rack, n, worths)
            for part in range(start, start + one):
                worths[part] += worths[part - one]
                balances[part] = balances[part - one] + balance
        for part in range(rack.whole + 1):
            worths[part] += self._balances[balances[part]]

    @inline
    def _write_gains(self, rack: RackParts, n: i32, worths: Ptr[i64]) -> None:
        """For each part that ends with the nth tile, write what that tile adds to the others."""
        tile = rack.tiles[n]
        start: isize = rack.starts[n]
        copies = start // rack.one[tile] - 1  # before this one
        worths[start] = self._singles[tile] + copies * self._pairs[tile * TILE_NUMBERS + tile]
        for other in range(n - copies):
            pair = self._pairs[tile * TILE_NUMBERS + rack.tiles[other]]
            first: isize = start + rack.starts[other]
            one: isize = rack.one[rack.tiles[other]]
            for part in range(first, first + one):
                worths[part] = worths[part - one] + pair

    @inline
    def _balance_of(self, tile: i32) -> i32:
        if tile == BLANK:
            return 0
        return _VOWEL if has_tile(self._vowels, tile) else _CONSONANT
