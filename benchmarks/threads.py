"""Time searches on several threads beside the same on one. It needs an idle core for each."""

import argparse
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

from wordrack import Finder, Lexicon, rules

from .racks import draw, typed

Job = Callable[..., Sequence[object]]  # of racks, with `threads=`

# Tiles, blanks and racks. Those of 20 tiles have no index.
BATCHES = [(7, 0, 100_000), (7, 2, 40_000), (15, 0, 20_000), (20, 0, 500)]
SINGLES = [(15, 2, 1000), (20, 1, 100)]


def one_by_one(ask: Callable[[str], object], racks: list[str], threads: int) -> list[object]:
    """As a program with threads of its own would."""
    size = -(-len(racks) // threads)
    shares = [racks[start : start + size] for start in range(0, len(racks), size)]
    with ThreadPoolExecutor(threads) as pool:
        answers = pool.map(lambda share: list(map(ask, share)), shares)
        return [answer for share in answers for answer in share]


def seconds(job: Job, racks: list[str], threads: int) -> float:
    start = time.perf_counter()
    job(racks, threads=threads)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", nargs="?", help="a shipped name or a path (default: en)")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--passes", type=int, default=7)
    options = parser.parse_args()
    lexicon, random, threads = Lexicon.load(options.list), Random(1), options.threads
    finder = Finder(lexicon, rules.letter_values())
    many: dict[str, Job] = {"count_many": finder.count_many, "best_many": finder.best_many}
    singly: dict[str, Job] = {"best": partial(one_by_one, finder.best)}
    print(f"{len(lexicon):,} words; microseconds a rack, by the clock")
    print(f"{'job':10} tiles blanks {'1 thread':>9} {threads:9} {'ratio':>6}")
    for jobs, draws in (many, BATCHES), (singly, SINGLES):
        for tiles, blanks, count in draws:
            racks = [typed(draw(lexicon, tiles, blanks, random)) for _ in range(count)]
            for name, job in jobs.items():
                if job(racks, threads=1) != job(racks, threads=threads):
                    sys.exit(f"{name} gives other answers on {threads} threads")
                passes = [
                    [seconds(job, racks, n) for n in (1, threads)] for _ in range(options.passes)
                ]
                one, more = (min(times) * 1e6 / count for times in zip(*passes, strict=True))
                print(f"{name:10} {tiles:5} {blanks:6} {one:9.1f} {more:9.1f} {one / more:6.2f}")


if __name__ == "__main__":
    main()
