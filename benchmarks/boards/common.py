"""What the benchmarks of boards take from their command lines, and how they show a peer's times."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from wordrack.games.scrabble import Position


def parser_for(about: str | None, positions_help: str, peer_help: str) -> argparse.ArgumentParser:
    """Of a word list, a file of positions and a peer."""
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("list", help="a shipped name or a path")
    parser.add_argument("positions", type=Path, help=positions_help)
    parser.add_argument("peer", nargs="*", help=peer_help)
    return parser


def lines_of(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if line.strip()]


def positions_in(path: Path) -> list[Position]:
    return [Position.from_cgp(line) for line in lines_of(path)]


def print_times(all_name: str, best_name: str, times: Sequence[float]) -> None:
    """Ours for all, for all read and for the best; then any peer's for all and for the best."""
    found, all_read, best, *theirs = times
    for name, took, column in [
        (all_name, found, 0),
        ("all, and each read", all_read, 0),
        (best_name, best, 1),
    ]:
        against = f" against {theirs[column]:4.0f}" if theirs else ""
        share = f": {took / theirs[column]:.2f} of its time" if theirs else ""
        print(f"{name:20} {took:6.0f}{against}{share}")
