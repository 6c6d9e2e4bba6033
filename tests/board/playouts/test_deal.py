from collections import Counter

import pytest
from move_problems import CAT

from wordrack import Lexicon
from wordrack.board.playouts.playout import Playout
from wordrack.board.strategy.bag import name_of
from wordrack.board.strategy.playout_start import set_up
from wordrack.games.scrabble import MoveFinder, Position


def test_deals_are_fair_and_keep_the_known_tiles():
    finder = MoveFinder(Lexicon(["cat"]))
    setup, drawn = set_up(finder, Position.from_cgp(f"{CAT} VVWW/QZ")), Counter()
    for seed in range(100):
        game = Playout(*setup)
        game.shuffle(seed)
        drawn.update(name_of(tile, finder.tiles) for tile in game.rack_of(1))
    assert (drawn["Q"], drawn["Z"], drawn["V"], drawn.total()) == (100, 100, 0, 700)
    assert drawn["E"] == pytest.approx(500 * 12 / 91, rel=0.3)
