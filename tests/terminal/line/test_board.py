import re

from helpers import as_user, start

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


def test_a_whole_game_by_following_hints_is_saved_and_recorded():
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
    yours = int(re.match(r"Game over. You (\d+), ", line)[1])
    [standing] = as_user("stats", "--format", "json").rows
    assert (standing["played"], standing["best"]) == (1, yours)
    assert {row["missed"] for row in run("review", "game.gcg", "--format", "json").rows} == {0}


def test_two_players_take_turns():
    out = scrabble("p\n" * 6, "--two-players").stdout
    assert re.findall(r"(\w+): passed", out) == ["Player_1", "Player_2"] * 3
    assert "Game over." in out
