"""A move as text, and as a pickle."""

import pickle

import pytest
from move_problems import CAT, listed

from wordrack import Lexicon
from wordrack.games.scrabble import MoveFinder, Position


def test_notation_and_blanks():
    assert listed(["cats", "scat", "as"], f"{CAT} ?/") == [
        "8F s(CAT) 5",
        "8G (CAT)s 5",
        "H8 (A)s 1",
    ]


def best_after_cat():
    return MoveFinder(Lexicon(["cats"])).best(Position.from_cgp(f"{CAT} S/"))


def test_a_move_describes_itself():
    move = best_after_cat()
    assert (move.coordinate, move.word, move.placed) == ("8G", "(CAT)S", ((7, 9, "S"),))
    assert repr(move) == "<Move 8G (CAT)S 6>"


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_a_move_pickles(protocol):
    move = best_after_cat()
    assert pickle.loads(pickle.dumps(move, protocol)) == move
