# kernel: compiled by the build, in the dialect of base/native.py
"""Kernel: what a board's squares and tiles are worth."""

from collections.abc import Sequence
from math import gcd, isqrt
from typing import Annotated

from wordrack.base.limits import MAX_BOARD, MAX_TILES
from wordrack.base.native import c_class, i32, i64
from wordrack.board.kernel.codes import MAX_SQUARES, PLAYED_TILES


@c_class
class Scoring:
    """Scores are counted in the largest unit that divides them all, since small ones rank fast."""

    size: i32  # of the board's side
    unit: i64  # in points
    bingo_bonus: i64
    has_negatives: bool  # among the values
    values: Annotated[list[i64], PLAYED_TILES]  # 0 for a blank, on the rack or played
    letter_premiums: Annotated[list[i32], MAX_SQUARES]
    word_premiums: Annotated[list[i32], MAX_SQUARES]

    def __init__(
        self, premiums: Sequence[tuple[int, int]], values: Sequence[int], bonus: int
    ) -> None:
        """Take each square's letter and word premium, and each tile's value in points."""
        size = isqrt(len(premiums))
        if size * size != len(premiums) or not 0 < size <= MAX_BOARD or len(values) > MAX_TILES:
            raise ValueError("not a board")
        self.size = size
        self.unit = gcd(*values, bonus) or 1
        self.bingo_bonus = bonus // self.unit
        self.has_negatives = min(values) < 0
        for tile, points in enumerate(values):
            self.values[tile] = points // self.unit
        for square, (letter, word) in enumerate(premiums):
            self.letter_premiums[square] = letter
            self.word_premiums[square] = word
