import pytest
from helpers import refusal, write
from plugin_code import GOOD, HEAD, found, hook

from wordrack.testing import run


def test_a_games_signature_and_docstring_are_its_command_line():
    plugins = [write("mine.py", GOOD)]
    page = run("solve", "sized", "--help", plugins=plugins).stdout
    assert "sized [OPTIONS] LETTERS [SIZE]\n\n  Words of one size." in page
    assert "takes LETTERS [SIZE]" in refusal(run("solve", "sized", plugins=plugins))
    assert "whole number" in refusal(run("solve", "sized", "ab", "x", plugins=plugins))
    assert "needs a value" in refusal(run("find", "--rule", "has", plugins=plugins))
    assert "takes no value" in refusal(run("find", "--rule", "palindrome=1", plugins=plugins))


@pytest.mark.parametrize("future", ["", "from __future__ import annotations\n"])
def test_whole_numbers_and_the_language_reach_those_who_ask(future):
    code = f"""{future}{HEAD}
def game(word, size: int | None = None, *, language):
    return Puzzle(filters=[rules.length(len(language.spell(word)) + size)])
def longer(size: int):
    return rules.length_scores(otherwise=size + 1)
"""
    code += hook("games", "{'x': Game(game)}") + hook("rules", "{'x': longer}")
    options = ["--dict", write("w.txt", "oso osos"), "--lang", "es", "--format", "json"]
    result = run("solve", "x", "che", "2", "--rule", "x=6", *options, plugins=[write("p.py", code)])
    assert found(result) == [("osos", 7)]
    unsupported = write("q.py", code.replace("size: int)", "size: float)"))
    assert "a str or an int" in refusal(run("score", "a", plugins=[unsupported]))
