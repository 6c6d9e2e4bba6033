from datetime import date
from unittest import mock

import pytest
from helpers import refusal, write

from wordrack.testing import run

PROMPT = "Guess a word, or q for quit or t for twist: \n"


def twist(keys, *more):
    words = write("w.txt", "sin sat stun sustain it")
    return run("play", "text-twist", "--dict", words, *more, stdin=keys).stdout.split(PROMPT)


def scrabble(keys, *more):
    return run("play", "scrabble", "--dict", "basic", *more, stdin=keys)


def test_the_daily_puzzle_is_the_same_on_every_python():
    with mock.patch(
        "wordrack.app.playing.playing.date", **{"today.return_value": date(2026, 12, 25)}
    ):
        daily = run("play", "text-twist", "--daily").stdout
    assert daily.splitlines()[-3] == "ertetxu"
    assert run("play", "text-twist", "--seed", "1").stdout.splitlines()[-3] == "efoodsa"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("text-twist --daily --seed 1", "--seed cannot"),
        ("text-twist wonder --daily", "no inputs"),
        ("text-twist --minutes 5", "board games"),
        ("text-twist xxxxxxx", "no word to guess"),
        ("scrabble abc", "no inputs"),
        ("scrabble --two-players --level easy", "--level cannot"),
        ("scrabble --scores a=1", "no value for B"),
        ("scrabble --save no/such/folder.gcg", "folder.gcg"),
    ],
)
def test_options_that_cannot_work(line, cause):
    assert cause in refusal(run("play", *line.split(), "--dict", "basic"))
