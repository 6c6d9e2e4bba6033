from pathlib import Path

import pytest
from helpers import shipped
from screens import click, lines, piloted, seen

from wordrack import Lexicon
from wordrack.app.playing.board import BoardGame
from wordrack.games.scrabble.notation.saved import Setup
from wordrack.games.scrabble.plugin import SCRABBLE
from wordrack.games.scrabble.state import GameState
from wordrack.terminal.screens.board import BoardApp
from wordrack.testing import run


def app_of(rack=None, level="medium", words=("cat", "cats", "at")):
    state = GameState(Lexicon(words) if rack else shipped("basic"), SCRABBLE, seed=2)
    state.racks[0] = list(rack or state.rack)
    return BoardApp(BoardGame(state, Setup("scrabble", level, "basic")))


@piloted
async def test_a_whole_game_by_following_hints():
    app = app_of()
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("ctrl+s")
        while not app.state.is_over:
            await pilot.press("ctrl+t")
            turns = len(app.state.history)
            await pilot.press(*([] if app.draft.laid else ["ctrl+p"]), "enter")
            assert len(app.state.history) > turns
        assert f"Game over. You {app.state.total(0) // 1000}, Computer" in await seen(pilot)
    [saved] = Path().glob("wordrack-*.gcg")
    assert (
        len(run("review", saved, "--format", "json").rows)
        == sum(entry.kind == "play" for entry in app.state.history)
        > 20
    )


@piloted
async def test_the_score_or_the_fault_shows_before_a_play():
    app = app_of("CATSEE?")
    async with app.run_test(size=(80, 24)) as pilot:
        screen = await seen(pilot)
        assert all(part in screen for part in ("15  3W", "93 tiles unseen", "^Q:Quit"))
        await pilot.press("up", *"cat")
        assert "Not yet legal: the first word must cover H8." in await seen(pilot)
        await pilot.press("enter")
        assert ("Refused" in await seen(pilot), app.state.history) == (True, [])
        await pilot.press("escape", "tab", *"cate", "backspace", "?", "s")
        assert "H7 CATs scores 10." in await seen(pilot)
        await pilot.press("enter")
        assert "Y: H7 CATs +10" in await seen(pilot)


@piloted
async def test_the_mouse_lays_tiles_and_the_rivals_play_is_marked():
    app = app_of("CAT?EEE")
    app.state.racks[1] = list("SVVVVVV")
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        await pilot.click(offset=(lines(app)[0].index("G"), 8))
        for text in ("   C   ", "   ?   ", " A ", "   T   ", "Enter:Play"):
            await click(pilot, text)
        assert [str(entry.move) for entry in app.state.history] == ["8G CaT", "8G (CaT)S"]
        await pilot.press("down")
        assert " C  a  T (S)" in await seen(pilot)


@piloted
async def test_exchanging_shuffling_and_passing():
    app = app_of("QVVWXYZ")
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("space", "space", "space")
        assert app.state.rack != sorted(app.state.rack) == list("QVVWXYZ")
        await pilot.press("ctrl+e", *"vvq", "enter", "ctrl+p", "escape", "enter", "ctrl+p", "enter")
    assert [event.action for event in app.game.record().events if event.nick == "You"] == [
        "-QVV",
        "-",
    ]


@piloted
async def test_two_players_do_not_see_each_others_racks():
    app = app_of("CATSEEE", level=None)
    app.state.racks[1] = list("ZZZZZZZ")
    async with app.run_test(size=(120, 40)) as pilot:
        await pilot.press(*"cat", "enter")
        screen = await seen(pilot)
        assert ("Hand over to Player_2." in screen, "Z" in screen) == (True, False)
        await pilot.press("enter")
        assert (await seen(pilot)).count("   Z   ") == 7


@pytest.mark.parametrize(
    ("rack", "keys", "word"),
    [
        ("C A RR O", "carro", "CA[RR]O"),
        ("C A RR R O", "carro", "CA[RR]O"),
        ("C A R ? O", "ca?rro", "CA[rr]O"),
        ("C A ? O", "carro", "CA[rr]O"),
        ("C A RR R O", "caro", "CARO"),
    ],
)
@piloted
async def test_a_tile_of_several_letters_is_typed_letter_by_letter(rack, keys, word):
    state = GameState(Lexicon(["carro", "caro"], language="es"), SCRABBLE, seed=2)
    state.racks[0] = rack.split()
    async with BoardApp(BoardGame(state, Setup("scrabble", "easy"))).run_test() as pilot:
        await pilot.press(*keys)
        assert f"8H {word} scores" in await seen(pilot)
