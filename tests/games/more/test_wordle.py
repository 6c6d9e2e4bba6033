from itertools import product

from turns import played

from wordrack import Lexicon, marks
from wordrack.games.more.wordle import wordle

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
