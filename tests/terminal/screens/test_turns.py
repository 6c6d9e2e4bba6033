from types import SimpleNamespace
from unittest import mock

import pytest
from helpers import as_user, write
from plugin_code import turn_game
from screens import click, piloted, seen, started, workspace_of

from wordrack import Row, View
from wordrack.app.playing.turns import HostedGame
from wordrack.app.study.studying import Studying
from wordrack.terminal.paints import GREEN, ORANGE
from wordrack.terminal.screens.contrast import Contrast
from wordrack.terminal.screens.game_app import BAD
from wordrack.terminal.screens.turns import TurnsApp


def app_of(line):
    return TurnsApp(started(HostedGame, line, dictionary="basic"))


def own_app(body, clock=lambda: 0):
    plugins = [write("mine.py", turn_game(body))]
    return TurnsApp(started(HostedGame, "mine", plugins=plugins, dictionary="basic"), clock)


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
@piloted
async def test_wordle_by_keys_and_clicks_with_signs_for_want_of_colour(size, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    app = app_of("wordle apple")
    async with app.run_test(size=size) as pilot:
        await pilot.press(*"papez", "enter")
        assert "PAPEZ: not in the dictionary" in await seen(pilot)
        await pilot.press("backspace")
        await click(pilot, " R ")
        await pilot.press("enter")
        screen = await seen(pilot)
        assert all(part in screen for part in ("(P)", "(A)", "[P]", " r ", "six guesses"))
        await pilot.press(*"apple", "enter")
        screen = await seen(pilot)
        assert ("You win! Score: 5." in screen, "🟨🟨🟩🟨⬛" in screen) == (True, True)
        await pilot.press("ctrl+y")
        assert app.clipboard == "wordrack wordle: won, score 5\n🟨🟨🟩🟨⬛\n🟩🟩🟩🟩🟩"
        await pilot.press("tab")
    assert app.return_value is True


@piloted
async def test_a_turn_of_one_letter_needs_no_enter():
    async with app_of("hangman apple").run_test(size=(80, 24)) as pilot:
        await pilot.press("p", "z")
        screen = await seen(pilot)
        assert all(part in screen for part in ("Misses: 1 of 6  Z", "│   O", " P "))
        await pilot.press("space", *"apple", "enter")
        assert "You win! Score: 5." in await seen(pilot)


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


@pytest.mark.parametrize(("filters", "paint"), [([], GREEN), ([Contrast()], ORANGE)])
@piloted
async def test_in_colour_the_marks_need_no_signs(filters, paint):
    app = app_of("wordle apple")
    app._recolouring = filters
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*"paper", "enter")
        assert not set("[(") & set(await seen(pilot))
        segments = [it for strip in app.screen._compositor.render_strips() for it in strip]
        grounds = {it.style.bgcolor.get_truecolor().hex for it in segments if "right" in it.text}
        assert grounds == {paint.ground}


@piloted
async def test_the_clock_runs_through_a_refusal_and_takes_what_was_typed():
    clock = SimpleNamespace(now=0)
    body = """
        def timeout(self):
            return "Too slow.\\nTry again."
        def view(self):
            return View([], status="one\\ntwo", seconds=8)
    """
    async with own_app(body, lambda: clock.now).run_test(size=(80, 24)) as pilot:
        clock.now = 5
        await pilot.press(*"no", "enter")
        assert "Time 0:03" in await seen(pilot)
        await pilot.press(*"zz")
        clock.now = 8
        await pilot.press("enter")
        lines = [line.strip() for line in (await seen(pilot)).splitlines()]
        assert lines[-7:-1] == ["one", "two", "", "Too slow.", "Try again.", ""]
        assert ("Time 0:08" in lines[0], "Z" in "".join(lines)) == (True, False)


@pytest.mark.parametrize("length", [1, 2])
@piloted
async def test_a_place_is_one_tile_whether_clicked_or_typed(length):
    body = f"""
        def view(self):
            row = Row(["x", "yes"], keys=["a1", "b1"])
            return View([row], status="|".join(self.said), length={length})
    """
    async with own_app(body).run_test(size=(80, 24)) as pilot:
        await click(pilot, " X ")
        await click(pilot, "YES")
        await pilot.press(*"b1a1", "enter")
        assert ("a1|b1|b1|a1" if length == 1 else "a1b1|b1a1") in await seen(pilot)


@piloted
async def test_saving_can_start_at_any_turn():
    app = app_of("wordle apple")
    async with app.run_test() as pilot:
        await pilot.press(*"paper", "enter", "ctrl+s", *"plane", "enter")
    assert '"steps": ["paper", "plane"]' in app.game.file.path.read_text()


@piloted
async def test_places_stay_where_they_are_when_the_last_wrong_mark_goes():
    body = """
        def view(self):
            return View([Row("qz", ["near", "right" if self.said else "wrong"])] * 6, length=1)
    """
    async with own_app(body).run_test(size=(80, 24)) as pilot:
        before = (await seen(pilot)).index("Z")
        await pilot.press("a")
        assert (await seen(pilot)).index("Z") == before


@piloted
async def test_clicked_places_show_their_letters_and_move_nothing():
    body = """
        def view(self):
            return View([Row("qxzj", keys=["a1 ", "b1 ", "c1 ", "d1 "])])
    """
    async with own_app(body).run_test(size=(80, 24)) as pilot:
        await click(pilot, " Z ")
        await pilot.press(*"a1 b1", "backspace")
        screen = await seen(pilot)
        assert "Q     X     Z     J    a1 b1 c1 d1" in screen
        assert "Z     Q " in screen
        assert pilot.app.draft.text == "c1 a1 "


@piloted
async def test_a_save_that_fails_is_bad_news():
    async with app_of("wordle apple").run_test(size=(120, 30)) as pilot:
        with mock.patch("os.fsync", side_effect=OSError(28, "No space left on device")):
            await pilot.press("ctrl+s")
        assert "No space left on device." in await seen(pilot)
        assert [span.style for span in pilot.app.remark.spans] == [BAD]


@piloted
async def test_buttons_have_keys_and_take_clicks():
    body = """
    def view(self):
        buttons = {"/pass": "Pass it", "?": "Yield", "/undo": "Undo", "/shuffle": "Mix", "x": "X"}
        return View([], status=" ".join(self.said), buttons=buttons)
    def hint(self):
        return "unused"
    """
    app = own_app(body)
    async with app.run_test(size=(100, 24)) as pilot:
        assert "F1:Pass-it  ?:Yield  ^Z:Undo  Space:Mix  F2:X  ^S" in await seen(pilot)
        await pilot.press("f1", "?", "ctrl+z", "f2", "f3", "a", "space", "b", "enter")
        await click(pilot, "Pass-it")
        assert "/pass ? /undo x /shuffle ab /pass" in await seen(pilot)


@piloted
async def test_a_sitting_wraps_a_long_meaning_and_is_neither_saved_nor_repeated():
    meaning = "a very " * 20 + "long meaning"
    listed = write("class.csv", f"word,meaning\nowl,{meaning}")
    as_user("deck", "add", "class", "--from", listed, "--ask", "meanings")
    app = TurnsApp(Studying(workspace_of(), None, 20, by_hand=True))
    async with app.run_test(size=(60, 24)) as pilot:
        screen = await seen(pilot)
        assert (meaning in " ".join(screen.split()), "Save" in screen) == (True, False)
        await pilot.press("ctrl+s", *"owl", "enter", "tab")
        screen = await seen(pilot)
        assert ("You studied 1 card" in screen, "again" in screen) == (True, False)
        await pilot.press("ctrl+z")
        assert "1 card left" in await seen(pilot)
