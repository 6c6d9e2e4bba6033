"""Time the move generator on a file of CGP lines: alone, on two threads, and beside a peer."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from wordrack import Lexicon
from wordrack.games.scrabble import MoveFinder, Position

from ..timing import gain, microseconds
from .common import parser_for, positions_in, print_times

PEER_HELP = """a program that times another engine on the same words and positions, and prints its
mean microseconds for all moves, sorted, and for the best one"""


def find_all(finder: MoveFinder, positions: list[Position], threads: int) -> None:
    def find(share: int) -> None:
        for position in positions[share::threads]:
            finder.moves(position)

    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(find, range(threads)))


def main() -> None:
    parser = parser_for(__doc__, "a file of CGP lines", PEER_HELP)
    parser.add_argument("--passes", type=int, default=10)
    options = parser.parse_args()
    finder = MoveFinder(Lexicon.load(options.list))
    positions = positions_in(options.positions)

    def read(position: Position) -> None:
        for move in finder.moves(position):
            _ = move.coordinate, move.word, move.score

    rounds = []
    for _ in range(options.passes):
        ours = microseconds([(job, positions) for job in (finder.moves, read, finder.best)], 1)
        peer = subprocess.check_output(options.peer).split() if options.peer else []
        rounds.append([*ours, *map(float, peer)])
    times = list(map(min, zip(*rounds, strict=True)))
    count = sum(len(finder.moves(position)) for position in positions)
    print(f"{len(positions):,} positions with {count:,} moves; microseconds a position")
    print_times("all moves", "the best move", times)
    found, all_read, *_ = times
    print(f"finding and reading takes {all_read / found:.1f} times as long as finding")
    two_threads = gain(partial(find_all, finder, positions), 2, 2 * options.passes)
    print(f"two threads are {two_threads:.2f} times as fast as one")


if __name__ == "__main__":
    main()
