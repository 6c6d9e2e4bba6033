"""Fit the weights of the `hard` opponent by self-play, and write games/scrabble/leaves.toml.

A leave is worth what it adds to the next turn: that turn's score plus its own leave. Each round
plays with the weights of the one before, then fits that sum by ridge regression.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import numpy as np

from wordrack import Lexicon
from wordrack.games.scrabble import Move
from wordrack.games.scrabble.analysis.leaves import WEIGHTS_FILE, features, leave_model
from wordrack.games.scrabble.analysis.opponents import carry_out
from wordrack.games.scrabble.plugin import SCRABBLE
from wordrack.games.scrabble.state import GameState

Sample = tuple[list[str], float]
RIDGE = 30.0


def samples(lexicon: Lexicon, weights: dict[str, float], seed: int) -> Iterator[Sample]:
    """The features of each leave in one game, with what came of it."""
    state = GameState(lexicon, SCRABBLE, seed)
    model = leave_model(state.tiles, weights)
    kept: dict[int, list[str]] = {}
    while state.bag and not state.is_over:
        worths = model.worths(bytes(sorted(state.tiles.read_rack(state.position.rack))))
        choice = state.finder.best_with_leaves(state.position, worths)
        if isinstance(choice, Move):
            used, score = [state.tiles.on_rack(tile) for *_, tile in choice.placed], choice.score
        else:
            used, score = [], 0
        leave = state.tiles.in_order((Counter(state.rack) - Counter(used)).elements())
        names = features(leave, state.tiles)
        if state.player in kept:
            yield kept[state.player], score + sum(weights.get(name, 0) for name in names)
        kept[state.player] = names
        carry_out(state, choice)


def play(lexicon: Lexicon, weights: dict[str, float], seeds: range) -> list[Sample]:
    return [sample for seed in seeds for sample in samples(lexicon, weights, seed)]


def fit(found: list[Sample]) -> dict[str, float]:
    names = sorted({name for row, _ in found for name in row} - {"0v0c"})
    columns = {name: column for column, name in enumerate(names, 1)}  # column 0 is the mean
    gram, moments = RIDGE * np.eye(len(names) + 1), np.zeros(len(names) + 1)
    gram[0, 0] = 0
    for row, outcome in found:
        present = [0, *(columns[name] for name in row if name in columns)]
        np.add.at(gram, np.ix_(present, present), 1)
        np.add.at(moments, present, outcome)
    solved = np.linalg.solve(gram, moments)
    return {name: round(float(solved[column]), 1) for name, column in columns.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6000, help="games in each round")
    parser.add_argument("--rounds", type=int, default=4)
    options = parser.parse_args()
    lexicon = Lexicon.load()
    weights: dict[str, float] = {}
    with ProcessPoolExecutor() as pool:
        for number in range(1, options.rounds + 1):
            # Seeds from a million up, so that the benchmark's games are never among them.
            seeds = range(number * 10**6, number * 10**6 + options.games)
            batches = pool.map(partial(play, lexicon, weights), [seeds[n::16] for n in range(16)])
            weights = fit([sample for batch in batches for sample in batch])
            print(f"round {number}: blank {weights['?']}, S {weights['S']}, Q {weights['Q']}")
    lines = [f'"{name}" = {weight}\n' for name, weight in weights.items() if weight]
    header = "# Written by tools/fit_leaves.py: a tile, a pair, or so many vowels and consonants.\n"
    WEIGHTS_FILE.write_text(header + "[scrabble]\n" + "".join(lines), "utf-8")


if __name__ == "__main__":
    main()
