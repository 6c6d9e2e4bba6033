import json
import pickle

import pytest
from helpers import FIXTURES, as_user, mutated, outcome, refusal, words_of, write
from hypothesis import given

from wordrack import Finder, Lexicon, Registry
from wordrack.plugins.discovery import plugin_folder
from wordrack.testing import run

HEAD = "from wordrack import *\n"


def hook(name, result):
    return f"@hookimpl\ndef wordrack_{name}():\n    return {result}\n"


def table(name, value):
    return HEAD + hook("score_tables", {name: {"a": value}})


GOOD = """
from wordrack import *

def sized(letters, size: int = 2):
    "Words of one size."
    return Puzzle(letters, filters=[rules.length(size, size)], scoring=[rules.score(len)])

@hookimpl
def wordrack_games():
    return {"sized": Game(sized)}

@hookimpl
def wordrack_rules():
    return {"palindrome": lambda: rules.where(lambda w: w == w[::-1]), "has": rules.contains}

@hookimpl
def wordrack_score_tables():
    return {"wow": {"o": 10, "w": 42}}

@hookimpl
def wordrack_dictionaries():
    return {"tiny": ["wow", "ow", "woo"]}
"""
FAULTS = {
    "import": ("import no_such_module", "no_such_module"),
    "syntax": ("def (", "SyntaxError"),
    "exit": ("raise SystemExit(3)", "SystemExit"),
    "raises": (hook("games", "1 / 0"), "ZeroDivisionError"),
    "misspelt": (hook("gmaes", "{}"), 'did you mean "wordrack_games"'),
    "undecorated": ("def wordrack_games(): return {}", "@hookimpl"),
    "argument": ("@hookimpl\ndef wordrack_games(extra): return {}", "extra"),
    "list": (hook("games", "[]"), "must return a dict"),
    "none": (hook("games", "None"), "must return a dict"),
    "game": (hook("games", "{'x': len}"), "must be a Game"),
    "rule": (hook("rules", "{'x': rules.exact()}"), "must be a function"),
    "words": (hook("dictionaries", "{'x': [1]}"), "list of words"),
}


def broken(fault):
    return table("spoilt", 1) + FAULTS[fault][0]


def found(result):
    return [(row["word"], row["score"]) for row in result.rows]


@pytest.mark.parametrize("place", ["given", "installed", "configured"])
def test_all_four_hooks_from_each_place(place, install):
    options = ["--dict", "tiny", "--format", "json"]
    if place == "given":
        options += ["--plugin", write("mine.py", GOOD)]
    elif place == "installed":
        install("mine", GOOD)
    else:
        write(plugin_folder() / "mine.py", GOOD)
    result = as_user("find", "--rule", "palindrome", "--scores", "wow", *options)
    assert (found(result), result.stderr) == ([("wow", 94)], "")
    assert found(as_user("solve", "sized", "wwoo", *options)) == [("ow", 2)]
    assert found(as_user("solve", "sized", "wwoo", "3", "--rule", "has=oo", *options)) == [
        ("woo", 3)
    ]
    assert found(as_user("solve", "sized", "wo", "--scores", "wow", *options)) == [("ow", 52)]
    assert as_user("find", "--no-plugins", *options).status == (0 if place == "given" else 2)


def test_a_games_signature_and_docstring_are_its_command_line():
    plugins = [write("mine.py", GOOD)]
    page = run("solve", "sized", "--help", plugins=plugins).stdout
    assert "sized [OPTIONS] LETTERS [SIZE]\n\n  Words of one size." in page
    assert "takes LETTERS [SIZE]" in refusal(run("solve", "sized", plugins=plugins))
    assert "whole number" in refusal(run("solve", "sized", "ab", "x", plugins=plugins))
    assert "needs a value" in refusal(run("find", "--rule", "has", plugins=plugins))
    assert "takes no value" in refusal(run("find", "--rule", "palindrome=1", plugins=plugins))


def test_nothing_loads_from_the_current_folder():
    write("mine.py", GOOD)
    write("plugins/mine.py", GOOD)
    assert "no score table" in refusal(as_user("score", "wow", "--scores", "wow"))


@pytest.mark.parametrize("fault", FAULTS)
def test_a_broken_installed_plugin_is_skipped_whole_with_one_warning(fault, install):
    install("faulty", broken(fault))
    install("sound", GOOD)
    result = as_user("list", "scores", "--format", "words")
    assert (result.status, "wow" in result.stdout, "spoilt" in result.stdout) == (0, True, False)
    [warning] = result.stderr.splitlines()
    assert "faulty" in warning
    assert FAULTS[fault][1] in warning
    statuses = {
        row["name"]: row["status"] for row in as_user("list", "plugins", "--format", "json").rows
    }
    assert (statuses["faulty"], statuses["sound"]) == ("broken", "ok")


@pytest.mark.parametrize("fault", FAULTS)
def test_a_broken_plugin_file_is_an_error(fault):
    line = refusal(run("score", "a", "--plugin", write("faulty.py", broken(fault))))
    assert "faulty.py" in line
    assert FAULTS[fault][1] in line


