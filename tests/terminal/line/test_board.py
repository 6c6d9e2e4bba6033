import re
import sys

from boards import take_turn
from helpers import as_user, start
from screens import started

from wordrack.app.playing.board import BoardGame
from wordrack.terminal.line import board
from wordrack.testing import run


def scrabble(keys, *more):
    return run("play", "scrabble", "--dict", "basic", *more, stdin=keys)


def test_scrabble_commands():
    out = scrabble("h\nu\n1A dogma\nwhat\n8d dogma\nx h\np\nq\n", "--seed", "7").stdout
    wanted = ["Rack: GDOAMHA", "Hint: 8D DOGMA scores 22.", "93 tiles unseen: ", "must cover H8"]
    wanted += [
        'Refused: "what"',
        "You: 8D DOGMA +22",
        "Computer: ",
        "You: exchanged 1",
        "You: passed",
    ]
    assert re.search(".*".join(map(re.escape, wanted)), out, re.DOTALL)
    assert out.endswith("Thanks for playing!\n")


def test_a_whole_game_by_following_hints_is_saved_but_sets_no_record():
    arguments = ["play", "scrabble", "--dict", "basic", "--seed", "2", "--save", "game.gcg"]
    with start(*arguments) as process:
        for line in process.stdout:
            if line.startswith("Score: "):
                print("hint", file=process.stdin, flush=True)
            elif line.startswith("Hint: "):
                advice = re.sub(r"Hint: (no play; )?| scores \d+|\.$", "", line.strip())
                print(advice, file=process.stdin, flush=True)
            elif line.startswith(("Game over.", "Refused")):
                break
        assert process.wait() == 0
    assert line.startswith("Game over.")
    assert as_user("stats", "--format", "json").rows == []
    assert len(run("review", "game.gcg", "--format", "json").rows) > 20


def test_undo_draws_the_board_as_it_was():
    out = scrabble("8d dogma\nundo\nundo\n", "--seed", "7").stdout
    assert out.count("Score: You 0, Computer 0. Bag: 86.") == 2
    assert "Refused: there is no turn to take back." in out


def test_two_players_take_turns():
    out = scrabble("p\n" * 6, "--two-players").stdout
    assert re.findall(r"(\w+): passed", out) == ["Player_1", "Player_2"] * 3
    assert "Game over." in out


def test_a_terminal_is_offered_the_review_and_another_game(monkeypatch, capsys):
    game = started(BoardGame, "scrabble", dictionary="basic")
    while not game.state.is_over:
        take_turn(game.state, "easy")
    answers = iter(["p", "r", "a"])
    monkeypatch.setattr(board, "ask", lambda prompt: next(answers))
    for stream in (sys.stdin, sys.stdout):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    assert board.play(game) is True
    assert re.search("Player +Rack +Play .* Best +Missed", capsys.readouterr().out)
