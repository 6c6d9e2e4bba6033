"""The lists of prefixes grow to hold whatever a rack can start."""

from itertools import product

from move_problems import EMPTY

from wordrack import Lexicon
from wordrack.games.scrabble import MoveFinder, Position


def test_a_rack_that_starts_thousands_of_words():
    words = {"".join(letters) for letters in product("abcdefghijklmn", repeat=3)}
    moves = MoveFinder(Lexicon(words)).moves(Position.from_cgp(f"{EMPTY} ???/"))
    assert len(moves) == 3 * len(words)
    assert {(move.coordinate, move.word) for move in moves} == {*product(["8F", "8G", "8H"], words)}
