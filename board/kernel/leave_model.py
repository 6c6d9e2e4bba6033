# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: the worth of every leave of a rack."""

from collections.abc import Callable
from typing import Annotated

from wordrack.base.limits import RACK_SIZE
from wordrack.base.native import Ptr, bit, c_class, i32, i64, inline, nogil, u8, u8s, u64, zeros
from wordrack.board.movegen.rack import RACK_PARTS
from wordrack.lexicon.graph.tiles import BLANK, TILE_NUMBERS, has_tile

_COUNTS = RACK_SIZE + 1  # of vowels or of consonants, from none to a whole rack
_VOWEL = _COUNTS  # a balance is the sum of these for its tiles
_CONSONANT = 1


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

    def worths(self, sorted_rack: bytes, other_rack: bytes | None = None) -> list[int]:
        """`fill` for Python. The other rack is given if the bag is empty."""
        size: i32 = len(sorted_rack)
        if size > RACK_SIZE or max(b"\0" + sorted_rack + (other_rack or b"")) > BLANK:
            raise ValueError("not a rack")
        worths = zeros(i64, RACK_PARTS)
        if other_rack is None:
            self.fill(u8s(sorted_rack), size, worths)
        else:
            other_value = sum([self._values[tile] for tile in other_rack])
            self.fill_for_endgame(u8s(sorted_rack), size, other_value, worths)
        return [worths[part] for part in range(bit(size))]

    @nogil
    def fill_for_endgame(
        self, rack: Ptr[u8], size: i32, other_value: i64, worths: Ptr[i64]
    ) -> None:
        """Going out wins the other rack twice over, and every tile kept may be lost likewise."""
        worths[0] = -self._stuck
        for n in range(size):
            for part in range(bit(n)):
                worths[bit(n) + part] = worths[part] - 2 * self._values[rack[n]]
        worths[0] = 2 * other_value

    @nogil
    def fill(self, sorted_rack: Ptr[u8], size: i32, worths: Ptr[i64]) -> None:
        """Write the worth of each part of the rack, which has a bit for each tile that is kept."""
        gains = zeros(i64, RACK_PARTS)  # from adding one tile to each part of those before it
        balances = zeros(u8, RACK_PARTS)
        worths[0] = 0
        for n in range(size):
            tile = sorted_rack[n]
            gains[0] = self._singles[tile]
            for other in range(n):
                pair = self._pairs[tile * TILE_NUMBERS + sorted_rack[other]]
                for part in range(bit(other)):
                    gains[bit(other) + part] = gains[part] + pair
            balance = self._balance_of(tile)
            for part in range(bit(n)):
                worths[bit(n) + part] = worths[part] + gains[part]
                balances[bit(n) + part] = balances[part] + balance
        for part in range(bit(size)):
            worths[part] += self._balances[balances[part]]

    @inline
    def _balance_of(self, tile: i32) -> i32:
        if tile == BLANK:
            return 0
        return _VOWEL if has_tile(self._vowels, tile) else _CONSONANT
