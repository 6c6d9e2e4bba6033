import json

import pytest
from helpers import write

from wordrack import Finder, InputError, Lexicon, Registry, rules
from wordrack.testing import run


def read(source, **options):
    return Registry(installed=False).scores(source, **options)


@pytest.mark.parametrize(
    ("table", "score"), [("scrabble", 16), ("words-with-friends", 21), ("wordfeud", 20)]
)
def test_shipped_tables(table, score):
    assert Finder(Lexicon([]), rules.letter_values(table)).score("jumbo") == score


def test_the_default_table_is_the_languages_own():
    assert read("scrabble", language="es")["ch"] == 5
    assert read("[CH]=2,ñ=3", language="es") == {"ch": 2, "ñ": 3}


def test_a_rule_keeps_the_table_as_it_was():
    table = {"a": 1}
    rule = rules.letter_values(table)
    table["a"] = 5
    assert Finder(Lexicon([]), rule).score("a") == 1


PLUGIN = """
from wordrack import Game, Puzzle, hookimpl, rules

times = rules.score_tiles(lambda word, values: len(values) * sum(values))

@hookimpl
def wordrack_score_tables():
    return {"flat": {"a": 2, "t": 2}}

@hookimpl
def wordrack_games():
    return {
        "times": Game(lambda rack: Puzzle(rack, scoring=[times])),
        "both": Game(lambda rack: Puzzle(rack, scoring=[rules.letter_values(), times])),
    }
"""
GAMES = """
[games.by-name]
extends = "times"
scores = "flat,t=5"
[games.by-file]
extends = "times"
scores = "house.csv,t=5"
"""


@pytest.mark.parametrize(
    "text", ["scrabble,q=1,z=2", "scrabble, Q: 1, z = 2", "tables/house.csv,q=1,z=2"]
)
def test_a_table_with_changes(text):
    write("tables/house.csv", "q,10\nu,1\ni,1\n")
    assert [read(text)[letter] for letter in "quiz"] == [1, 1, 1, 2]
    assert Finder(Lexicon([]), rules.letter_values(text)).score("quiz") == 5


def test_what_only_looks_like_changes():
    write("a,b=1.csv", "a,7\n")
    assert read("a,b=1.csv") == {"a": 7}
    assert read("blank:0,a=1") == {"a": 1}


@pytest.mark.parametrize(
    ("text", "cause"), [("scrable,q=1", 'mean "scrabble"'), ("scrabble,q=x", "value for Q")]
)
def test_bad_changes(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("arguments", "score"),
    [
        (["times"], 4),
        (["times", "--scores", "flat,t=5"], 14),
        (["both", "--scores", "flat,t=5"], 21),
        (["by-name"], 14),
        (["by-file"], 16),
        (["by-name", "--scores", "flat"], 8),
    ],
)
def test_another_table_keeps_a_games_score_tiles(arguments, score):
    write("words.txt", "at\n")
    write("mine/house.csv", "a,3\nt,3\n")
    plugins = ["--plugin", write("mine/p.py", PLUGIN), "--plugin", write("mine/g.toml", GAMES)]
    options = ["--dict", "words.txt", "--format", "json", *map(str, plugins)]
    assert json.loads(run("solve", *arguments, "at", *options).stdout)[0]["score"] == score
