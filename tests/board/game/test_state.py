import pytest
from boards import new_game, take_turn

from wordrack import Board, InputError, Lexicon
from wordrack.board.finder import MoveFinder
from wordrack.board.game.state import GameState


@pytest.mark.parametrize(
    ("square", "word", "message"),
    [
        ("1A", "cat", "must cover H8"),
        ("8H", "tac", "TAC is not in the dictionary"),
        ("8H", "dog", "no D"),
        ("8H", "tact", "only 1 T"),
        ("8H", "CAt", "no blank"),
        ("8N", "cat", "off the board"),
        ("8H", "a", "two tiles"),
        ("88", "cat", "not a square"),
    ],
)
def test_a_refused_play_says_why_and_changes_nothing(square, word, message):
    state = new_game(words=["cat", "dog", "tact", "a"], rack="CATSEEE")
    before = state.snapshot()
    with pytest.raises(InputError, match=message):
        state.play(state.read_move(square, word))
    assert state.snapshot() == before


@pytest.mark.parametrize(
    ("game", "totals"), [("scrabble", [10 + 2 * 14, 0]), ("wordfeud", [6 + 14, -14])]
)
def test_going_out(game, totals):
    state = new_game(game, words=["cat"], rack="CAT")
    state.bag, state.racks[1] = [], list("QF?")
    with pytest.raises(InputError, match="7 tiles in the bag"):
        state.exchange(["C"])
    state.play(state.read_move("8H", "cat"))
    assert (state.is_over, [state.total(0), state.total(1)]) == (True, [1000 * n for n in totals])
    with pytest.raises(InputError, match="over"):
        state.pass_turn()


@pytest.mark.parametrize(("game", "passes"), [("scrabble", 6), ("words-with-friends", 3)])
def test_passing_ends_the_game_and_costs_each_rack(game, passes):
    state = new_game(game, rack="QZAAAAA")
    for _ in range(passes):
        assert not state.is_over
        state.pass_turn()
    assert (state.is_over, state.total(0)) == (True, -25_000)


def test_undo_takes_back_turns_with_their_draws():
    state, before = new_game(), []
    while not state.is_over:
        before.append(state.snapshot())
        take_turn(state, "hard")
    while before:
        state.undo()
        assert state.snapshot() == before.pop()
    with pytest.raises(InputError, match="no turn to take back"):
        state.undo()


def test_the_position_has_the_scores_from_the_movers_side():
    state = new_game(words=["cat"], rack="CATSEEE")
    state.play(state.read_move("8G", "cat"))
    assert (state.position.scores, state.position.racks[1]) == ((0, 10), "")
    state.pass_turn()
    assert (state.position.scores, state.position.scoreless_turns) == ((10, 0), 1)


def test_three_passes_end_a_casual_game_only_in_a_row():
    state = new_game("wordfeud")
    state.pass_turn()
    state.pass_turn()
    state.exchange(state.rack[:1])
    for _ in range(3):
        assert not state.is_over
        state.pass_turn()
    assert state.is_over


def test_plays_for_no_points_never_stall_a_game():
    board = Board(["." * 15] * 15, scores={"a": 0}, bag={"a": 40, "?": 0}, rack=2, bonus=0)
    state = GameState(MoveFinder(Lexicon(["a" * length for length in range(2, 16)]), board), 1)
    for _ in range(7):
        state.play(state.finder.best(state.position))
    assert (state.is_over, state.total(0), state.position.scoreless_turns) == (False, 0, 0)


def test_an_exchange_needs_a_rackful_in_the_bag():
    state = GameState(
        MoveFinder(Lexicon([]), Board(["....."] * 5, bag={"a": 26, "?": 0}, rack=9)), 1
    )
    with pytest.raises(InputError, match="needs 9 tiles in the bag, not 8"):
        state.exchange(["A"])
