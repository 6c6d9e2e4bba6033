from collections import Counter
from itertools import product

import pytest
from helpers import on_terminal, refusal, unix, write
from hypothesis import given
from hypothesis import strategies as st
from turns import played, solved

from wordrack import Lexicon, marks
from wordrack.games.more.wordle import narrowest, wordle
from wordrack.testing import run

WORDS = "abide speed alley aside crane snide"


def test_near_marks_go_from_the_left_as_far_as_the_letters_last():
    rows = played("wordle abide", "speed alley", WORDS)[-1]["rows"]
    assert rows[0]["marks"] == ["wrong", "wrong", "near", "wrong", "near"]
    assert rows[1]["marks"] == ["right", "wrong", "wrong", "near", "wrong"]


def test_the_solver_agrees_with_marking_every_word():
    words = ["".join(letters) for letters in product("abc", repeat=5)]
    lexicon, colours = Lexicon(words), {"right": "g", "near": "y", "wrong": "b"}
    for guess, secret in product(words[::17], words[::13]):
        clue = "".join(colours[mark] for mark in marks(guess, secret))
        found = [match.word for match in wordle(f"{guess}={clue}").solve(lexicon)]
        assert found == [word for word in words if marks(guess, word) == marks(guess, secret)]


def test_hard_mode_keeps_what_is_known():
    states = played("wordle abide --level hard", "alley crane", WORDS)
    assert states[-1]["message"] == "letter 1 must be A"
    states = played("wordle abide --level hard", "speed crane snide abide", WORDS)
    assert [state["message"] for state in states if state["refused"]] == ["the guess must use D"]
    assert states[-1]["outcome"]["score"] == 4


def test_six_misses_lose():
    outcome = played("wordle abide", "crane " * 6, WORDS)[-1]["outcome"]
    assert outcome == {"won": False, "score": 0, "message": "It was ABIDE."}


def test_the_hint_tells_the_secrets_apart_even_if_it_cannot_be_one():
    words = "batch catch latch match patch clamp"
    assert played("wordle match", "batch ?", words)[-1]["message"] == "Try CLAMP: 4 may fit."


def test_hard_mode_says_which_of_two_letters_is_missing():
    states = played("wordle allow --level hard", "label lilac", "allow label lilac local loyal")
    assert not states[-1]["refused"]
    states = played("wordle allow --level hard", "label royal", "allow label royal")
    assert states[-1]["message"] == "the guess must use a second L"


@pytest.mark.parametrize("word", ["able", "planet", "abbreviated"])
def test_other_lengths(word):
    words = "able crane planet abbreviated"
    for line in (f"wordle {word}", f"wordle --length {len(word)}"):
        assert played(line, f"crane {word}", words)[-1]["outcome"]["score"] == 6
    for line in (f"wordle {word}={'g' * len(word)}", f"wordle --length {len(word)}"):
        assert solved(line, words) == [(word, 0)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play wordle --length 12", "4 to 11"),
        ("play wordle planet --length 5", "too long"),
        ("solve wordle able=bbbb crane=bbbbb", "one length"),
        ("solve wordle able=bbbbb", "their colours"),
    ],
)
def test_lengths_that_cannot_work(line, cause):
    assert cause in refusal(run(*line.split()))


FOUR = st.lists(st.text("abc", min_size=4, max_size=4), min_size=1, max_size=15, unique=True)


@given(FOUR, FOUR)
def test_the_narrowest_guess_agrees_with_marking_every_pair(guesses, secrets):
    def left(guess):
        groups = Counter(marks(guess, secret) for secret in secrets)
        return sum(size * size for size in groups.values()) / len(secrets), guess not in secrets

    best = narrowest(guesses, secrets)
    assert left(best.guess) == min(map(left, guesses + secrets))
    assert (best.left, best.is_proved) == (left(best.guess)[0], True)


@unix
def test_only_a_terminal_is_told_the_next_guess():
    words = write("w.txt", "batch catch latch match patch clamp")
    line = "solve", "wordle", "batch=bgggg", "--dict", words
    assert "Try CLAMP, which leaves 1.0 of the 4 on average.\r\nNo guess" in on_terminal(*line)
    assert "CLAMP" not in run(*line).stdout + on_terminal(*line, "--format", "words")
