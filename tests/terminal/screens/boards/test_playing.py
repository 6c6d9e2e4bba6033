import re
from pathlib import Path
from threading import Event

import pytest
from helpers import shipped
from screens import click, lines, piloted, request_of, seen, started

from wordrack import InputError, Lexicon
from wordrack.app.playing.board import BoardGame
from wordrack.board.finder import MoveFinder
from wordrack.board.game.clocks import Clocks
from wordrack.board.game.state import GameState
from wordrack.board.notation.saved import Setup
from wordrack.games.scrabble.plugin import SCRABBLE
from wordrack.terminal.screens.boards.playing import BoardApp
from wordrack.testing import run


def app_of(rack=None, level="medium", words=("cat", "cats", "at"), **options):
    state = GameState(
        MoveFinder(Lexicon(words) if rack else shipped("basic"), SCRABBLE), seed=2, **options
    )
    state.racks[0] = list(rack or state.rack)
    request = request_of("scrabble", dictionary="basic")
    return BoardApp(BoardGame(request, state, Setup("scrabble", level, "basic")))


@piloted
async def test_a_whole_game_by_following_hints():
    app = app_of()
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("ctrl+s")
        while not app.state.is_over:
            await pilot.press("ctrl+t")
            turns = len(app.state.history)
            await pilot.press("enter")
            assert len(app.state.history) > turns
        assert f"Game over. You {app.state.total(0) // 1000}, Computer" in await seen(pilot)
        assert "With hints or undo, it sets no record." in await seen(pilot)
        await click(pilot, "Play-again")
    assert (app.return_value, app.game.result()) == (True, None)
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
        assert all(part in screen for part in ("15 3W", "93 tiles unseen", "^Q:Quit"))
        await pilot.press("up", *"cat")
        assert "Not yet legal: the first word must cover H8." in await seen(pilot)
        await pilot.press("enter")
        assert ("Refused" in await seen(pilot), app.state.history) == (True, [])
        await pilot.press("escape", "tab", *"cate", "backspace", "?", "s")
        assert "H7 CATs scores 10." in await seen(pilot)
        await pilot.press("enter")
        assert re.search(r"Y: H7 CATs +\+10", await seen(pilot))


@piloted
async def test_the_mouse_lays_tiles_and_the_rivals_play_is_marked():
    app = app_of("CAT?EEE")
    app.state.racks[1] = list("SVVVVVV")
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        await pilot.click(offset=(lines(app)[1].index("G"), 9))
        for text in ("  C  ", "  ?  ", " A ", "  T  ", "Enter:Play"):
            await click(pilot, text)
        assert [str(entry.move) for entry in app.state.history] == ["8G CaT", "8G (CaT)S"]
        await pilot.press("down")
        assert " C₃ a  T₁(S)" in await seen(pilot)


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
        assert re.search("(Z +){7}", await seen(pilot))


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
    state = GameState(MoveFinder(Lexicon(["carro", "caro"], language="es"), SCRABBLE), seed=2)
    state.racks[0] = rack.split()
    async with BoardApp(
        BoardGame(request_of("scrabble"), state, Setup("scrabble", "easy"))
    ).run_test() as pilot:
        await pilot.press(*keys)
        assert f"8H {word} scores" in await seen(pilot)


@piloted
async def test_undo_takes_back_a_turn_and_the_reply_to_it():
    app = app_of()
    before = app.state.snapshot()
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("ctrl+z")
        assert ("no turn to take back" in await seen(pilot), app.game.helped) == (True, False)
        await pilot.press("ctrl+p", "enter")
        assert len(app.state.turns) == 2
        await pilot.press("ctrl+z")
    assert (app.state.snapshot(), app.game.helped) == (before, True)


@piloted
async def test_a_hint_lays_out_an_exchange():
    app = app_of("UUVVWII")
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("ctrl+t")
        assert "×V×" in await seen(pilot)
        await pilot.press("enter")
    assert {"U", "V"} <= set(app.state.turns[0].tiles)


@piloted
async def test_the_computers_play_comes_with_its_meaning():
    app = app_of("VVVVVVV")
    app.state.racks[1], app.game.workspace.meaning = list("CATVVVV"), {"CAT": "a [b]feline"}.get
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("ctrl+p", "enter")
        assert "CAT +10  CAT: a [b]feline" in await seen(pilot)


