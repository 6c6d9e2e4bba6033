"""Fit one game's leave weights by self-play, and write them to leaves.toml.

A leave is worth what it adds to the next turn: that turn's score plus its own leave. Each round
plays with the weights of the one before, or at first with those now in use, then fits that sum by
ridge regression.
"""

import argparse
from collections import Counter

import numpy as np

from wordrack import Lexicon
from wordrack.base.points import ONE
from wordrack.board.strategy.bag import name_of
from wordrack.board.strategy.leaves import (
    WEIGHTS_FILE,
    Weights,
    features,
    leave_model,
    weights_for,
)
from wordrack.games.scrabble import MoveFinder

from .self_play import GAMES, self_play, write_table

RIDGE = 30.0


def play(
    finder: MoveFinder, weights: Weights, seeds: range
) -> tuple[Counter[bytes], Counter[bytes]]:
    """How often each leave was kept, and the total equity of the turns that followed, in points."""
    times: Counter[bytes] = Counter()
    totals: Counter[bytes] = Counter()
    for turns, _ in self_play(finder, seeds, leave_model(finder.tiles, weights)):
        for turn, next_turn in zip(turns, turns[2:], strict=False):
            if next_turn.in_bag:
                times[turn.kept] += 1
                totals[turn.kept] += next_turn.equity
    return times, totals


def fit(finder: MoveFinder, times: Counter[bytes], totals: Counter[bytes]) -> Weights:
    tiles = finder.tiles
    rows = {leave: features([name_of(tile, tiles) for tile in leave], tiles) for leave in times}
    names = sorted({name for row in rows.values() for name in row} - {"0v0c"})
    columns = {name: column for column, name in enumerate(names, 1)}  # column 0 is the mean
    gram, moments = RIDGE * np.eye(len(names) + 1), np.zeros(len(names) + 1)
    gram[0, 0] = 0
    for leave, row in rows.items():
        present = [0, *(columns[name] for name in row if name in columns)]
        np.add.at(gram, np.ix_(present, present), times[leave])
        np.add.at(moments, present, totals[leave] / ONE)
    solved = np.linalg.solve(gram, moments)
    return {name: round(float(solved[column]), 1) for name, column in columns.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=12_000, help="games in each round")
    parser.add_argument("--rounds", type=int, default=2)
    options = parser.parse_args()
    finder = MoveFinder(Lexicon.load(), GAMES[options.game])
    weights = weights_for(finder.tiles)
    for number in range(1, options.rounds + 1):
        seeds = range(number * options.games, (number + 1) * options.games)
        weights = fit(finder, *play(finder, weights, seeds))
        print(f"round {number}: blank {weights['?']}, S {weights['S']}, Q {weights['Q']}")
    write_table(WEIGHTS_FILE, options.game, {name: w for name, w in weights.items() if w})


if __name__ == "__main__":
    main()
