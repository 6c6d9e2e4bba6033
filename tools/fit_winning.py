"""Fit one game's chance of winning by self-play, and write it to winning.toml.

The worth of having the turn is the mean gain from then to the end. The width of the logistic curve
is then chosen for the greatest likelihood of the games' results.
"""

import argparse
from itertools import product

import numpy as np

from wordrack import Lexicon
from wordrack.base.points import ONE
from wordrack.board.strategy.winning import CURVES_FILE
from wordrack.games.scrabble import MoveFinder

from .self_play import GAMES, self_play, write_table

TEMPOS = 24  # with more tiles than this in the bag, the turn is worth about the same
BASES = np.arange(50, 800, 25)
PER_TILE = np.arange(10, 70, 2)
SAMPLE = 60_000  # turns, that the width is fitted to
SHARES = 10  # of the turns by their chance, for the check that is printed


def play(finder: MoveFinder, seeds: range) -> np.ndarray:
    """For each turn with tiles in the bag: how many, and the mover's lead then and at the end."""
    rows = [
        (turn.in_bag, (-1) ** n * turn.lead / ONE, (-1) ** n * final / ONE)
        for turns, final in self_play(finder, seeds)
        for n, turn in enumerate(turns)
        if turn.in_bag
    ]
    return np.random.default_rng(0).permutation(np.array(rows)).T


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=12_000)
    options = parser.parse_args()
    finder = MoveFinder(Lexicon.load(), GAMES[options.game])
    in_bag, lead, final = play(finder, range(options.games))
    stage = np.minimum(in_bag, TEMPOS).astype(int) - 1
    tempos = np.bincount(stage, final - lead) / np.bincount(stage)
    expected, won = lead + tempos[stage], (np.sign(final) + 1) / 2

    def surprise(width: tuple[int, int]) -> float:
        odds = expected[:SAMPLE] / np.sqrt(width[0] + width[1] * in_bag[:SAMPLE])
        return float(np.sum(np.logaddexp(0, odds) - won[:SAMPLE] * odds))

    base, per_tile = min(product(BASES.tolist(), PER_TILE.tolist()), key=surprise)
    chances = 1 / (1 + np.exp(-expected / np.sqrt(base + per_tile * in_bag)))
    for share in np.array_split(np.argsort(chances), SHARES):
        print(f"said {chances[share].mean():.3f}, won {won[share].mean():.3f}")
    curve = {"tempos": tempos.round(1).tolist(), "base": base, "per_tile": per_tile}
    write_table(CURVES_FILE, options.game, curve)


if __name__ == "__main__":
    main()
