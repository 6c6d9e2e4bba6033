import pytest
from helpers import write

from wordrack.testing import run

PROMPT = "Guess a word, or q for quit or t for twist: \n"


def twist(keys, *more):
    words = write("w.txt", "sin sat stun sustain it")
    return run("play", "text-twist", "--dict", words, *more, stdin=keys).stdout.split(PROMPT)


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


def test_a_long_rack_takes_long_words_in_play_alone():
    line = "text-twist", "beautiful", "--dict", write("w.txt", "beautiful tab")
    assert run("play", *line, stdin="beautiful\ntab\n").stdout.endswith(
        "tab\nbeautiful\nThanks for playing!\n"
    )
    assert run("solve", *line, "--format", "words").stdout == "tab\n"


def test_the_bee_cheers_and_first_hints_at_initials():
    line = "play", "spelling-bee", "r", "aegint", "--dict", write("w.txt", "rare great granite")
    turns = run(*line, stdin="h\ngranite\nh\n").stdout.split(PROMPT)
    assert turns[1].startswith("r _ _ _\ng _ _ _ _\n")
    assert turns[2].startswith("Pangram! New rank: Genius.\n")
    assert turns[3].startswith("rare\n")


def test_only_reveal_ends_a_saved_round():
    assert "saved; go on" in run("play", "text-twist", "--save", "g.json", stdin="q\n").stderr
    run("play", "text-twist", "--resume", "g.json", stdin="/reveal\n")
    assert PROMPT not in run("play", "text-twist", "--resume", "g.json").stdout
