"""Challenges and clocks, in whole games and their saves."""

from pathlib import Path

import pytest
from helpers import refusal, write
from screens import workspace_of

from wordrack.app.playing.board import BoardGame
from wordrack.app.playing.playing import PlayOptions, Request
from wordrack.testing import run

FILE = Path("game.gcg")


def game_of(dictionary="basic", **options):
    workspace = workspace_of(dictionary=dictionary)
    return BoardGame.start(
        Request(workspace, "scrabble", (), PlayOptions(**options), by_hand=False)
    )


def play(keys, *options):
    return run("play", "scrabble", "--dict", "basic", *options, stdin=keys)


def lets_a_phony_by(level, seed):
    game = game_of(level=level, seed=seed, challenge="single")
    state = game.state
    state.play(state.read_move("8E", "".join(sorted(set(state.rack) - {"?"}))))
    assert state.referee.phonies(state.open_play)
    game.contest()
    return state.total(0) > 0


def test_only_the_easy_computer_lets_some_phonies_by():
    assert {lets_a_phony_by("easy", seed) for seed in range(8)} == {True, False}
    assert not any(lets_a_phony_by("medium", seed) for seed in range(8))


def test_the_computer_accepts_a_valid_play_that_goes_out():
    game = game_of(challenge="double")
    game.state.bag, game.state.racks[0] = [], list("CAT")
    game.state.play(game.state.read_move("8H", "cat"))
    game.settle()
    assert [entry.kind for entry in game.state.history] == ["play", "out"]
    assert game.result().mode == "computer-challenges"


def test_a_meaning_shows_only_once_a_challenge_has_failed():
    game = game_of(str(write("w.txt", "cat\ta feline\n")), two_players=True, challenge="single")
    game.state.racks[0] = list("CATSEEE")
    game.state.play(game.state.read_move("8H", "cat"))
    game.state.challenge()
    assert list(map(game.explain, game.state.history)) == ["", "CAT: a feline"]


def test_a_save_keeps_the_rule_and_a_challenge_that_is_open():
    play("8d dgoma\n", "--seed", "7", "--two-players", "--challenge", "double", "--save", FILE)
    assert "Player_1: challenged off -22" in play("c\n", "--resume", FILE).stdout
    out = play("p\n8d dogma\nchallenge\n", "--resume", FILE).stdout
    assert "Player_2: lost a challenge" in out
    assert " - +0 0\n#note #unsuccessful-challenge\n" in FILE.read_text()
    assert run("review", FILE).status == 0


def test_a_save_keeps_the_clocks_as_they_were_left(wait):
    game = game_of(minutes=2, save=FILE)
    game.state.start_clock()
    wait(20)
    game.pause()
    wait(500)
    game.state.start_clock()
    wait(10)
    game.rescue()
    del game
    wait(500)
    assert "Clocks: You 1:30, Computer 2:00." in play("", "--resume", FILE).stdout


def test_a_bot_is_told_its_share_of_the_clock():
    bot = write(
        "bot.py",
        "from wordrack import hookimpl\n"
        "def timed(finder, position, time_limit): print(f'limit {time_limit:.0f}')\n"
        "@hookimpl\n"
        "def wordrack_bots(): return {'timed': timed}\n",
    )
    for options, limit in (["--minutes", "5"], "18"), ([], "inf"):
        result = run("play", "scrabble", "--bot", "timed", *options, plugins=[bot], stdin="p\n")
        assert f"limit {limit}\n" in result.stdout


@pytest.mark.parametrize("option", ["--challenge single", "--minutes 9", "--untimed"])
def test_a_resumed_game_keeps_its_rule_and_its_minutes(option):
    play("", "--challenge", "double", "--minutes", "5", "--save", FILE)
    assert "a game that has begun" in refusal(play("", "--resume", FILE, *option.split()))
    assert play("", "--resume", FILE, "--challenge", "double", "--minutes", "5").status == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("scrabble --minutes 5 --untimed", "cannot go with --untimed"),
        ("scrabble --challenge tripple", "no challenge named"),
        ("wordle --minutes 5", "for board games"),
        ("text-twist --challenge double", "for board games"),
    ],
)
def test_options_that_cannot_be_obeyed(line, cause):
    assert cause in refusal(run("play", *line.split()))


def test_a_catalan_save_has_no_brackets_for_other_programs_to_refuse():
    words = write("w.txt", "any\n")
    workspace = workspace_of(dictionary=str(words), language="ca")
    options = PlayOptions(two_players=True, save=FILE)
    game = BoardGame.start(Request(workspace, "scrabble", (), options, by_hand=False))
    game.state.racks[0] = ["A", "NY", "QU", "L·L", "?"]
    game.state.play(game.state.read_move("8H", "any"))
    game.save()
    assert ">Player_1: AL·LNYQU? 8H ANY +22 22" in FILE.read_text("utf-8")
    assert run("review", FILE, "--format", "json").rows[0]["word"] == "A[NY]"
