"""Clocks for functions and for whole commands. Rivals take turns, so noise falls on all alike."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

Job = Callable[[Any], object]
Command = Sequence[str | Path]

WORDRACK = Path(sys.executable).with_name("wordrack")


def microseconds(rivals: Sequence[tuple[Job, Sequence[Any]]], passes: int) -> list[float]:
    """Each job's mean processor time for one of its inputs, in its quickest pass."""

    def once(job: Job, inputs: Sequence[Any]) -> float:
        start = time.process_time()
        for each in inputs:
            job(each)
        return (time.process_time() - start) * 1e6 / len(inputs)

    rounds = [[once(*rival) for rival in rivals] for _ in range(passes)]
    return [min(times) for times in zip(*rounds, strict=True)]


def gain(job: Callable[[int], object], threads: int, passes: int) -> float:
    """How many times as fast a job is on some threads as on one, by the clock.

    It is the median of the passes. The quickest would favour one thread, which needs a lucky
    moment on one core only.
    """

    def seconds(threads: int) -> float:
        start = time.perf_counter()
        job(threads)
        return time.perf_counter() - start

    return median(seconds(1) / seconds(threads) for _ in range(passes))


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:8.3f} s {self.megabytes:6.0f} MB"


def cost(command: Command, stdin: Path = Path(os.devnull)) -> Cost:
    """One run's wall time and peak memory. Linux counts the caller's memory too: keep it small."""
    quiet = subprocess.DEVNULL
    with stdin.open("rb") as source:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=source, stdout=quiet, stderr=quiet)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def costs(commands: Sequence[Command], passes: int) -> list[Cost]:
    """Each command's quickest run."""
    rounds = [[cost(command) for command in commands] for _ in range(passes)]
    return [min(runs) for runs in zip(*rounds, strict=True)]


def use_caches_in(folder: str) -> None:
    """Give later commands an empty word cache, and the cached bytecode of any installed program."""
    os.environ["XDG_CACHE_HOME"] = folder
    os.environ["PYTHONPYCACHEPREFIX"] = folder
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def program(name: str) -> str:
    found = shutil.which(name) or shutil.which(name, path="/usr/games")
    return found or sys.exit(f"{name} is not installed; Debian has a package of that name")
