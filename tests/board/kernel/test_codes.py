"""Moves come back whole from their codes."""

import pytest
from move_problems import listed

from wordrack import Board, Lexicon
from wordrack.base.limits import MAX_BOARD, MAX_BOARD_RACK
from wordrack.board.squares import empty_rows, with_tiles
from wordrack.games.scrabble import MoveFinder, Position


def test_tiles_of_several_letters():
    cgp = "15/" * 7 + "7O[CH]6" + "/15" * 7 + " ?O/"
    assert listed(["chocho"], cgp, language="es") == ["8G [ch](O[CH])O 7"]


@pytest.mark.parametrize("across", [True, False])
def test_a_whole_rack_in_the_far_corner_of_the_largest_board(across):
    last = MAX_BOARD - 1
    squares = [(last, n) if across else (n, last) for n in range(last - MAX_BOARD_RACK, MAX_BOARD)]
    old, *new = [(*square, tile) for square, tile in zip(squares, "ABCDEFGHIz", strict=True)]
    position = Position(with_tiles(empty_rows(MAX_BOARD), [old]), racks=("BCDEFGHI?", ""))
    finder = MoveFinder(Lexicon(["abcdefghiz"]), Board(["." * MAX_BOARD] * MAX_BOARD, rack=9))
    assert [(move.placed, move.across) for move in finder.moves(position)] == [(tuple(new), across)]
