import re
import shlex
import signal

import pytest
from helpers import as_user, on_terminal, refusal, start, unix, write
from records import PLAYERS
from small_games import BAG, PLUGIN, WORDS

from wordrack.testing import run

POSITION = "'7/7/7/7/7/7/7 QATS/'"
SMALL = ["--plugin", "small.toml", "--game", "small", "--dict", "small.txt"]


@pytest.fixture(autouse=True)
def files():
    write("small.toml", PLUGIN)
    write("small.txt", "\n".join(WORDS))


def small(line, **options):
    return run(*shlex.split(line), *SMALL, **options)


@pytest.mark.parametrize(
    "line",
    [
        f"moves {POSITION} --sort equity",
        f"moves {POSITION} --sort equity --scores scrabble,q=100",
        f"analyse {POSITION} --iterations 1",
        "match hard medium --games 2 --min-length 3",
    ],
)
def test_one_note_gives_the_command_that_ends_it(line):
    [command] = re.findall(r"approximate until `wordrack (fit .*)`", small(line).stderr)
    assert run(*shlex.split(command), "--games", 2).status == 0
    assert small(line).stderr == ""


def test_the_command_sets_aside_the_settings_that_a_record_does(monkeypatch):
    monkeypatch.setenv("WORDRACK_SCORES", "scrabble,q=55")
    write("game.gcg", f"{PLAYERS}>a: CATSUVW 8G AT +4 4\n")
    review = "review", "game.gcg", "--by", "equity", "--lang", "fr", "--dict", "small.txt"
    [command] = re.findall(r"`wordrack (fit .*)`", as_user(*review).stderr)
    as_user(*shlex.split(command), "--games", 2)
    assert "approximate" not in as_user(*review).stderr


def test_a_fit_that_could_not_be_kept_is_refused(monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(write("file", "").absolute()))
    assert "nowhere to keep" in refusal(small("fit"))


def test_there_is_no_note_where_equity_is_not_used():
    assert small(f"moves {POSITION}").stderr == small("match easy medium --games 2").stderr == ""


@pytest.mark.parametrize(
    ("level", "turns", "notes"),
    [("hard", "hint\n", 1), ("medium", "", 0), ("medium", "hint\nhint\n", 1)],
)
def test_a_game_has_the_note_once_if_equity_is_used(level, turns, notes):
    options = [each for each in SMALL if each not in ("--game", "small")]
    result = run("play", "small", "--level", level, *options, stdin=f"{turns}q\n")
    assert (result.stdout + result.stderr).count("wordrack fit --game small") == notes


def test_fit_has_a_row_for_each_tile_and_a_summary():
    result = small("fit --games 50 --seed 1 --format json")
    assert {row["tile"].lower(): row["count"] for row in result.rows} == BAG
    assert re.search("50 games played; mean score .* bingos .* first player", result.stderr)
    assert "50 games is rough" in result.stderr


@pytest.mark.parametrize("name", ["fair.csv", "fair.json", "fair.toml", "fair.txt"])
def test_the_fair_table_is_one_that_scores_reads(name):
    fair = small(f"fit --games 50 --seed 1 --save {name} --format json").rows
    again = small(f"fit --games 2 --scores {name} --format json").rows
    assert [row["value"] for row in again] == [row["fair_value"] for row in fair]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("fit --save small.txt", "exists"),
        ("fit --save fair.xlsx", ".csv"),
        ("fit --save none/fair.csv", "folder"),
        ("fit --seconds 0", "--seconds"),
        ("match hard nobody", "nobody"),
        ("match hard hard --games 3", "even"),
    ],
)
def test_bad_input_is_refused_before_any_game(line, reason):
    result = small(line)
    assert (result.status, reason in result.stderr.splitlines()[-1]) == (2, True)


@unix
def test_on_a_terminal_worths_are_bars():
    assert re.search(r"Q +2 +5 .*█", on_terminal("fit", "--games", 200, "--seed", 1, *SMALL))


def test_a_plugins_bot_plays_a_match():
    small("fit --games 2")
    bot = "from wordrack import hookimpl\n@hookimpl\ndef wordrack_bots():\n    return {'idle': %s}"
    write("idle.py", bot % "lambda finder, position: None")
    rows = small("match idle medium --games 4 --plugin idle.py --format json").rows
    assert [(row["bot"], row["games"], row["win"]) for row in rows] == [
        ("idle", 4, 0),
        ("medium", 4, 1),
    ]
    write("idle.py", bot % "lambda finder, position: '4D ZZ'")
    assert "idle" in refusal(small("match idle medium --plugin idle.py"))


@unix
def test_ctrl_c_gives_the_games_of_a_match_so_far():
    small("fit --games 2")
    write(
        "slow.py",
        "import itertools, sys\nfrom wordrack import hookimpl\nturns = itertools.count()\n"
        "def slow(finder, position):\n"
        "    if next(turns) == 200:\n        print('playing', file=sys.stderr, flush=True)\n"
        "    return finder.best(position)\n"
        "@hookimpl\ndef wordrack_bots():\n    return {'slow': slow}",
    )
    with start("match", "slow", "medium", "--games", 10**6, "--plugin", "slow.py", *SMALL) as match:
        assert match.stderr.readline() == "playing\n"
        match.send_signal(signal.SIGINT)
        table, notes = match.communicate()
    assert (match.returncode, "stopped after" in notes, "medium" in table) == (0, True, True)
