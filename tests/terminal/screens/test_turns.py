import pytest
from screens import click, piloted, seen, started

from wordrack import Row, View
from wordrack.app.playing.turns import HostedGame
from wordrack.terminal.screens.turns import TurnsApp


def app_of(line):
    return TurnsApp(started(HostedGame, line, dictionary="basic"))


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
@piloted
async def test_wordle_by_keys_and_clicks_with_signs_for_marks(size):
    app = app_of("wordle apple")
    async with app.run_test(size=size) as pilot:
        await pilot.press(*"papez", "enter")
        assert "PAPEZ: not in the dictionary" in await seen(pilot)
        await pilot.press("backspace")
        await click(pilot, " R ")
        await pilot.press("enter")
        screen = await seen(pilot)
        assert all(part in screen for part in ("(P)", "(A)", "[P]", " r ", "six guesses"))
        assert screen.count("╭") == 25
        await pilot.press(*"apple", "enter")
        assert "You win! Score: 5." in await seen(pilot)
        await pilot.press("tab")
    assert app.return_value is True


@piloted
async def test_a_turn_of_one_letter_needs_no_enter():
    async with app_of("hangman apple").run_test(size=(80, 24)) as pilot:
        await pilot.press("p", "z")
        screen = await seen(pilot)
        assert all(part in screen for part in ("Misses: 1 of 6  Z", "│   O", "[P]"))


@piloted
async def test_a_wide_and_tall_view_shows_every_board_of_the_row_being_typed():
    app = app_of("wordle apple")
    app.game.view = View([Row([*[""] * 5, " "] * 4)] * 30, length=5)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*"crane")
        assert (await seen(pilot)).count(" C  R  A  N  E ") == 4


@piloted
async def test_the_tiles_follow_the_window():
    async with app_of("wordle apple").run_test(size=(80, 24)) as pilot:
        for size, top in [((160, 50), "╭───────╮"), ((80, 24), "╭───╮")]:
            await pilot.resize_terminal(*size)
            # The table learns its size a few messages later, and a busy machine is slow at them.
            counts = [(await seen(pilot)).count(top) for _ in range(8)]
            assert counts[-1] == 30
