import pytest
from records import PLAYERS, lost

from wordrack import Board, Lexicon
from wordrack.board.finder import MoveFinder
from wordrack.board.game.state import GameState
from wordrack.board.notation.games import to_record
from wordrack.board.notation.gcg import new_record
from wordrack.board.notation.saved import Setup
from wordrack.games.scrabble import analyse

LEXICON = Lexicon(["cat", "claret", "cats"])


def test_the_loss_is_the_difference_in_equity():
    [loss] = lost(f"{PLAYERS}>a: ACELRTE 8G CAT +10 10", LEXICON)
    assert (loss.played.leave, loss.best.word) == ("EELR", "CLARET")
    assert loss.points == loss.best.equity_points - loss.played.equity_points > 0


def test_a_withdrawn_play_comes_to_a_pass_and_a_phony_that_stays_may_lose_nothing():
    phony = f"{PLAYERS}>a: ACELRTE 8H TREACLE +76 76\n"
    assert lost(phony, LEXICON)[0].points == 0
    assert str(lost(f"{phony}>a: ACELRTE -- -76 0", LEXICON)[0].played) == "pass"


def test_a_turn_is_not_judged_without_its_tiles():
    turns = ">a: ACT 8G CAT +10 10\n>b: AEIOUUV -3 +0 0\n>a: AEIOUUV -Z +0 10\n>b: AEIOUUV -UV +0 0"
    assert [loss and loss.played.leave for loss in lost(PLAYERS + turns, LEXICON)] == [
        *(None, None, None),
        "AEIOU",
    ]


def small_game(seed, ending="tournament"):
    """An endgame from its first turn, in which each side makes its lowest-scoring play."""
    bag = {"?": 0, "a": 3, "t": 3, "c": 1, "s": 1, "q": 2, "v": 4}
    board = Board(["t...D", *["....."] * 4], bag=bag, ending=ending)
    state = GameState(MoveFinder(Lexicon(["at", "cat", "cats", "vat", "qat"]), board), seed)
    start = state.position
    while not state.is_over:
        state.take(min(state.finder.moves(state.position), key=lambda it: it.score, default=None))
    return start, state, to_record(state, Setup("small"), new_record("ab"))


@pytest.mark.parametrize(("seed", "ending"), [(0, "tournament"), (1, "casual")])
def test_solved_losses_add_up_to_the_gap_between_perfect_play_and_the_result(seed, ending):
    start, state, record = small_game(seed, ending)
    found = lost(record, state.finder.lexicon, state.board)
    assert all(loss.exact for loss in found)
    assert all(it.points == it.best.equity_points - it.played.equity_points for it in found)
    first, second = (sum(loss.points for loss in found[player::2]) for player in (0, 1))
    [perfect] = analyse(state.finder, start, top=1)
    assert first + second > 0
    assert state.total(0) - state.total(1) == perfect.spread * 1000 - first + second


def test_with_a_tile_in_the_bag_a_turn_loses_chances_of_winning():
    """Whoever draws the Q is stuck with it, so the second player should wait."""
    bag = {"?": 1, "a": 1, "t": 1, "s": 1, "q": 1, "v": 5}
    board = Board(["....."] * 5, rack=3, bonus=0, bag=bag)
    record = f"{PLAYERS}>a: ?AT 3A cAT +2 2\n>b: SVV 3A ...S +3 3\n"
    first, second = lost(record, LEXICON, board)
    assert (first.method, second.method, second.exact) == ("equity", "pre-endgame", True)
    assert (str(second.best), second.wins, second.win_lost) == ("pass", (0.75, 1), 0.25)
