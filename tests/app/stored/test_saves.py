import re
import shlex
from pathlib import Path
from unittest import mock

import pytest
from helpers import as_user, refusal, start, unix, write

from wordrack.app.stored.saves import SaveFile
from wordrack.board.notation.gcg import parse_gcg
from wordrack.board.notation.saved import saved_in
from wordrack.testing import run


def scrabble(keys, *more):
    return run("play", "scrabble", "--dict", "basic", *more, stdin=keys)


def test_resuming_gives_the_game_that_would_have_been():
    scrabble("8d dogma\nx h\np\n", "--seed", "7", "--level", "easy", "--save", "whole.gcg")
    scrabble("8d dogma\n", "--seed", "7", "--level", "easy", "--save", "halves.gcg")
    run("play", "scrabble", "--resume", "halves.gcg", stdin="x h\np\n")
    assert Path("halves.gcg").read_text() == Path("whole.gcg").read_text()
    assert Path("whole.gcg").read_text().count("\n>") == 6


def test_resuming_says_what_it_changes():
    scrabble("p\n", "--save", "game.gcg")
    assert "against the computer" in refusal(scrabble("", "--resume", "game.gcg", "--two-players"))
    notes = scrabble("", "--resume", "game.gcg", "--level", "hard").stderr
    assert ("level is hard, not medium" in notes, "dictionary" in notes) == (True, False)


def test_saving_never_replaces_another_file():
    path = write("notes.gcg", "precious")
    assert "exists" in refusal(scrabble("p\n", "--save", path))
    assert "not a GCG record" in refusal(scrabble("p\n", "--resume", path))
    assert path.read_text() == "precious"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 2', '"format": 4', "upgrade"),
        ('"racks": [', '"racks": [1, ', "two texts"),
        ('"bag": "', '"bag": "Q', "do not add up"),
        ('"seed"', "seed", "damaged"),
        ("#description wordrack", "#description other", "can only be reviewed"),
    ],
)
def test_a_save_that_cannot_be_trusted_is_left_alone(old, new, cause):
    scrabble("p\n", "--save", "game.gcg")
    text = Path("game.gcg").read_text().replace(old, new)
    assert cause in refusal(scrabble("p\n", "--resume", write("game.gcg", text)))
    assert Path("game.gcg").read_text() == text


def test_a_failed_save_keeps_the_last_one_and_the_game_goes_on():
    scrabble("p\n", "--save", "game.gcg")
    before = Path("game.gcg").read_text()
    with mock.patch("os.fsync", side_effect=OSError(28, "No space left on device")):
        result = scrabble("p\n", "--resume", "game.gcg")
    assert "You: passed" in result.stdout
    assert "could not save" in result.stderr
    assert "saved;" not in result.stderr
    assert Path("game.gcg").read_text() == before


def test_a_file_of_scores_with_changes_is_saved_by_its_whole_path():
    table = write("house.csv", "".join(f"{letter},1\n" for letter in "abcdefghijklmnopqrstuvwxyz"))
    scrabble("q\n", "--scores", "house.csv,q=9", "--save", "game.gcg")
    saved = saved_in(parse_gcg(Path("game.gcg").read_bytes()))
    assert saved.setup.scores == f"{Path(table).absolute()},q=9"


@unix
def test_a_second_game_on_one_file_is_refused():
    scrabble("p\n", "--save", "game.gcg")
    with start("play", "scrabble", "--resume", "game.gcg") as first:
        first.stdin.write("p\n")
        first.stdin.flush()
        next(line for line in first.stdout if "You: passed" in line)
        assert "another game" in refusal(scrabble("p\n", "--resume", "game.gcg"))
        assert scrabble("p\n", "--resume", "game.gcg", "--save", "copy.gcg").status == 0
        first.communicate("q\n")
    assert Path("game.gcg").read_text().count(">You") == 2
    assert scrabble("", "--resume", "game.gcg").status == 0


def test_a_file_that_another_program_changed_is_not_overwritten():
    scrabble("p\n", "--save", "game.gcg")
    content = Path("game.gcg").read_bytes()
    file = SaveFile.take_over(Path("game.gcg"), content)
    Path("game.gcg").write_text("theirs")
    file.write(content)
    assert "changed" in file.trouble
    assert Path("game.gcg").read_text() == "theirs"


def test_a_failed_first_save_leaves_nothing_and_an_empty_file_is_saved_over():
    Path("saves").mkdir()
    with mock.patch("os.fsync", side_effect=OSError(28, "No space left on device")):
        assert "No space" in refusal(scrabble("", "--save", "saves/game.gcg"))
    assert not list(Path("saves").iterdir())
    assert "saved;" in scrabble("", "--save", write("saves/game.gcg", "")).stderr


@unix
def test_a_save_keeps_the_mode_respects_read_only_and_clears_drafts():
    path = write("saves/game.gcg", "")
    scrabble("", "--save", path)
    write("saves/game.gcg.0123456789ab.tmp", "left by a kill")
    path.chmod(0o600)
    scrabble("p\n", "--resume", path)
    assert (path.stat().st_mode & 0o777, list(path.parent.iterdir())) == (0o600, [path])
    path.chmod(0o400)
    before = path.read_text()
    assert "read-only" in scrabble("p\n", "--resume", path).stderr
    assert path.read_text() == before


@unix
def test_a_loop_of_links_is_refused():
    Path("loop").symlink_to("loop")
    scrabble("", "--save", "game.gcg")
    for options in ("--save loop", "--resume loop", "--resume game.gcg --save loop"):
        assert "symbolic links" in refusal(scrabble("", *options.split()))
    assert "symbolic links" in refusal(run("review", "loop"))


@unix
def test_the_hint_runs_as_printed():
    plugin = write("my games.toml", '[games.house]\nextends = "scrabble"\n')
    first = run("play", "house", "--dict", "basic", "--plugin", plugin, "--save", "Al's game.gcg")
    _, *command = shlex.split(re.search("`(.*)`", first.stderr)[1])
    assert "You: passed" in run(*command, stdin="p\n").stdout


def test_other_programs_find_only_what_they_know():
    words = write("w.txt", "ka\n")
    run("play", "scrabble", "--lang", "fr", "--dict", words, "--save", "g.gcg", "--two-players")
    run("play", "scrabble", "--resume", "g.gcg", stdin="p\n")
    record = parse_gcg(Path("g.gcg").read_bytes())
    names = ["player1", "player2", "tile-distribution", "description", "rack2"]
    assert [name for name, _ in record.pragmas] == names
    assert record.pragma("tile-distribution") == "french"


def test_a_game_keeps_the_lists_that_it_began_with_whatever_the_settings_become(monkeypatch):
    write("own.csv", "word,other\ncat,dog\nzoo,ant\n")
    settings = write("config/wordrack/config.toml", 'dict = "../../own.csv"')
    lists = (
        "--column",
        "other",
        "--also",
        write("in.txt", "qi"),
        "--except",
        write("out.txt", "ant"),
    )
    assert as_user("play", "scrabble", *lists, "--save", "sub.gcg").status == 0
    settings.write_text('dict = "basic"\nscores = "wordfeud"')
    monkeypatch.chdir("config")
    assert "from here on" not in as_user("play", "scrabble", "--resume", "../sub.gcg").stderr
    words = as_user("moves", "../sub.gcg", "DOGQIAT", "--format", "json").rows
    assert {(row["word"], row["score"]) for row in words} == {("QI", 22), ("DOG", 10)}
