from collections import Counter

import attrs
import pytest
from hypothesis import given
from move_problems import CAT, EMPTY, fewer_if_plain, problems

from wordrack import InputError, Lexicon
from wordrack.board.strategy.equity import best_choice, choice_of, choices
from wordrack.board.strategy.weights.valuation import is_fitted, valuation_of
from wordrack.games.scrabble import MoveFinder, Position
from wordrack.games.scrabble.plugin import SCRABBLE


def with_bag(words, tiles):
    return MoveFinder(Lexicon(words), attrs.evolve(SCRABBLE, bag={"?": 0, **Counter(tiles)}))


@fewer_if_plain
@given(problems())
def test_choices_are_every_move_by_equity_and_the_best_leads(problem):
    lexicon, board, position = problem
    finder = MoveFinder(lexicon, board)
    listed = choices(finder, position)
    assert {choice.move for choice in listed} - {None} == set(finder.moves(position))
    equities = [choice.equity for choice in listed]
    assert equities == sorted(equities, reverse=True)
    assert best_choice(finder, position) == listed[0]
    valuation_of(finder).turns_asked = 10**9  # so that the picker answers
    assert best_choice(finder, position) == listed[0]
    for choice in listed[:: len(listed) // 4 + 1]:
        assert choice_of(finder, position, choice.turn) == choice
        assert not choice.move or finder.leave(position, choice.move) == choice.leave


def test_each_exchange_is_listed_once():
    listed = choices(MoveFinder(Lexicon(["cat"])), Position.from_cgp(f"{EMPTY} vuu/"))
    assert {(choice.word, choice.leave) for choice in listed} == {
        ("UUV", ""), ("UU", "V"), ("UV", "U"), ("U", "UV"), ("V", "UU")
    }  # fmt: skip
    assert len(listed) == 5
    assert listed[0].as_dict() == {
        "coordinate": "exchange", "word": "UUV", "score": 0, "leave": "", "equity": 0
    }  # fmt: skip


@pytest.mark.parametrize(("unseen", "coordinate"), [(14, "exchange"), (13, "pass")])
def test_an_exchange_needs_seven_tiles_in_the_bag(unseen, coordinate):
    finder, position = with_bag(["cat"], "catv" + "e" * unseen), Position.from_cgp(f"{CAT} V/")
    assert [choice.coordinate for choice in choices(finder, position)] == [coordinate]


@pytest.mark.parametrize(
    ("language", "ending", "opcodes", "most"),
    [
        ("es", "tournament", "", 2),
        ("es", "casual", "", 0),
        ("es", "tournament", "etl 7;", 0),
        ("en", "tournament", "etl 2;", 2),
        ("en", "tournament", "etl 3;", 0),
    ],
)
def test_spanish_or_a_position_may_allow_an_exchange_of_what_is_left(
    language, ending, opcodes, most
):
    board = attrs.evolve(SCRABBLE, bag={"?": 0, "v": 3, "e": 9}, ending=ending)
    finder = MoveFinder(Lexicon([], language=language), board)
    listed = choices(finder, Position.from_cgp(f"{EMPTY} VVV/ 0/0 0 {opcodes}"))
    assert max(len(choice.thrown) for choice in listed) == most


def test_with_the_bag_empty_going_out_wins_the_other_rack():
    finder, position = with_bag(["cats", "scats"], "catssq"), Position.from_cgp(f"{CAT} SS/")
    not_going_out = 13.864  # Scrabble's 10, scaled to so dear a bag
    assert [(choice.word, choice.equity) for choice in choices(finder, position)] == [
        ("S(CAT)S", 7 + 2 * 10),
        ("(CAT)S", pytest.approx(6 - 2 * 1 - not_going_out)),
    ]


def test_a_turn_must_come_from_the_rack():
    finder, position = MoveFinder(Lexicon(["cats"])), Position.from_cgp(f"{CAT} S?/")
    assert choice_of(finder, position, "?").leave == "S"
    with pytest.raises(InputError, match="lacks a Q"):
        choice_of(finder, position, "Q")
    with pytest.raises(InputError, match="cannot be played"):
        finder.leave(position.with_rack("E"), finder.best(position))


def test_other_tables_and_languages_are_approximate():
    assert is_fitted(MoveFinder(Lexicon(["cat"])))
    assert not is_fitted(MoveFinder(Lexicon(["chat"], language="fr")))
    assert not is_fitted(
        MoveFinder(Lexicon(["cat"]), attrs.evolve(SCRABBLE, scores="scrabble,q=1"))
    )
