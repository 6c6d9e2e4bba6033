# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: what words score."""

from collections.abc import Sequence
from math import gcd
from typing import Annotated

from wordrack.base.errors import InputError
from wordrack.base.limits import MAX_TILES, MAX_WORD
from wordrack.base.native import Ptr, bit, c_class, i32, i64, inline, item, nogil, size_of, u8
from wordrack.lexicon.graph.tiles import TILE_NUMBERS
from wordrack.lexicon.search.sieve import Sieve

_MAX_SCORE = bit(61) - 1  # so that sums and differences of scores fit in 64 bits too


@c_class
class Bonus:
    """Points for the words that pass a sieve."""

    _when: Sieve
    _points: i64

    def __init__(self, when: Sieve, points: i64) -> None:
        self._when = when
        self._points = points

    @inline
    def earned_by(self, word: Ptr[u8], length: i32, rack_size: i32) -> i64:
        return self._points if self._when.accepts(word, length, rack_size) else 0


@c_class
class Scoring:
    """Points for tiles and for lengths, and bonuses for the words that pass their sieves.

    All are kept in their largest common `unit`, which keeps scores small, and so quick to rank.
    """

    unit: i64
    values: Annotated[list[i64], TILE_NUMBERS]
    by_length: Annotated[list[i64], MAX_WORD + 1]
    bonuses: tuple[Bonus, ...]
    _top_bonus: i64

    def __init__(
        self, values: Sequence[int], by_length: Sequence[int], bonuses: Sequence[tuple[Sieve, int]]
    ) -> None:
        extras = [points for _, points in bonuses]
        largest = MAX_WORD * max(map(abs, [0, *values])) + max(map(abs, [0, *by_length]))
        if largest + sum(map(abs, extras)) > _MAX_SCORE:
            raise InputError("these rules' scores add up to more than can be counted exactly")
        self.unit = unit = gcd(*values, *by_length, *extras) or 1
        for tile, points in enumerate(values[:MAX_TILES]):
            self.values[tile] = points // unit
        for length, points in enumerate(by_length[: MAX_WORD + 1]):
            self.by_length[length] = points // unit
        self.bonuses = tuple([Bonus(when, points // unit) for when, points in bonuses])
        self._top_bonus = sum([points // unit for points in extras if points > 0])

    @nogil
    def extras(self, word: Ptr[u8], length: i32, rack_size: i32) -> i64:
        """What a word scores beyond its tiles."""
        score = self.by_length[length]
        for n in range(size_of(self.bonuses)):
            score += item(Bonus, self.bonuses, n).earned_by(word, length, rack_size)
        return score

    @nogil
    def top_extras(self, longest: i32) -> i64:
        """A ceiling on `extras` for words of up to this length."""
        top = self.by_length[1]
        for length in range(1, longest + 1):
            top = max(top, self.by_length[length])
        return top + self._top_bonus
