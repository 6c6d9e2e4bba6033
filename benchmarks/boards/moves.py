"""Time the move generator on a file of CGP lines: alone, on two threads, and beside a peer."""

import argparse
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from wordrack import Lexicon
from wordrack.games.scrabble import MoveFinder, Position

from ..timing import gain, microseconds

PEER_HELP = """a program that times another engine on the same words and positions, and prints its
mean microseconds for all moves, sorted, and for the best one"""


def find_all(finder: MoveFinder, positions: list[Position], threads: int) -> None:
    def find(share: int) -> None:
        for position in positions[share::threads]:
            finder.moves(position)

    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(find, range(threads)))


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
        peer = subprocess.check_output(options.peer).split() if options.peer else []
        rounds.append([*ours, *map(float, peer)])
    found, all_read, best, *theirs = map(min, zip(*rounds, strict=True))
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
    two_threads = gain(partial(find_all, finder, positions), 2, 2 * options.passes)
    print(f"two threads are {two_threads:.2f} times as fast as one")


if __name__ == "__main__":
    main()
