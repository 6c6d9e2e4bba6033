import pytest
from helpers import refusal, write
from plugin_code import hook, table

from wordrack.testing import run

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


@pytest.mark.parametrize("fault", FAULTS)
def test_a_broken_plugin_file_is_an_error(fault):
    line = refusal(run("score", "a", "--plugin", write("faulty.py", broken(fault))))
    assert "faulty.py" in line
    assert FAULTS[fault][1] in line
