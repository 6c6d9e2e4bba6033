"""A move as text, and as a pickle."""

import pickle

import pytest
from hypothesis import given
from move_problems import CAT, listed, problems

from wordrack import Lexicon
from wordrack.games.scrabble import Move, MoveFinder, Position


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


@given(problems())
def test_a_found_move_reads_like_one_that_is_given(problem):
    lexicon, board, position = problem
    for found in MoveFinder(lexicon, board).moves(position)[:30]:
        twin = Move(found.placed, found.across, found.points, found.rows)
        assert isinstance(found, Move)
        assert twin == found
        assert (found, hash(found), found.as_dict()) == (twin, hash(twin), twin.as_dict())


def test_a_move_cannot_be_changed():
    with pytest.raises(AttributeError):
        best_after_cat().score = 7


def test_the_oldest_protocol_of_the_first_release_loads():
    stored = (
        b"ccopy_reg\n_reconstructor\n(cwordrack.games.scrabble.move\nMove\nc__builtin__\nobject\nNtR"
        b"(dVplaced\n((I0\nI1\nVT\nttsVacross\nI01\nsV_points\nI2000\nsV_rows\n((VA\nV\nt(V\nV\nttsb."
    )
    assert repr(pickle.loads(stored)) == "<Move 1A (A)T 2>"
