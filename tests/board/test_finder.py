"""MoveFinder: what it takes, refuses and returns."""

import pickle

import pytest
from helpers import shipped
from move_problems import CAT, EMPTY, listed

from wordrack import Board, InputError, Lexicon
from wordrack.games.scrabble import MoveFinder, Position


def test_the_bonus_can_come_from_the_position():
    assert listed(["muzjiks"], f"{EMPTY} MUZJIKS/ 0/0 0 bb 0;")[0].endswith(" 78")


@pytest.mark.parametrize(
    ("cgp", "message"),
    [
        (f"{EMPTY} ABCDEFGH/", "8 tiles"),
        (CAT.replace("A", "Ж") + " A/", "square H8"),
        ("5/5/5/5/5 A/", "5 rows"),
    ],
)
def test_a_position_that_does_not_fit_says_where(cgp, message):
    with pytest.raises(InputError, match=message):
        listed(["cat"], cgp)


def test_a_tile_without_a_value_is_named():
    finder = MoveFinder(Lexicon(["cats"]), Board(["." * 15] * 15, scores={"c": 1, "a": 1, "t": 1}))
    with pytest.raises(InputError, match="no value for S"):
        finder.moves(Position.from_cgp(f"{CAT} S/"))


def test_finders_and_moves_pickle():
    finder, position = MoveFinder(shipped("basic")), Position.from_cgp(f"{CAT} SO/")
    moves = finder.moves(position)
    assert pickle.loads(pickle.dumps(finder)).moves(position) == moves
    assert pickle.loads(pickle.dumps(moves)) == list(moves) != []


def test_moves_are_a_sequence():
    moves = MoveFinder(Lexicon(["cats", "scat", "as"])).moves(Position.from_cgp(f"{CAT} S/"))
    first, second, third = moves
    assert (len(moves), moves[0], moves[-1], moves[1:]) == (3, first, third, [second, third])
    with pytest.raises(IndexError):
        moves[3]
