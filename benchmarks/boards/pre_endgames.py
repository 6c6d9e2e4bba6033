"""Solve positions from self-play that have one or two tiles in the bag, on one thread."""

import argparse
import time
from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from statistics import median

from wordrack import Lexicon
from wordrack.board.strategy.bag import tiles_in_bag
from wordrack.board.strategy.equity import best_choice
from wordrack.board.strategy.playout_start import index_of
from wordrack.games.scrabble import MoveFinder, Position, analyse, play_game


def positions(finder: MoveFinder, in_bag: int) -> Iterator[Position]:
    """The first with so many tiles in the bag, of each game between two `hard`s that has one."""
    hard = partial(best_choice, finder)
    for seed in count():
        turns = play_game(finder, hard, hard, seed=seed).turns
        yield from islice((it for it, _ in turns if tiles_in_bag(finder, it) == in_bag), 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", help="a shipped name or a path")
    parser.add_argument("--positions", type=int, default=100)
    parser.add_argument("--in-bag", type=int, choices=[1, 2], default=1)
    parser.add_argument("--seconds", type=float, default=5)
    options = parser.parse_args()
    finder = MoveFinder(Lexicon.load(options.list))
    index_of(finder)
    times, exact, settled = [], 0, 0
    for position in islice(positions(finder, options.in_bag), options.positions):
        start = time.perf_counter()
        [best] = analyse(finder, position, seconds=options.seconds, threads=1, seed=0, top=1)
        times.append(time.perf_counter() - start)
        exact += best.exact
        settled += best.exact and not best.rivals
        if best.rivals:
            print(
                f"{best.rivals:,} rivals to {best}, which wins {best.win:.1%}: {position.to_cgp()}"
            )
    print(f"of {len(times)}, the top turn's chance is proved in {exact}, and best in {settled}")
    print(f"{sum(times):.1f} s in all, and {median(times):.2f} s at the median")


if __name__ == "__main__":
    main()
