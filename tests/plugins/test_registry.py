import json

from helpers import as_user, outcome, write
from plugin_code import GOOD, HEAD, hook, table

from wordrack import Finder, Lexicon, Registry, rules
from wordrack.plugins.discovery import plugin_folder
from wordrack.testing import run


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


def test_a_later_built_in_yields_in_silence(install):
    install("mine", HEAD + hook("games", "{'wordle': Game(lambda rack: Puzzle(rack))}"))
    result = as_user("solve", "wordle", "tac", "--dict", write("w.txt", "cat"))
    assert (result.stdout, result.stderr) == ("CAT  0\n", "")
    assert {row["status"] for row in as_user("list", "plugins", "--format", "json").rows} == {"ok"}


def test_wwf_is_short_for_words_with_friends_unless_a_plugin_has_it():
    registry = Registry()
    assert registry.game("wwf").board == registry.game("words-with-friends").board
    assert registry.scores("wwf,q=1") == registry.scores("words-with-friends") | {"q": 1}
    assert Finder(Lexicon(["jo"]), rules.letter_values("wwf")).best("jo").score == 11
    house = Registry(write("house.toml", '[games.wwf]\nextends = "wordfeud"\n'))
    assert (house.full_name("game", "wwf"), house.game("wwf").board.bonus) == ("wwf", 40)
