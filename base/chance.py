"""Chance that a seed repeats on every version of Python."""

from collections.abc import MutableSequence
from random import Random
from typing import Any


class SeededRandom(Random):
    """Python promises to repeat only `random()`, so here the other draws are built on that."""

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        numbers = range(start) if stop is None else range(start, stop, step)
        if not numbers:
            raise ValueError("cannot choose from an empty range")
        count = (numbers[-1] - numbers[0]) // step + 1  # `len` stops at 63 bits
        return numbers[int(self.random() * count)]

    def choice(self, seq: Any) -> Any:
        if not len(seq):
            raise IndexError("cannot choose from an empty sequence")
        return seq[int(self.random() * len(seq))]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for last in reversed(range(1, len(x))):
            other = self.randrange(last + 1)
            x[last], x[other] = x[other], x[last]

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        pool = list(population)
        if counts is not None:
            pool = [item for item, count in zip(pool, counts, strict=True) for _ in range(count)]
        if not 0 <= k <= len(pool):
            raise ValueError("the sample is negative or larger than the population")
        return [pool.pop(self.randrange(len(pool))) for _ in range(k)]
