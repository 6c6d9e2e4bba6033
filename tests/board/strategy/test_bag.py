import pytest
from move_problems import CAT

from wordrack import InputError, Lexicon
from wordrack.board.strategy.bag import unseen
from wordrack.games.scrabble import MoveFinder, Position

FINDER = MoveFinder(Lexicon(["cat"]))


def test_unseen_tiles_include_the_opponents_and_count_a_played_blank_as_a_blank():
    tiles = unseen(FINDER, Position.from_cgp(f"{CAT.replace('C', 'c')} Z/Q"))
    assert len(tiles) == 96
    assert [tiles.count(tile) for tile in "ACQZ?"] == [8, 2, 1, 0, 1]


@pytest.mark.parametrize(
    ("racks", "reason"),
    [("CC/", "3 C tiles, but the bag has 2"), ("Z/Z", "2 Z tiles"), ("???/", "3 blank tiles")],
)
def test_a_tile_that_the_bag_cannot_supply_is_named(racks, reason):
    with pytest.raises(InputError, match=reason):
        unseen(FINDER, Position.from_cgp(f"{CAT} {racks}"))
