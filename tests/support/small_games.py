"""A game so small that thousands are played in a moment."""

from itertools import product

import attrs

from wordrack import Board, Lexicon
from wordrack.board.strategy.budget import Budget
from wordrack.games.scrabble import MoveFinder

LAYOUT = ["T.....T", ".d...d.", ".......", "...D...", ".......", ".d...d.", "T.....T"]
BAG = {"a": 8, "e": 6, "t": 7, "s": 6, "q": 2, "?": 1}
VALUES = {"a": 1, "e": 1, "t": 1, "s": 2, "q": 5}
SYLLABLES = ["at", "ta", "as", "es", "te", "ae"]
WORDS = [*SYLLABLES, *map("".join, product(SYLLABLES, [*SYLLABLES, *"aest"])), "qat", "qats"]
SMALL = Board(LAYOUT, rack=4, bonus=10, bag=BAG, scores=VALUES)
PLUGIN = f"""
[games.small]
extends = "scrabble"
scores = {{ {", ".join(f"{tile} = {value}" for tile, value in VALUES.items())} }}

[games.small.board]
layout = {LAYOUT}
rack = 4
bonus = 10
bag = {{ {", ".join(f'"{tile}" = {count}' for tile, count in BAG.items())} }}
"""


def small(words=WORDS, **changes):
    return MoveFinder(Lexicon(words), attrs.evolve(SMALL, **changes))


def no_limit(threads=1):
    return Budget(None, threads, None)
