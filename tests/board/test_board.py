import pickle

import pytest

from wordrack import Board, InputError, Lexicon, rules
from wordrack.games.scrabble import MoveFinder, Position

PLAIN = ["....."] * 5


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"rack": 1}, "2 to 9 tiles"),
        ({"rack": 10}, "2 to 9 tiles"),
        ({"rack": 7.0}, "2 to 9 tiles"),
        ({"bonus": {8: 75}}, "for 1 to 7 tiles"),
        ({"bonus": {"7": 50}}, "for 1 to 7 tiles"),
        ({"bonus": {7: "lots"}}, "not a number"),
        ({"rules": ["min-length=3"]}, "expected a Rule"),
        ({"rules": [rules.exact()]}, "exact"),
        ({"rules": [rules.bonus(5, when=rules.any_of(rules.exact()))]}, "exact"),
        ({"rules": [rules.all_of(rules.letter_values())]}, "letter values"),
    ],
)
def test_what_a_board_cannot_obey_is_refused(fields, reason):
    with pytest.raises(InputError, match=reason):
        Board(PLAIN, **fields)


def test_a_tile_that_the_language_lacks_is_blamed_on_the_bag():
    with pytest.raises(InputError, match="the bag"):
        MoveFinder(Lexicon([]), Board(PLAIN, bag={"ж": 1})).tiles.full_bag()


def test_a_bag_that_says_nothing_of_blanks_gets_those_of_the_language():
    assert MoveFinder(Lexicon([]), Board(PLAIN, bag={"a": 1})).tiles.full_bag() == ["A", "?", "?"]


@pytest.mark.parametrize(("rack", "opcodes", "score"), [("AT", "", 7), ("CAT", "bb 1;", 6)])
def test_a_position_sets_the_bonus_of_the_whole_rack_alone(rack, opcodes, score):
    finder = MoveFinder(Lexicon(["at", "cat"]), Board(PLAIN, rack=3, bonus={2: 5, 3: 20}))
    position = Position.from_cgp(f"5/5/5/5/5 {rack}/ 0/0 0 {opcodes}")
    assert {move.score for move in finder.moves(position) if move.word == rack} == {score}


def test_a_board_with_house_rules_pickles_and_hashes():
    board = Board(PLAIN, rack=8, bonus={7: 50, 8: 75}, rules=[rules.length(3), rules.score(len)])
    assert pickle.loads(pickle.dumps(board)).rules[0] == board.rules[0]
    assert len({board, Board(PLAIN), Board(PLAIN)}) == 2
