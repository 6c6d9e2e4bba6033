"""Time the endgame solver on a file of positions, and a peer on the same."""

import json
import subprocess
import time
from pathlib import Path
from threading import Event

from wordrack import Lexicon
from wordrack.board.endgame.solver import solve
from wordrack.games.scrabble import MoveFinder, Position

from .common import lines_of, parser_for

POSITIONS_HELP = "a file of CGP lines, or a .jsonl file with `cgp` and the `spread` to check"
PEER_HELP = """a program that solves the CGP lines on its standard input with another engine, and
prints its processor seconds"""


class Allowance(Event):
    """Set once so much processor time is used, which a busy machine does not shorten."""

    def __init__(self, seconds: float) -> None:
        super().__init__()
        self._end = time.process_time() + seconds

    def is_set(self) -> bool:
        return time.process_time() > self._end


def read(path: Path) -> list[tuple[str, float | None]]:
    lines = lines_of(path)
    if path.suffix == ".jsonl":
        return [(entry["cgp"], entry["spread"]) for entry in map(json.loads, lines)]
    return [(line, None) for line in lines]


def main() -> None:
    parser = parser_for(__doc__, POSITIONS_HELP, PEER_HELP)
    parser.add_argument("--seconds", type=float, default=60, help="of processor time for each")
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()
    finder = MoveFinder(Lexicon.load(options.list))
    endgames = read(options.positions)
    total, proved, wrong = 0.0, 0, 0
    for cgp, known in endgames:
        position, start = Position.from_cgp(cgp), time.process_time()
        [best] = solve(finder, position, threads=options.threads, stop=Allowance(options.seconds))
        seconds, spread = time.process_time() - start, best.points / 1000
        is_wrong = best.exact and known not in (None, spread)
        total, proved, wrong = total + seconds, proved + best.exact, wrong + is_wrong
        verdict = "WRONG" if is_wrong else "proved" if best.exact else "not proved"
        print(f"{'/'.join(position.racks):16} {spread:+5g} {seconds:7.2f} s  {verdict}", flush=True)
    print(f"{proved} of {len(endgames)} proved, {wrong} wrong, in {total:.2f} s of processor time")
    if options.peer:
        lines = "".join(f"{cgp}\n" for cgp, _ in endgames)
        peer = subprocess.run(options.peer, input=lines, capture_output=True, text=True, check=True)
        seconds = float(peer.stdout)
        print(f"the peer took {seconds:.1f} s: {seconds / total:.0f} times as long")


if __name__ == "__main__":
    main()
