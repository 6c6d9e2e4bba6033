"""Time play by equity on one thread, in positions and in whole games, in turns with a peer."""

import argparse
import subprocess
import time
from functools import partial
from pathlib import Path

from wordrack import Lexicon
from wordrack.board.strategy.budget import Budget
from wordrack.board.strategy.equity import best_choice
from wordrack.board.strategy.self_play.match import tallies
from wordrack.games.scrabble import MoveFinder, Position, choices

from ..timing import microseconds

PEER_HELP = """a program that times another engine on the same words. Given `equity FILE`, it prints
its mean microseconds for all turns, sorted, and for the best one. Given `autoplay N`, it prints the
games a second that it plays against itself."""


def games_a_second(finder: MoveFinder, games: int) -> float:
    start = time.process_time()
    *_, tally = tallies(finder, None, games, 0, Budget(None, 1, None))
    return tally.games / (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", help="a shipped name or a path")
    parser.add_argument("positions", type=Path, help="a file of CGP lines")
    parser.add_argument("peer", nargs="*", help=PEER_HELP)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--passes", type=int, default=5)
    options = parser.parse_args()
    finder = MoveFinder(Lexicon.load(options.list))
    lines = options.positions.read_text("utf-8").splitlines()
    positions = [Position.from_cgp(line) for line in lines if line.strip()]

    def read(position: Position) -> None:
        for it in choices(finder, position):
            _ = it.coordinate, it.word, it.score, it.leave, it.equity

    def read_best(position: Position) -> None:
        it = best_choice(finder, position)
        _ = it.coordinate, it.word, it.score, it.leave, it.equity

    def peer(*arguments: object) -> list[float]:
        command = [*options.peer, *map(str, arguments)]
        return list(map(float, subprocess.check_output(command).split())) if options.peer else []

    times, rates = [], []
    for _ in range(options.passes):
        ours = microseconds([(job, positions) for job in (partial(choices, finder), read)], 1)
        ours += microseconds([(read_best, positions)], 5)
        times.append([*ours, *peer("equity", options.positions.resolve())])
        rates.append([games_a_second(finder, options.games), *peer("autoplay", options.games)])
    found, all_read, best, *theirs = map(min, zip(*times, strict=True))
    print(f"{len(positions):,} positions; microseconds a position")
    for name, took, column in [
        ("all turns", found, 0),
        ("all, and each read", all_read, 0),
        ("the best turn, read", best, 1),
    ]:
        share = theirs and f" against {theirs[column]:.0f}: {took / theirs[column]:.2f} of its time"
        print(f"{name:20} {took:6.0f}{share or ''}")
    rate, *theirs = map(max, zip(*rates, strict=True))
    against = f" against {theirs[0]:,.0f}: {rate / theirs[0]:.2f} times as many" if theirs else ""
    print(f"{rate:,.0f} games a second{against}")


if __name__ == "__main__":
    main()
