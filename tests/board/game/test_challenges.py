import pytest
from boards import new_game

from wordrack import InputError


def after(word, rule, rack="CATSEEE", bag=None, game="scrabble"):
    state = new_game(game, words=["cat"], rack=rack, challenge_rule=rule)
    state.bag = state.bag if bag is None else list(bag)
    state.play(state.read_move("8G", word))
    return state


def kinds(state):
    return [entry.kind for entry in state.history]


def test_a_phony_comes_off_and_what_it_drew_goes_back():
    state = after("tac", "single", bag="QZJXKVW")
    state.challenge()
    assert (sorted(state.racks[0]), sorted(state.bag)) == (sorted("CATSEEE"), sorted("QZJXKVW"))
    assert (state.total(0), state.player, state.last_move) == (0, 1, None)
    assert (any(map(any, state.rows)), state.position.scoreless_turns) == (False, 1)


def test_a_phony_stays_once_the_next_turn_is_taken():
    state = after("tac", "double")
    state.pass_turn()
    with pytest.raises(InputError, match="no play to challenge"):
        state.challenge()
    assert state.total(0) == 10_000


@pytest.mark.parametrize(
    ("rule", "score", "mover"),
    [("single", 10, 1), ("five-point", 15, 1), ("ten-point", 20, 1), ("double", 10, 0)],
)
def test_what_a_failed_challenge_costs(rule, score, mover):
    state = after("cat", rule)
    state.challenge()
    assert (state.total(0), state.total(1), state.player) == (score * 1000, 0, mover)
    assert state.open_play is None


def test_without_a_rule_there_is_nothing_to_challenge():
    with pytest.raises(InputError, match="has no challenges"):
        after("cat", "void").challenge()


@pytest.mark.parametrize(
    ("word", "rule", "answer", "lines"),
    [
        ("tac", "single", "pass_turn", ["out"]),
        ("tac", "single", "challenge", ["withdrawn"]),
        ("cat", "five-point", "challenge", ["challenge", "out"]),
        ("cat", "double", "challenge", ["challenge", "out"]),
    ],
)
def test_a_play_that_goes_out_waits_for_a_challenge_or_a_pass(word, rule, answer, lines):
    state = after(word, rule, rack="CAT", bag="")
    state.racks[1] = ["S"]
    assert not state.is_over
    with pytest.raises(InputError, match="went out"):
        state.play(state.read_move("8G", "...S"))
    getattr(state, answer)()
    assert (kinds(state)[1:], state.is_over) == (lines, "out" in lines)


@pytest.mark.parametrize(("game", "turns"), [("scrabble", 6), ("wordfeud", 3)])
def test_withdrawn_plays_stall_a_game(game, turns):
    state = new_game(game, words=[], challenge_rule="single")
    for _ in range(turns):
        assert not state.is_over
        two = "".join(tile for tile in state.rack if tile != "?")[:2]
        state.play(state.read_move("8H", two))
        state.challenge()
    assert kinds(state)[-3:] == ["withdrawn", "leftover", "leftover"]
