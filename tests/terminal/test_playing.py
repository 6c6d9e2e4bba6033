"""Both games, line by line."""

import re
from datetime import date
from pathlib import Path
from unittest import mock

import pytest
from helpers import as_user, refusal, start, write

from wordrack.testing import run

PROMPT = "Guess a word, or q for quit or t for twist: \n"


def twist(keys, *more):
    words = write("w.txt", "sin sat stun sustain it")
    return run("play", "text-twist", "--dict", words, *more, stdin=keys).stdout.split(PROMPT)


def scrabble(keys, *more):
    return run("play", "scrabble", "--dict", "basic", *more, stdin=keys)


def test_text_twist_to_the_end():
    turns = twist("SIN\nsin\nsun\nt\nh\nstun\nsustain\n")
    letters = [turn.splitlines()[-1] for turn in turns[:-1]]
    assert {"".join(sorted(each)) for each in letters} == {"ainsstu"}
    assert "sustain" not in letters
    assert letters[0] == letters[3] != letters[4]
    assert turns[1] == f"_ _ _\nsin\n_ _ _ _\n_ _ _ _ _ _ _\n{letters[0]}\n"
    assert turns[2].startswith("You already have SIN.\n")
    assert turns[3].startswith("SUN: not in the dictionary.\n")
    assert turns[5].startswith("sat\nsin\n_")
    assert turns[-1] == "sat\nsin\nstun\nsustain\nThanks for playing!\n"


@pytest.mark.parametrize("keys", ["Q\nsin\n", ""])
def test_text_twist_ends_on_q_or_the_end_of_input(keys):
    assert twist(keys)[1:] == ["Thanks for playing!\n"]


def test_given_letters_and_rules():
    assert twist("", "tsun", "--min-length", "4")[0].splitlines()[:-1] == ["_ _ _ _"]


def test_the_daily_puzzle_is_the_same_on_every_python():
    with mock.patch(
        "wordrack.terminal.commands.playing.date", **{"today.return_value": date(2026, 12, 25)}
    ):
        daily = run("play", "text-twist", "--daily").stdout
    assert daily.splitlines()[-3] == "dtwtise"
    assert run("play", "text-twist", "--seed", "1").stdout.splitlines()[-3] == "aiinngr"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("text-twist --daily --seed 1", "--seed cannot"),
        ("text-twist wonder --daily", "no inputs"),
        ("text-twist --save x.gcg", "board games"),
        ("text-twist xxxxxxx", "no word to guess"),
        ("scrabble abc", "no inputs"),
        ("scrabble --two-players --level easy", "--level cannot"),
        ("scrabble --scores a=1", "no value for B"),
        ("scrabble --save no/such/folder.gcg", "folder.gcg"),
    ],
)
def test_options_that_cannot_work(line, cause):
    assert cause in refusal(run("play", *line.split(), "--dict", "basic"))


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


def test_resuming_gives_the_game_that_would_have_been():
    scrabble("8d dogma\nx h\np\n", "--seed", "7", "--level", "easy", "--save", "whole.gcg")
    scrabble("8d dogma\n", "--seed", "7", "--level", "easy", "--save", "halves.gcg")
    run("play", "scrabble", "--resume", "halves.gcg", stdin="x h\np\n")
    assert Path("halves.gcg").read_text() == Path("whole.gcg").read_text()
    assert Path("whole.gcg").read_text().count("\n>") == 6


def test_resuming_says_what_it_changes():
    scrabble("p\n", "--save", "game.gcg")
    assert "against the computer" in refusal(scrabble("", "--resume", "game.gcg", "--two-players"))
    notes = scrabble("", "--resume", "game.gcg", "--level", "hard").stderr
    assert ("level is hard, not medium" in notes, "dictionary" in notes) == (True, False)


def test_two_players_take_turns():
    out = scrabble("p\n" * 6, "--two-players").stdout
    assert re.findall(r"(\w+): passed", out) == ["Player_1", "Player_2"] * 3
    assert "Game over." in out


def test_saving_never_replaces_another_file():
    path = write("notes.gcg", "precious")
    assert "exists" in refusal(scrabble("p\n", "--save", path))
    assert "not a GCG record" in refusal(scrabble("p\n", "--resume", path))
    assert path.read_text() == "precious"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 2', "upgrade"),
        ('"bag": "', '"bag": "Q', "do not add up"),
        ('"seed"', "seed", "damaged"),
        ("#wordrack", "#other", "can only be reviewed"),
    ],
)
def test_a_save_that_cannot_be_trusted_is_left_alone(old, new, cause):
    scrabble("p\n", "--save", "game.gcg")
    text = Path("game.gcg").read_text().replace(old, new)
    assert cause in refusal(scrabble("p\n", "--resume", write("game.gcg", text)))
    assert Path("game.gcg").read_text() == text


def test_a_failed_save_keeps_the_last_one_and_the_game_goes_on():
    scrabble("p\n", "--save", "game.gcg")
    before = Path("game.gcg").read_text()
    with mock.patch("os.fsync", side_effect=OSError(28, "No space left on device")):
        result = scrabble("p\n", "--resume", "game.gcg")
    assert "You: passed" in result.stdout
    assert "could not save" in result.stderr
    assert "saved;" not in result.stderr
    assert Path("game.gcg").read_text() == before