@pytest.mark.parametrize("size", [(80, 24), (100, 36), (160, 50)])
@pytest.mark.parametrize("game", ["scrabble", "super-scrabble"])
@piloted
async def test_the_whole_board_and_all_that_goes_with_it_fit(game, size):
    app = BoardApp(started(BoardGame, game, dictionary="basic"))
    last = app.state.board.size
    async with app.run_test(size=size) as pilot:
        screen = await seen(pilot)
        assert all(part in screen for part in ("Computer", "E×", "Across from", "^Q:Quit"))
        assert (screen.count("2W"), "Enlarge" in screen) == ({15: 16, 21: 40}[last], False)
        row = max(n for n, line in enumerate(lines(app)) if re.match(rf" *{last} ", line))
        await pilot.click(offset=(re.search("[34]W", lines(app)[row]).start(), row))
        assert f"Across from A{last}" in await seen(pilot)


@piloted
async def test_the_screen_lives_while_an_expert_thinks():
    app, go = app_of("CATSEEE", level="expert"), Event()
    app.game.think = lambda: go.wait() and None
    async with app.run_test(size=(80, 24)) as pilot:
        try:
            await pilot.press(*"cat", "enter", "e", "ctrl+p", "enter", "ctrl+z")
            assert "The computer is thinking" in await seen(pilot)
            assert len(app.state.turns) == 1
        finally:
            go.set()
        await app.workers.wait_for_complete()
        assert "Computer: passed" in await seen(pilot)


@pytest.mark.parametrize("level", ["medium", "expert"])
@piloted
async def test_a_bot_that_fails_ends_the_sitting_with_the_game_saved(level):
    app = app_of("CATSEEE", level=level)
    app.game.think = lambda: InputError("the bot broke")
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*"cat", "enter")
        await app.workers.wait_for_complete()
    [saved] = Path().glob("wordrack-*.gcg")
    assert str(app.fault).startswith("the bot broke; the game is saved; go on with")
    assert "CAT" in saved.read_text()


@piloted
async def test_the_end_offers_the_review():
    app = app_of("VVVVVVV", level=None)
    for _ in range(6):
        app.state.pass_turn()
    async with app.run_test(size=(80, 24)) as pilot:
        await click(pilot, "^R:Review")
    assert (app.wants_review, len(app.game.opened().turns)) == (True, 6)


@pytest.mark.parametrize(("key", "saves"), [("enter", 1), ("ctrl+q", 0)])
@piloted
async def test_leaving_an_unsaved_game_asks_first(key, saves):
    app = BoardApp(started(BoardGame, "scrabble", dictionary="basic"))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("ctrl+t", "enter", "ctrl+q")
        assert "This game is not saved." in await seen(pilot)
        await pilot.press("escape")
        assert "Enter:Play" in await seen(pilot)
        await pilot.press("ctrl+q", key)
    app.game.rescue()
    assert len(list(Path().glob("*.gcg"))) == saves


def test_a_game_that_is_cut_short_is_rescued_once_it_has_a_turn():
    game = started(BoardGame, "scrabble", dictionary="basic")
    game.rescue()
    assert not game.file
    game.state.play(game.hint()[0].move)
    game.rescue()
    assert ">You:" in game.file.path.read_text()


def test_a_game_whose_file_was_changed_is_rescued_to_another():
    game = started(BoardGame, "scrabble", dictionary="basic")
    game.save_as(Path("a.gcg")).path.write_text("changed")
    game.state.pass_turn()
    game.save()
    game.rescue()
    assert (Path("a.gcg").read_text(), ">You:" in game.file.path.read_text()) == ("changed", True)


@piloted
async def test_a_phony_looks_like_any_play_until_it_is_challenged():
    app = app_of("CATSEEE", level=None, challenge_rule="single")
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press(*"tac")
        assert "8H TAC scores 10. Enter plays it." in await seen(pilot)
        await pilot.press("enter", "enter")
        await click(pilot, "^X:Challenge")
        assert "Press Enter to challenge 8H TAC." in await seen(pilot)
        await pilot.press("enter")
        screen = await seen(pilot)
        assert "Player_1: challenged off -10" in screen
        assert not any(part in screen for part in ("Hand over", "^X", "(T)"))


@piloted
async def test_a_pause_stops_the_clock_and_hides_the_board(wait):
    app = app_of("CATSEEE", clocks=Clocks(2))
    async with app.run_test(size=(80, 24)) as pilot:
        wait(5)
        await pilot.press(*"cat", "ctrl+o", "s")
        wait(500)
        screen = await seen(pilot)
        assert not any(part in screen for part in ("[C]", "unseen", "Turns"))
        await pilot.press("enter")
        assert re.search(r"(?s)You +1:55 +0.*Computer +2:00 +0.*8H CAT scores", await seen(pilot))
