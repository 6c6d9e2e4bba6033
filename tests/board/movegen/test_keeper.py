"""What moves score, and which of several is kept."""

import pytest
from move_problems import CAT, EMPTY, listed

from wordrack import Lexicon
from wordrack.games.scrabble import MoveFinder, Position


@pytest.mark.parametrize(
    ("game", "best"), [("scrabble", 128), ("words-with-friends", 101), ("wordfeud", 104)]
)
def test_the_highest_opening(game, best):
    scores = [move.split()[-1] for move in listed(["muzjiks"], f"{EMPTY} MUZJIKS/", game)]
    assert (len(scores), scores[0]) == (7, str(best))


@pytest.mark.parametrize(
    ("words", "rack", "best"),
    [
        (["cats", "scat"], "S", "8F S(CAT)"),  # the earlier square
        (["cats", "cate"], "SE", "8G (CAT)E"),  # the earlier letter
        (["cats", "cate", "ca"], "?", "8G (CAT)e"),
    ],
)
def test_of_equal_moves_the_same_one_is_always_best(words, rack, best):
    finder, position = MoveFinder(Lexicon(words)), Position.from_cgp(f"{CAT} {rack}/")
    first, second = finder.moves(position)[:2]
    assert first.score == second.score
    assert str(first) == str(finder.best(position)) == best


def test_each_place_for_a_blank_is_a_move():
    assert sorted(listed(["tot"], f"{EMPTY} TO?/")) == [
        f"8{column} {word} 4" for column in "FGH" for word in ("TOt", "tOT")
    ]
