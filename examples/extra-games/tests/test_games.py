import ast
from itertools import product
from pathlib import Path

import pytest
from extra_games import boggle, countdown, spelling_bee, wordle

import wordrack
from wordrack import Lexicon
from wordrack.testing import run

GAMES = [boggle, countdown, spelling_bee, wordle]


@pytest.fixture
def solve(tmp_path):
    def solve(words, *arguments):
        (tmp_path / "words.txt").write_text(words)
        options = ["--dict", tmp_path / "words.txt", "--format", "json"]
        result = run("solve", *arguments, *options, plugins=GAMES)
        return [(row["word"], row["score"]) for row in result.rows]

    return solve


def test_spelling_bee(solve):
    words = "rat rare great granite integrate gate rates"
    assert solve(words, "spelling-bee", "R", "aegint") == [
        ("integrate", 16),
        ("granite", 14),
        ("great", 5),
        ("rare", 1),
    ]


def test_countdown(solve):
    found = solve("greyhound hydrogen dog good", "countdown", "gyhdnoeur")
    assert found == [("greyhound", 18), ("hydrogen", 8), ("dog", 3)]


def test_boggle_follows_paths_and_counts_qu_as_two(solve):
    found = solve("quit quite quiet tie it tit qit quilts", "boggle", "qil", "ets")
    assert found == [("quilts", 3), ("quiet", 2), ("quite", 2), ("quit", 1), ("tie", 1)]


def test_boggle_takes_sixteen_letters_as_a_square(solve):
    assert solve("cat", "boggle", "cxxxaxxxtxxxxxxx") == [("cat", 1)]


def colours(guess, answer):
    left = [a for g, a in zip(guess, answer, strict=True) if g != a]
    marks = ""
    for g, a in zip(guess, answer, strict=True):
        marks += "g" if g == a else "y" if g in left else "b"
        if marks[-1] == "y":
            left.remove(g)
    return marks


def test_wordle_agrees_with_marking_every_word():
    words = ["".join(letters) for letters in product("abc", repeat=5)]
    lexicon = Lexicon(words)
    for guess, answer in product(words[::17], words[::13]):
        marks = colours(guess, answer)
        found = [match.word for match in wordle.wordle(f"{guess}={marks}").solve(lexicon)]
        assert found == [word for word in words if colours(guess, word) == marks]


@pytest.mark.parametrize(
    "arguments",
    [
        ["spelling-bee", "a", "abcdef"],
        ["spelling-bee", "a"],
        ["countdown", "abc"],
        ["wordle", "speed"],
        ["wordle", "speed=bbbyb"],
        ["boggle", "abc", "de"],
        ["boggle", "a1", "de"],
        ["boggle"],
    ],
)
def test_bad_input_gets_one_line(arguments):
    result = run("solve", *arguments, "--dict", "basic", plugins=GAMES)
    assert (result.status, result.stdout, result.stderr.count("\n")) == (2, "", 1)


@pytest.mark.parametrize("game", ["spelling-bee", "countdown", "boggle"])
def test_hints_finish_a_dealt_game(game):
    result = run("play", game, "--seed", "1", "--dict", "basic", plugins=GAMES, stdin="h\n" * 999)
    *turns, end = result.stdout.split("twist: \n")
    assert "_ _" in turns[0]
    assert "_" not in end
    assert end.endswith("Thanks for playing!\n")


@pytest.mark.parametrize("game", GAMES)
def test_only_public_names_are_used(game):
    for node in ast.walk(ast.parse(Path(game.__file__).read_text())):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("wordrack"):
            assert node.module == "wordrack"
            assert {alias.name for alias in node.names} <= set(wordrack.__all__)
        assert not (isinstance(node, ast.Attribute) and node.attr.startswith("_"))
