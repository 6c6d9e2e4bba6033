from collections import Counter

from boards import new_game


def test_super_scrabble_has_its_squares_and_200_tiles():
    state = new_game("super-scrabble", words=["cat"])
    layout, bag = state.board.layout, state.tiles.full_bag()
    assert layout == layout[::-1] == tuple(map("".join, zip(*layout, strict=True)))
    squares = Counter("".join(layout))
    assert [squares[sign] for sign in "QTDqtd"] == [4, 16, 41, 8, 20, 36]
    assert (len(bag), bag.count("?"), bag.count("E")) == (200, 4, 24)
