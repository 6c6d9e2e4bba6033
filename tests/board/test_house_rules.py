"""Rules on a board."""

from pathlib import Path

import pytest
from helpers import write
from hypothesis import given
from move_problems import SCORING, problems

from wordrack import Board, InputError, Lexicon, rules
from wordrack.games.scrabble import MoveFinder, Position, analyse, check_move, choices
from wordrack.lexicon import packing

WORDS = Lexicon(["cat", "cats", "as", "so", "sow", "ow"])
LAYOUT = [".......", ".......", ".......", ".....D.", ".....t.", ".......", "......."]
POSITION = Position.from_cgp("7/7/7/2CAT2/7/7/7 SOW/")


def finder_with(*house):
    return MoveFinder(WORDS, Board(LAYOUT, rules=house))


def test_a_move_lists_its_words_with_the_main_one_first():
    finder = finder_with()
    typed = check_move(finder, POSITION, "F4 SOW").move
    [found] = [move for move in finder.moves(POSITION) if move == typed]
    assert found.words == typed.words == ("SOW", "CATS")


def test_a_filter_holds_for_cross_words_too():
    finder = finder_with(rules.length(maximum=3))
    assert all("CATS" not in move.words for move in finder.moves(POSITION))
    with pytest.raises(InputError, match=r"CATS breaks a house rule \(too long"):
        check_move(finder, POSITION, "F4 SOW")


def test_a_scoring_rule_sees_what_each_tile_scored_in_each_word():
    seen = {}
    finder = finder_with(rules.score_tiles(lambda word, values: seen.update({word: values}) or 1))
    assert check_move(finder, POSITION, "F4 SOW").score == 16 + 12 + 2
    assert seen == {"sow": [2, 6, 8], "cats": [6, 2, 2, 2]}


def test_a_scoring_rule_changes_the_best_move_and_the_equities():
    finder = finder_with(rules.bonus(100, when=rules.starts("as")))
    assert "AS" in finder.best(POSITION).words
    listed = choices(finder, POSITION)
    assert "AS" in listed[0].move.words
    assert listed == sorted(listed, key=lambda choice: -choice.equity)
    with pytest.raises(InputError, match="scoring rule"):
        analyse(finder, POSITION)


@given(problems(SCORING))
def test_every_choice_has_the_points_and_the_equity_that_the_referee_gives(problem):
    lexicon, board, position = problem
    finder = MoveFinder(lexicon, board)
    plays = [choice for choice in choices(finder, position) if choice.move][:50]
    assert [check_move(finder, position, choice) for choice in plays] == plays


def test_filters_that_no_word_can_pass_are_refused():
    with pytest.raises(InputError, match="widen the range"):
        finder_with(rules.length(4), rules.length(maximum=3))


def test_a_filtered_list_is_packed_once_for_each_set_of_words(cache_folder, monkeypatch):
    def playable(rule):
        return list(MoveFinder(Lexicon.load(Path("w.txt")), Board(LAYOUT, rules=[rule])).playable)

    write("w.txt", "as cat cats")
    assert playable(rules.length(3)) == ["cat", "cats"]
    assert playable(rules.where(lambda word: word < "c")) == ["as"]
    monkeypatch.setattr(packing, "pack_tiles", None)
    assert playable(rules.where(lambda word: "c" in word)) == ["cat", "cats"]
