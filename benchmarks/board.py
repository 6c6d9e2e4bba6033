"""Time the move generator on a file of CGP lines, in turns with a peer."""

import argparse
import subprocess
from pathlib import Path

from wordrack import Lexicon
from wordrack.games.scrabble import MoveFinder, Position

from .timing import microseconds

PEER_HELP = """a program that times another engine on the same words and positions, and prints its
mean microseconds for all moves and for the best one"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", help="a shipped name or a path")
    parser.add_argument("positions", type=Path, help="a file of CGP lines")
    parser.add_argument("peer", nargs="+", help=PEER_HELP)
    parser.add_argument("--passes", type=int, default=10)
    options = parser.parse_args()
    finder = MoveFinder(Lexicon.load(options.list))
    lines = options.positions.read_text("utf-8").splitlines()
    positions = [Position.from_cgp(line) for line in lines if line.strip()]
    jobs = [finder.moves, lambda position: list(finder.moves(position)), finder.best]
    rounds = []
    for _ in range(options.passes):
        peer = subprocess.run(options.peer, capture_output=True, text=True, check=True).stdout
        ours = microseconds([(job, positions) for job in jobs], 3)
        rounds.append([*ours, *map(float, peer.split())])
    moves, made, best, peer_moves, peer_best = map(min, zip(*rounds, strict=True))
    count = sum(len(finder.moves(position)) for position in positions)
    print(f"{len(positions):,} positions with {count:,} moves; microseconds a position")
    for name, time, peer_time in [
        ("all moves", moves, peer_moves),
        ("all, as Move objects", made, peer_moves),
        ("the best move", best, peer_best),
    ]:
        print(f"{name:20} {time:6.0f} against {peer_time:4.0f}: {time / peer_time:.2f} of its time")


if __name__ == "__main__":
    main()
