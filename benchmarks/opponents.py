"""Play seeded games of Scrabble between two levels of the computer, which take turns to start."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from statistics import mean
from typing import get_args

from wordrack import Lexicon
from wordrack.base.points import ONE
from wordrack.games.levels import Level
from wordrack.games.scrabble.analysis.opponents import take_turn
from wordrack.games.scrabble.plugin import SCRABBLE
from wordrack.games.scrabble.state import GameState


def final_scores(lexicon: Lexicon, levels: list[Level], seed: int) -> tuple[float, float]:
    """The two levels' scores in one game. The first level starts when the seed is even."""
    state, seat = GameState(lexicon, SCRABBLE, seed), seed % 2
    while not state.is_over:
        take_turn(state, levels[state.player != seat])
    return state.total(seat) / ONE, state.total(1 - seat) / ONE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs=2, choices=get_args(Level))
    parser.add_argument("--games", type=int, default=2000)
    options = parser.parse_args()
    play = partial(final_scores, Lexicon.load(), options.levels)
    with ProcessPoolExecutor() as pool:
        games = list(pool.map(play, range(options.games), chunksize=50))
    share = mean(ours > theirs for ours, theirs in games)
    margin = 1.96 * sqrt(share * (1 - share) / len(games))
    ties = sum(ours == theirs for ours, theirs in games)
    ours, theirs = map(mean, zip(*games, strict=True))
    print(f"{options.levels[0]} wins {share:.1%} ± {margin:.1%} of {len(games):,} games")
    print(f"{ties} are tied; the mean score is {ours:.0f} to {theirs:.0f}")


if __name__ == "__main__":
    main()
