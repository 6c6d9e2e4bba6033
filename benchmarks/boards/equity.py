"""Time play by equity on one thread, in positions and in whole games, in turns with a peer."""

import subprocess
import time
from functools import partial

from wordrack import Lexicon
from wordrack.board.strategy.budget import Budget
from wordrack.board.strategy.equity import best_choice
from wordrack.board.strategy.self_play.match import tallies
from wordrack.games.scrabble import MoveFinder, Position, choices

from ..timing import microseconds
from .common import parser_for, positions_in, print_times

PEER_HELP = """a program that times another engine on the same words. Given `equity FILE`, it prints
its mean microseconds for all turns, sorted, and for the best one. Given `autoplay N`, it prints the
games a second that it plays against itself."""


def games_a_second(finder: MoveFinder, games: int) -> float:
    start = time.process_time()
    *_, tally = tallies(finder, None, games, 0, Budget(None, 1, None))
    return tally.games / (time.process_time() - start)


def main() -> None:
    parser = parser_for(__doc__, "a file of CGP lines", PEER_HELP)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--passes", type=int, default=5)
    options = parser.parse_args()
    finder = MoveFinder(Lexicon.load(options.list))
    positions = positions_in(options.positions)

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
    print(f"{len(positions):,} positions; microseconds a position")
    print_times("all turns", "the best turn, read", list(map(min, zip(*times, strict=True))))
    rate, *theirs = map(max, zip(*rates, strict=True))
    against = f" against {theirs[0]:,.0f}: {rate / theirs[0]:.2f} times as many" if theirs else ""
    print(f"{rate:,.0f} games a second{against}")


if __name__ == "__main__":
    main()
