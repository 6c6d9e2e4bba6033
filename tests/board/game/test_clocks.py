import pytest
from boards import new_game

from wordrack import InputError
from wordrack.board.game.clocks import Clocks


@pytest.mark.parametrize(
    ("seconds", "face", "penalty"),
    [
        (0.5, "1:00", 0),
        (60, "0:00", 0),
        (60.1, "-0:01", 10),
        (120, "-1:00", 10),
        (121, "-1:01", 20),
    ],
)
def test_overtime_costs_ten_for_each_minute_begun(wait, seconds, face, penalty):
    clocks = Clocks(1)
    clocks.run(1)
    wait(seconds)
    assert (clocks.face(1), clocks.penalty(1), clocks.used(0)) == (face, penalty * 1000, 0)


def test_each_turn_presses_the_clock_and_overtime_follows_the_last_tiles(wait):
    state = new_game(clocks=Clocks(1))
    wait(500)
    state.start_clock()
    for seconds in (10, 50, 10, 50, 10, 50):
        wait(seconds)
        state.pass_turn()
    wait(500)
    assert (state.clocks.used(0), state.clocks.used(1)) == (30, 150)
    assert [entry.kind for entry in state.history[-3:]] == ["leftover", "leftover", "time"]
    assert (state.history[-1].player, state.history[-1].points) == (1, -20_000)


@pytest.mark.parametrize("minutes", [0, -1, float("nan"), float("inf")])
def test_minutes_that_no_clock_has(minutes):
    with pytest.raises(InputError, match="above 0 and at most"):
        Clocks(minutes)
