import pickle

import pytest
from helpers import refusal, words_of, write
from plugin_code import HEAD, hook

from wordrack import Finder, Lexicon, Registry
from wordrack.testing import run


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
        ("games", "Game(lambda: Puzzle(answers=lambda words: (1 / 0 for _ in 'a')))", "solve x"),
        ("games", "Game(lambda: Puzzle(answers=lambda words: ['cat']))", "solve x"),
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


def test_a_plugins_rule_pickles():
    code = HEAD + "def short(word): return len(word) < 3\n"
    rule = Registry(
        write("mine.py", code + hook("rules", "{'x': lambda: rules.where(short)}"))
    ).rule("x")
    copy = pickle.loads(pickle.dumps(Finder(Lexicon(["at", "cat"]), rule)))
    assert words_of(copy.find()) == ["at"]


@pytest.mark.parametrize(
    "line",
    [
        "solve x --help",
        "play x",
        "list games",
        "list rules",
        "check cat --rule x",
        "solve y",
        "solve y --format words",
    ],
)
def test_a_plugins_texts_cannot_control_the_terminal(line):
    code = """
ESCAPE = "\\x1b[2J"
def rule(): return rules.where(lambda word: word != "cat", ESCAPE)
def game(): return Puzzle(filters=[rule()])
rule.__doc__ = game.__doc__ = ESCAPE
"""
    code += "def echo(): return Puzzle(answers=lambda _: [[ESCAPE]])\n"
    games = "{'x': Game(game, deal=lambda *_: []), 'y': Game(echo)}"
    plugin = write("p.py", HEAD + code + hook("games", games) + hook("rules", "{'x': rule}"))
    words = [] if line.startswith("list") else ["--dict", write("w.txt", "cat dog")]
    out = run(*line.split(), *words, plugins=[plugin], stdin="cat\n").stdout
    assert ("\x1b" in out, "\\x1b[2J" in out) == (False, True)
