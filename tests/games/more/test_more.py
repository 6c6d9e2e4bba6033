"""What holds for every game in the folder."""

import ast
import re
from pathlib import Path

import pytest
from helpers import FIXTURES, refusal, write
from turns import played

import wordrack
from wordrack.games import more
from wordrack.testing import run

HANDED_OUT = (wordrack.Lexicon, wordrack.Finder, wordrack.Host, wordrack.Cursor, wordrack.Language)
PROMISED = set(re.findall(r"\w+", (FIXTURES / "surface.txt").read_text("utf-8")))
UNPROMISED = {name for kind in HANDED_OUT for name in dir(kind)} - PROMISED - {"__init__"}


@pytest.mark.parametrize(
    "file", sorted(Path(more.__file__).parent.glob("[a-z]*.py")), ids=lambda f: f.name
)
def test_only_public_names_are_used(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom) and (node.level or "wordrack" in node.module):
            assert (node.level, node.module) == (0, "wordrack")
            assert {alias.name for alias in node.names} <= set(wordrack.__all__)
        assert not (isinstance(node, ast.Attribute) and re.match("_[^_]", node.attr))
        assert getattr(node, "attr", "") not in UNPROMISED


@pytest.mark.parametrize("game", ["wordle", "hangman", "ladder", "letter-boxed"])
def test_following_hints_wins_a_dealt_game(game):
    line, turns = f"{game} --seed 3 --level easy", ""
    while not (state := played(line, turns + " ?")[-1])["outcome"]:
        turns += " " + re.match(r"Try (\w+)", state["message"])[1]
    assert state["outcome"]["won"]


@pytest.mark.parametrize("game", ["spelling-bee", "boggle"])
def test_hints_finish_a_dealt_puzzle(game):
    result = run("play", game, "--seed", "1", "--dict", "basic", stdin="h\n" * 999)
    *turns, end = result.stdout.split("twist: \n")
    assert ("_ _" in turns[0], "_" in end) == (True, False)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("solve spelling-bee a abcdef", "all different"),
        ("solve wordle speed", "colours"),
        ("solve wordle speed=bbbyb", "cannot follow"),
        ("solve boggle abc de", "equal length"),
        ("solve hangman c?t t", "cannot be a miss"),
        ("solve ladder cat door", "one length"),
        ("solve ladder cat qqq", "QQQ is not"),
        ("solve ladder cat dog --sort alpha", "not single words"),
        ("solve letter-boxed abc def", "four sides"),
        ("solve ghost door", "is a word"),
        ("play wordle cat", "too short"),
        ("play ladder cat door", "no ladder"),
        ("play ghost x", "takes no input"),
        ("play wordle --min-length 6", "at least 6"),
    ],
)
def test_bad_input_gets_one_line(line, cause):
    assert cause in refusal(run(*line.split(), "--dict", "basic"))


def test_letters_are_read_and_shown_as_the_language_spells_them():
    assert run("solve", "letter-boxed", "rmé", "wcl", "tgk", "api", "--dict", "basic").status < 2
    assert played("ghost --seed 1", "é")[-1]["rows"][0]["cells"][0] == "e"
    turkish = ["--lang", "tr", "--dict", write("w.txt", "kitap")]
    assert (
        "It was KİTAP."
        in run("play", "hangman", "kitap", *turkish, stdin="\n".join("bcdefg")).stdout
    )
