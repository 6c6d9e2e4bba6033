import pytest
from helpers import FIXTURES, mutated, refusal, write
from hypothesis import given
from plugin_code import GOOD, found

from wordrack import InputError, Registry, rules
from wordrack.testing import run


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


def test_rules_get_a_warning_only_on_the_board():
    text = '[games.long]\nextends = "scrabble"\nrules = ["min-length=4"]'
    options = ["--dict", write("w.txt", "cat cats"), "--plugin", write("x.toml", text)]
    assert run("solve", "long", "cats", *options).stderr == ""
    assert "(min-length=4) do not apply" in run("play", "long", *options).stderr


def test_a_game_with_turns_can_be_derived():
    text = '[games.no-e]\nextends = "wordle"\nrules = ["without=e"]'
    options = ["--dict", write("w.txt", "crane chalk"), "--plugin", write("x.toml", text)]
    out = run("play", "no-e", *options, stdin="crane\nchalk\n").stdout
    assert ("must not contain E" in out, "You win" in out) == (True, True)


def board_of(text):
    file = write("house.toml", f'[games.house]\nextends = "scrabble"\n{text}')
    return Registry(file, installed=False).game("more" if "more" in text else "house").board


def test_a_board_has_a_rack_bonuses_and_rules_which_a_derived_game_keeps():
    house = 'board = { rack = 8, bonus = { 7 = 50, 8 = 75 }, rules = ["min-length=3"] }\n'
    for more in ("", '[games.more]\nextends = "wordfeud"\nboard = "house"'):
        board = board_of(house + more)
        assert (board.rack, board.bonus, board.rules) == (8, {7: 50, 8: 75}, (rules.length(3),))


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        ("rack = 12", "2 to 9"),
        ("bonus = { seven = 50 }", "for 1 to 7 tiles"),
        ('rules = ["exact"]', "exact"),
        ('rules = ["min-lenth=3"]', "did you mean"),
    ],
)
def test_a_board_that_cannot_be_obeyed_is_refused(board, reason):
    with pytest.raises(InputError, match=reason):
        board_of(f"board = {{ {board} }}")
