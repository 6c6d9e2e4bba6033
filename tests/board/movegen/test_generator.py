"""The way into the kernels: what it refuses, and the searches that it lends."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import shipped
from move_problems import CAT, EMPTY

from wordrack import Board, Lexicon
from wordrack.board.kernel import codes
from wordrack.board.movegen.generator import Generator
from wordrack.games.scrabble import MoveFinder, Position
from wordrack.lexicon.graph.tiles import BLANK

SQUARES = 25
NO_TILES = bytes([codes.EMPTY] * SQUARES)


@pytest.mark.parametrize(
    ("squares", "rack"),
    [
        (NO_TILES[1:], b""),
        (NO_TILES[1:] + bytes([BLANK]), b""),
        (NO_TILES[1:] + bytes([codes.PLAYED_TILES]), b""),
        (NO_TILES, bytes(8)),
        (NO_TILES, bytes([BLANK + 1])),
    ],
)
def test_what_would_lead_outside_the_arrays_is_refused(squares, rack):
    finder = MoveFinder(Lexicon(["aa"]), Board(["....."] * 5))
    generator = Generator(finder.ruleset(Position.from_cgp("5/5/5/5/5")))
    with pytest.raises(ValueError, match="not a position"):
        generator.moves(squares, rack, False)
    assert generator.moves(NO_TILES, bytes(2), False).count == 2


def test_a_finder_answers_alike_whatever_it_or_other_threads_were_asked():
    def answers(finder, position):
        return finder.best(position), finder.moves(position)

    shared = MoveFinder(shipped("basic"))
    racks = ["RETAINS", "QUIZE??", "A", "", "HOLDING"]
    boards = [CAT, EMPTY, "15/" * 12 + "14D/14O/11SONG"]
    positions = [Position.from_cgp(f"{rows} {rack}/") for rack in racks for rows in boards]
    fresh = [answers(MoveFinder(shipped("basic")), position) for position in positions]
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(answers, [shared] * len(positions), positions)) == fresh
