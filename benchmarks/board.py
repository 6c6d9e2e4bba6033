"""Time the move generator on a file of CGP lines: alone, on two threads, and beside a peer."""

import argparse
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from wordrack import Lexicon
from wordrack.games.scrabble import MoveFinder, Position

from .timing import microseconds

PEER_HELP = """a program that times another engine on the same words and positions, and prints its
mean microseconds for all moves, sorted, and for the best one"""


def wall_seconds(finder: MoveFinder, positions: list[Position], threads: int) -> float:
    def find(share: int) -> None:
        for position in positions[share::threads]:
            finder.moves(position)

    with ThreadPoolExecutor(threads) as pool:
        start = time.perf_counter()
        list(pool.map(find, range(threads)))
        return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", help="a shipped name or a path")
    parser.add_argument("positions", type=Path, help="a file of CGP lines")
    parser.add_argument("peer", nargs="*", help=PEER_HELP)
    parser.add_argument("--passes", type=int, default=10)
    options = parser.parse_args()
    finder = MoveFinder(Lexicon.load(options.list))
    lines = options.positions.read_text("utf-8").splitlines()
    positions = [Position.from_cgp(line) for line in lines if line.strip()]

    def read(position: Position) -> None:
        for move in finder.moves(position):
            _ = move.coordinate, move.word, move.score

    rounds = []
    for _ in range(options.passes):
        ours = microseconds([(job, positions) for job in (finder.moves, read, finder.best)], 1)
        walls = [wall_seconds(finder, positions, threads) for threads in (1, 2)]
        peer = subprocess.check_output(options.peer).split() if options.peer else []
        rounds.append([*ours, *walls, *map(float, peer)])
    found, all_read, best, one_thread, two_threads, *theirs = map(min, zip(*rounds, strict=True))
    count = sum(len(finder.moves(position)) for position in positions)
    print(f"{len(positions):,} positions with {count:,} moves; microseconds a position")
    for name, ours_took, column in [
        ("all moves", found, 0),
        ("all, and each read", all_read, 0),
        ("the best move", best, 1),
    ]:
        against = f" against {theirs[column]:4.0f}" if theirs else ""
        share = f": {ours_took / theirs[column]:.2f} of its time" if theirs else ""
        print(f"{name:20} {ours_took:6.0f}{against}{share}")
    print(f"finding and reading takes {all_read / found:.1f} times as long as finding")
    print(f"two threads are {one_thread / two_threads:.2f} times as fast as one")


if __name__ == "__main__":
    main()
