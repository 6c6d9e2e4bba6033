"""Time searches on several threads beside the same on one. It needs an idle core for each."""

import argparse
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

from wordrack import Finder, Lexicon, rules

from .racks import draw, typed
from .timing import gain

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


def gain_of(job: Job, racks: list[str], threads: int, passes: int) -> float:
    if job(racks, threads=1) != job(racks, threads=threads):
        sys.exit(f"the answers differ on {threads} threads")
    return gain(lambda count: job(racks, threads=count), threads, passes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", nargs="?", help="a shipped name or a path (default: en)")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--passes", type=int, default=21)
    options = parser.parse_args()
    lexicon, random, threads = Lexicon.load(options.list), Random(1), options.threads
    finder = Finder(lexicon, rules.letter_values())
    many: dict[str, Job] = {"count_many": finder.count_many, "best_many": finder.best_many}
    singly: dict[str, Job] = {"best": partial(one_by_one, finder.best)}
    print(f"{len(lexicon):,} words; times as fast on {threads} threads as on one")
    print(f"{'job':10} tiles blanks   gain")
    for jobs, draws in (many, BATCHES), (singly, SINGLES):
        for tiles, blanks, count in draws:
            racks = [typed(draw(lexicon, tiles, blanks, random)) for _ in range(count)]
            for name, job in jobs.items():
                ratio = gain_of(job, racks, threads, options.passes)
                print(f"{name:10} {tiles:5} {blanks:6} {ratio:6.2f}")


if __name__ == "__main__":
    main()
