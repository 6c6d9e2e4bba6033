import pytest
from boards import new_game, take_turn
from helpers import shipped

from wordrack import Board, Lexicon, Registry, rules
from wordrack.board.board import STANDARD
from wordrack.board.game.state import GameState
from wordrack.board.strategy.bots import by_analysis
from wordrack.games.levels import SKILLS
from wordrack.games.scrabble import MoveFinder, Position, check_move


def chosen(level, state):
    return check_move(
        state.finder, state.position, Registry().bot(level)(state.finder, state.position)
    )


def test_easy_plays_common_words_for_less_than_medium():
    states = [GameState(MoveFinder(shipped("en"), STANDARD), 3) for _ in range(2)]
    for state, level in zip(states, ["easy", "medium"], strict=True):
        for _ in range(4):
            take_turn(state, level)
    easy, medium = states
    words = [word for entry in easy.history if entry.move for word in entry.move.words]
    assert len(words) >= 4
    assert all(word in shipped("common") for word in words)
    assert easy.total(0) + easy.total(1) < medium.total(0) + medium.total(1)


def test_hard_keeps_a_blank_and_exchanges_a_bad_rack():
    assert chosen("hard", new_game(words=["cat", "cart"], rack="CAT?EIN")).word == "CAT"
    assert {"U", "V"} <= set(chosen("hard", new_game(words=["ut"], rack="UUUVVWT")).thrown)


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_with_no_play_the_whole_rack_is_exchanged(level):
    assert str(chosen(level, new_game(words=["cat"], rack="UUUVVWT"))) == "exchange TUUUVVW"


def test_expert_takes_a_legal_turn():
    state = new_game(words=["cat", "cart"], rack="CAT?EIN")
    state.take(by_analysis(state.finder, state.position, None, seconds=0.01).turn)
    assert state.player == 1


@pytest.mark.parametrize("level", SKILLS)
def test_every_level_obeys_the_house_rules(level):
    house_rules = [rules.length(3), rules.bonus(500, when=rules.starts("act"))]
    board = Board(STANDARD.layout, rack=3, rules=house_rules)
    finder = MoveFinder(Lexicon(["at", "act", "ta"]), board)
    position = Position.from_cgp("/".join(["15"] * 15) + " CAT/")
    choice = check_move(finder, position, Registry().bot(level)(finder, position))
    assert (choice.word, choice.score) == ("ACT", 560)
