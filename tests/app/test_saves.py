from pathlib import Path
from unittest import mock

import pytest
from helpers import refusal, write

from wordrack.app.saves import read_record
from wordrack.testing import run


def scrabble(keys, *more):
    return run("play", "scrabble", "--dict", "basic", *more, stdin=keys)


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


def test_a_file_of_scores_with_changes_is_saved_by_its_whole_path():
    table = write("house.csv", "".join(f"{letter},1\n" for letter in "abcdefghijklmnopqrstuvwxyz"))
    run("play", "scrabble", "--scores", "house.csv,q=9", "--save", "game.gcg", stdin="q\n")
    _, saved = read_record(Path("game.gcg"))
    assert saved.setup.scores == f"{Path(table).absolute()},q=9"
