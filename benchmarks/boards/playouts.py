"""Time two-ply playouts on one thread, on a file of CGP lines, in turns with a peer."""

import subprocess
import time

from wordrack import Lexicon
from wordrack.board.playouts.playout import Playout
from wordrack.board.playouts.trials import Trials
from wordrack.board.strategy.playout_start import as_candidate, index_of, set_up
from wordrack.board.strategy.simulation import PLIES
from wordrack.games.scrabble import MoveFinder, Position, choices

from .common import parser_for, positions_in

PEER_HELP = """a program that is given the file, the candidates and the deals, simulates them with
another engine on the same words, and prints its playouts a second"""


def playouts_a_second(finder: MoveFinder, positions: list[Position], top: int, deals: int) -> float:
    """Every candidate plays every deal. Finding the candidates is part of the time."""
    start, count = time.process_time(), 0
    for position in positions:
        setup = set_up(finder, position)
        best = choices(finder, position)[:top]
        turns = [as_candidate(choice, finder) for choice in best]
        spreads, _ = Trials(Playout(*setup)).run(turns, 1, 0, deals, PLIES)
        count += len(spreads)
    return count / (time.process_time() - start)


def main() -> None:
    parser = parser_for(__doc__, "a file of CGP lines, with tiles in the bag", PEER_HELP)
    parser.add_argument("--candidates", type=int, default=10)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--passes", type=int, default=3)
    options = parser.parse_args()
    finder = MoveFinder(Lexicon.load(options.list))
    positions = positions_in(options.positions)
    start = time.process_time()
    index_of(finder)
    print(f"the indexes take {time.process_time() - start:.2f} s to build")
    job = [options.positions.resolve(), str(options.candidates), str(options.deals)]
    ours = theirs = 0.0
    for _ in range(options.passes):
        ours = max(ours, playouts_a_second(finder, positions, options.candidates, options.deals))
        if options.peer:
            theirs = max(theirs, float(subprocess.check_output([*options.peer, *job])))
    against = f" against {theirs:,.0f}: {ours / theirs:.2f} times as many" if theirs else ""
    print(f"{len(positions):,} positions: {ours:,.0f} playouts a second{against}")


if __name__ == "__main__":
    main()
