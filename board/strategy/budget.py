"""How long some work may take, and on how many threads."""

import os
import time
from math import inf
from numbers import Real
from operator import index
from random import getrandbits
from threading import Event
from typing import SupportsIndex

from ...base.errors import InputError, misuse, option, quoted
from ...base.points import whole

_SEED_BITS = 64


class Budget:
    def __init__(
        self, seconds: float | None, threads: int | None, stop: Event | None, otherwise: float = inf
    ) -> None:
        """`otherwise` is the seconds if none are given."""
        if seconds is not None and not (isinstance(seconds, Real) and seconds > 0):
            raise InputError(f"{option('seconds')} is a number above 0, not {quoted(seconds)}")
        self.seconds = seconds or otherwise
        self.threads = _checked_threads(threads)
        self.stop = stop or Event()
        self.restart()

    def restart(self) -> None:
        self._start = time.monotonic()

    def seconds_left(self) -> float:
        return 0 if self.stop.is_set() else self._start + self.seconds - time.monotonic()

    def share_spent(self) -> float:
        return 1 if self.stop.is_set() else (time.monotonic() - self._start) / self.seconds

    def is_spent(self) -> bool:
        return self.seconds_left() <= 0


def _checked_threads(threads: int | None) -> int:
    """More than one for each core would only share it, and make every deadline late."""
    usable = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    cores = len(usable) or os.cpu_count() or 1
    return cores if threads is None else min(whole(threads, option("threads"), 1), cores)


def kernel_seed(seed: int | None) -> int:
    """A random one if none is given."""
    if not isinstance(seed, SupportsIndex | None):
        raise misuse("a whole number as the seed", seed)
    return getrandbits(_SEED_BITS) if seed is None else index(seed) % 2**_SEED_BITS
