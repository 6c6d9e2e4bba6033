import pytest
from helpers import as_user, refusal, write
from plugin_code import GOOD, found, hook, table

from wordrack.plugins.discovery import plugin_folder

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
