"""House rules and bots, from a plugin or the command line to a saved game."""

from pathlib import Path

import pytest
from helpers import CAT, refusal, write
from plugin_code import HEAD, hook

from wordrack import Registry
from wordrack.games.scrabble import MoveFinder, Position
from wordrack.testing import run

BOTS = (
    HEAD
    + """
from wordrack.games.scrabble import check_move

def lucky(finder, position, random):
    "Throws a tile at random."
    return f"exchange {random.choice(position.rack)}"

@hookimpl
def wordrack_bots():
    return {
        "lucky": lucky,
        "cheat": lambda finder, position: "1A ZZZ",
        "odd": lambda finder, position: 7,
        "broken": lambda finder, position: 1 / 0,
        "muddled": lambda finder, position: check_move(finder, position, "1A ZZZ"),
    }

@hookimpl
def wordrack_rules():
    return {"pets": lambda: rules.bonus(100, when=rules.starts("to"))}

@hookimpl
def wordrack_games():
    faulty = Board(["....."] * 5, rules=[rules.score(lambda word: 1 / 0)])
    return {"bare": Game(board=Board(["....."] * 5, rack=3)), "faulty": Game(board=faulty)}
"""
)


@pytest.fixture(autouse=True)
def files(private_folders):
    write("bots.py", BOTS)
    write("w.txt", "to toe toed at cat cats as")


def wordrack(*arguments, stdin=""):
    return run(*arguments, "--dict", "w.txt", stdin=stdin, plugins=["bots.py"])


def play(*options, stdin="q\n"):
    return wordrack("play", "scrabble", *options, stdin=stdin)


def test_the_rules_of_play_are_saved_and_hold_wherever_the_game_is_opened():
    house = "--min-length", "3", "--rule", "pets"
    first = play("--seed", "1", "--two-players", "--save", "g.gcg", *house, stdin="8H TO\n8H TOE\n")
    assert "TO breaks a house rule (too short: needs at least 3 letters)" in first.stdout
    assert "Player_1 106" in first.stdout
    assert '"format": 3' in Path("g.gcg").read_text()
    resumed = play("--resume", "g.gcg", stdin="H7 AT\n")
    assert ("AT breaks a house rule" in resumed.stdout, "from here on" in resumed.stderr) == (
        True,
        False,
    )
    assert wordrack("review", "g.gcg").status == 0
    rows = wordrack("moves", "g.gcg", "DA", "--format", "json").rows
    assert [(row["word"], row["score"]) for row in rows] == [("(TOE)D", 105)]
    assert "scoring rule" in refusal(wordrack("analyse", "g.gcg"))


def test_for_moves_a_filter_picks_the_main_word_and_a_scoring_rule_counts_for_all():
    options = "--min-length", "3", "--rule", "pets", "--format", "json"
    rows = wordrack("moves", CAT, "OE", *options).rows
    assert [(row["word"], row["score"]) for row in rows] == [("(T)OE", 104)]


def test_exact_is_no_house_rule():
    assert "exact" in refusal(play("--exact"))


def test_a_game_needs_only_a_board():
    assert "Rack: " in wordrack("play", "bare", stdin="q\n").stdout
    assert "A rack holds 3 tiles" in " ".join(wordrack("play", "bare", "--help").stdout.split())
    assert "no puzzle" in refusal(wordrack("solve", "bare", "cat"))
    listed = run("list", "games", "--format", "json", plugins=["bots.py"]).rows
    assert [row["commands"] for row in listed if row["name"] == "bare"] == [
        ["play", "moves", "review"]
    ]


def test_a_board_whose_rule_fails_names_its_plugin():
    line = refusal(wordrack("moves", "5/5/5/5/5", "AT", "--game", "faulty"))
    assert 'the game "faulty" of the plugin bots.py failed: ZeroDivisionError' in line


def test_a_bot_is_saved_with_its_game_and_its_chance_follows_the_seed():
    for name in ("a.gcg", "b.gcg"):
        play("--seed", "1", "--bot", "lucky", "--save", name, stdin="p\n")
    assert Path("a.gcg").read_text() == Path("b.gcg").read_text()
    assert "Computer: exchanged 1" in play("--resume", "a.gcg", stdin="p\n").stdout


@pytest.mark.parametrize(
    ("bot", "fault"),
    [
        ("cheat", 'chose "1A ZZZ", which is illegal: the rack has'),
        ("odd", 'chose "7", which is illegal'),
        ("broken", "failed: ZeroDivisionError"),
        ("muddled", "failed: the rack has"),
    ],
)
def test_a_bot_that_goes_wrong_is_named_and_the_game_is_kept(bot, fault):
    result = play("--seed", "1", "--bot", bot, stdin="8H TOE\n")
    [saved], [line] = Path().glob("*.gcg"), result.stderr.splitlines()
    assert result.status == 2
    assert f'the bot "{bot}" of the plugin bots.py {fault}' in line
    assert f"--resume {saved}" in line
    assert "You 6" in play("--resume", saved, "--level", "hard").stdout


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--bot", "luky"], 'did you mean "lucky"'),
        (["--bot", "lucky", "--level", "hard"], "--level cannot go with --bot"),
        (["--bot", "lucky", "--two-players"], "--bot cannot go with --two-players"),
    ],
)
def test_a_bot_that_cannot_play_is_refused(options, reason):
    assert reason in refusal(play(*options))


def test_games_that_are_rescued_at_once_each_get_a_file():
    for _ in range(3):
        assert "is saved" in play("--seed", "1", "--bot", "cheat", stdin="8H TOE\n").stderr
    assert len(list(Path().glob("*.gcg"))) == 3


def test_the_bot_is_named_even_if_the_game_cannot_be_saved(monkeypatch):
    def refuse(*_):
        raise OSError("no room")

    monkeypatch.setattr("wordrack.app.stored.saves.replace_file", refuse)
    line = play("--seed", "1", "--bot", "cheat", stdin="8H TOE\n").stderr
    assert 'the bot "cheat"' in line
    assert "could not be saved" in line


def test_a_game_keeps_the_house_rules_that_it_began_with():
    play("--min-length", "3", "--save", "g.gcg")
    assert play("--resume", "g.gcg", "--min-length", "3").status == 0
    assert "began with (min-length=3)" in refusal(play("--resume", "g.gcg", "--rule", "pets"))


def test_only_a_board_has_bots():
    assert "--bot is for board games" in refusal(wordrack("play", "wordle", "--bot", "lucky"))


def test_a_plugin_may_take_the_name_of_a_level():
    write("mine.py", HEAD + hook("bots", '{"hard": lambda finder, position: "pass"}'))
    finder = MoveFinder(Registry().lexicon("w.txt"))
    assert Registry("mine.py").bot("hard")(finder, Position.from_cgp(f"{CAT} S/")) == "pass"


def test_a_bot_must_take_a_finder_and_a_position():
    write("mine.py", HEAD + hook("bots", '{"short": lambda position: None}'))
    assert "a finder and a position" in refusal(run("list", "bots", plugins=["mine.py"]))


@pytest.mark.parametrize(
    ("game", "shown", "hidden"),
    [
        ("scrabble", ["--bot", "--save", "--min-length"], ["--untimed", "--format", "--exact"]),
        ("wordle", ["--format", "--level", "--resume"], ["--bot", "--two-players", "--untimed"]),
        ("text-twist", ["--untimed", "--daily", "--save"], ["--bot", "--format"]),
    ],
)
def test_a_games_help_has_only_its_own_options(game, shown, hidden):
    options = run("play", game, "--help").stdout.partition("Options:")[2]
    assert [name for name in shown + hidden if name in options] == shown