@pytest.mark.parametrize(
    ("kind", "thing", "command"),
    [
        ("rules", "lambda: 1 / 0", "find --rule x"),
        ("rules", "lambda: 7", "find --rule x"),
        ("rules", "lambda: rules.where(lambda w: 1 / 0)", "find --rule x"),
        ("rules", "lambda: rules.score(str)", "score a --rule x"),
        ("rules", "lambda: rules.bonus(1, rules.where(int))", "find --rule x"),
        ("games", "Game(lambda: 1 / 0)", "solve x"),
        ("games", "Game(lambda: 7)", "solve x"),
        ("games", "Game(lambda: Puzzle(filters=[rules.where(int)]))", "solve x"),
        ("games", "Game(lambda: Puzzle(search=lambda words: (1 / 0 for _ in 'a')))", "solve x"),
        ("games", "Game(lambda: Puzzle(search=lambda words: 'cat'))", "solve x"),
        ("games", "Game(Puzzle, deal=lambda words, random: 1 / 0)", "play x"),
    ],
)
def test_what_fails_while_running_is_named_with_its_plugin(kind, thing, command):
    plugin = write("faulty.py", HEAD + hook(kind, f"{{'x': {thing}}}"))
    arguments = [*command.split(), "--dict", write("w.txt", "cat"), "--plugin", plugin]
    assert '"x" of the plugin faulty.py' in refusal(run(*arguments))
    assert "Traceback" in run(*arguments, "--debug").stderr


@pytest.mark.parametrize(
    ("thing", "cause"),
    [
        ("Game(lambda: {}['key'])", "KeyError: 'key' (faulty.py, line 4)"),
        ("Game(lambda: Puzzle(['a']))", "expected a string for rack, not ['a']"),
        ("Game(lambda: Puzzle(filters=rules.exact()))", "expected a list of rules"),
        ("Game(lambda: Puzzle(filters=[rules.letter_values()]))", "expected a filter"),
        ("Game(lambda: Puzzle(scoring=[rules.all_of(rules.exact())]))", "expected a scoring rule"),
        ("Game(lambda: Puzzle(filters=[rules.at_most('a', 1)]))", "line 4"),
        ("Game(lambda: Puzzle(), deal=lambda words, random: None)", "the deal of"),
        ("Game(lambda: Puzzle(), deal=lambda words, random: ['a'])", "a list of the inputs"),
        ("Game(Puzzle, rounds=Rounds(slots=(1, 9)))", "expected a range for slots"),
        ("Game(Puzzle, rounds=Rounds(seconds=0))", "one second or more"),
    ],
)
def test_an_authors_slip_is_explained(thing, cause):
    plugin = write("faulty.py", HEAD + hook("games", f"{{'x': {thing}}}"))
    command = "play" if "deal" in thing else "solve"
    line = refusal(run(command, "x", "--dict", write("w.txt", "cat"), plugins=[plugin]))
    assert "faulty.py" in line
    assert cause in line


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


def test_a_built_in_wins_a_clash():
    result = run(
        "score", "a", "--scores", "wordfeud", plugins=[write("a.py", table("wordfeud", 9))]
    )
    assert result.stdout == "A  1\n"
    assert "a.py is hidden by" in result.stderr


def test_other_clashes_go_by_place_and_then_name(install):
    install("second", table("house", 2))
    install("first", table("house", 1))
    result = as_user("score", "a", "--scores", "house")
    assert result.stdout == "A  1\n"
    assert '"house" of second is hidden by that of first' in result.stderr
    rows = json.loads(as_user("list", "plugins", "--format", "json").stdout)
    assert [row["shadowed"] for row in rows if row["shadowed"]] == [
        ["score table house (by first)"]
    ]
    write(plugin_folder() / "z.py", table("house", 3))
    assert as_user("score", "a", "--scores", "house").stdout == "A  3\n"
    given = write("given.py", table("house", 4))
    assert as_user("score", "a", "--scores", "house", "--plugin", given).stdout == "A  4\n"


def test_registries_share_nothing():
    assert Registry(write("mine.py", GOOD)).scores("wow") == {"o": 10, "w": 42}
    assert outcome(Registry().scores, "wow") is None


def test_a_plugins_rule_pickles():
    code = HEAD + "def short(word): return len(word) < 3\n"
    rule = Registry(
        write("mine.py", code + hook("rules", "{'x': lambda: rules.where(short)}"))
    ).rule("x")
    copy = pickle.loads(pickle.dumps(Finder(Lexicon(["at", "cat"]), rule)))
    assert words_of(copy.find()) == ["at"]


def test_a_toml_game_uses_python_plugins_and_files_beside_it():
    write("house/values.csv", "o,1\nw,2")
    text = '[games.mine]\nextends = "sized"\nscores = "values.csv"\nrules = ["palindrome"]'
    plugins = [write("house/mine.toml", text), write("mine.py", GOOD)]
    result = run(
        "solve", "mine", "wwoo", "3", "--dict", "tiny", "--format", "json", plugins=plugins
    )
    assert found(result) == [("wow", 5)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[games.x]\nextend = "scrabble"', 'did you mean "extends"'),
        ('[game.x]\nextends = "scrabble"', 'did you mean "games"'),
        ('[games.x]\nextends = "scrable"', 'did you mean "scrabble"'),
        ('[games.x]\nextends = "x"', "no game named"),
        ('[games.x]\nscores = "scrabble"', "derived from"),
        ('[games.x]\nextends = "scrabble"\nrules = "exact"', "rules cannot be"),
        ('[games.x]\nextends = "scrabble"\nboard = {layout = ["..."]}', "odd number of rows"),
        ('[games.x]\nextends = "scrabble"\nboard = "text-twist"', "has no board"),
        ("format = 2", "upgrade"),
        ("", "no game"),
    ],
)
def test_a_bad_toml_plugin(text, message):
    line = refusal(run("list", "games", "--plugin", write("house.toml", text)))
    assert line.count("house.toml") == 1
    assert message in line


@given(mutated((FIXTURES / "plugin-1.toml").read_text("utf-8")))
def test_any_toml_plugin_plays_or_is_refused(text):
    options = ["--plugin", write("x.toml", text), "--dict", write("w.txt", "cat at cats")]
    result = run("play", "tiny", "--seed", "1", *options, stdin="h\np\n")
    assert result.status == 0 or refusal(result)
