from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from wordrack import Board, Lexicon
from wordrack.board.kernel.rack_parts import NO_PART, RackParts
from wordrack.games.scrabble import MoveFinder, Position

FINDER = MoveFinder(Lexicon([]), Board(["....."] * 5, rack=9))
RULESET = FINDER.ruleset(Position.from_cgp("5/5/5/5/5"))


@given(st.text("ABCDEFGHI?", min_size=1, max_size=9))
def test_each_choice_of_tiles_is_one_part_and_leaves_the_difference(text):
    tiles = sorted(FINDER.tiles.read_rack(text))
    rack = RackParts(RULESET, bytes(tiles))
    chosen = {bytes(some) for size in range(10) for some in combinations(tiles, size)}
    assert sorted(map(rack.part_with, chosen)) == list(range(rack.whole + 1))
    for some in chosen:
        part = rack.part_with(some)
        assert rack.tiles_in(part) == some
        assert sorted(some + rack.tiles_in(rack.whole - part)) == tiles
    assert rack.part_with(bytes([*tiles, tiles[0]])) == NO_PART
