import pytest
from helpers import CAT, FIXTURES, as_user, refusal, write, write_wordnet

from wordrack import Lexicon
from wordrack.testing import run

FILE = "config/wordrack/config.toml"


@pytest.fixture(autouse=True)
def lists():
    write("config/wordrack/club.txt", "cat\nqi\ncan't")
    write("config/wordrack/house.csv", "letter,value\nq,2\ni,3")
    write("other.txt", "emu")


def found(*arguments):
    return as_user("find", *arguments, "--format", "words").stdout.split()


def test_an_option_beats_the_environment_which_beats_the_file(monkeypatch):
    write(FILE, 'dict = "club.txt"')
    assert found() == ["qi", "cat"]
    monkeypatch.setenv("WORDRACK_DICT", "other.txt")
    assert found() == ["emu"]
    assert found("--dict", write("third.txt", "dog")) == ["dog"]


def test_a_name_stands_for_a_file_wherever_a_list_is_named():
    write(FILE, '[dicts]\nclub = "club.txt"')
    assert found("--dict", "club") == ["qi", "cat"]
    assert found("--dict", "other.txt", "--also", "club", "--except", write("no.txt", "cat")) == [
        "qi",
        "emu",
    ]
    assert "club" in as_user("list", "dicts", "--format", "words").stdout.split()
    assert 'did you mean "club"' in refusal(as_user("find", "--dict", "clubb"))


@pytest.mark.parametrize(
    ("scores", "score"),
    [("house.csv", 5), ("house.csv,q=1", 4), ("q=7,i=1", 8), ("scrabble,i=2", 12)],
)
def test_scores_are_named_as_in_the_option(scores, score):
    write(FILE, f'scores = "{scores}"')
    assert as_user("score", "qi", "--format", "json").rows[0]["score"] == score


def test_a_list_of_the_settings_gives_its_note_once(cache_folder):
    write(FILE, 'dict = "club.txt"')
    assert ["can't" in as_user("find").stderr for _ in range(2)] == [True, False]


def test_the_library_and_trials_ignore_settings(monkeypatch):
    write(FILE, "not even TOML")
    monkeypatch.setenv("WORDRACK_DICT", "other.txt")
    assert "zebra" in Lexicon.load()
    assert run("check", "zebra").status == 0


@pytest.mark.parametrize(
    ("text", "way_out"),
    [
        ('dcit = "en"', 'did you mean "dict"'),
        ("dict = 3", "cannot be"),
        ('dict = ""', "give it a value"),
        ('dict = "missing.txt"', "mend or remove"),
        ('lang = "klingon"', "mend or remove"),
        ('scores = "scrable"', 'did you mean "scrabble"'),
        ('encoding = "utf-9"', "mend or remove"),
        ('[dicts]\nlang = "fr"', "move it above"),
        ('[dicts]\nen = "club.txt"', "choose another"),
        ("[dicts]\nclub = 1", "needs a file"),
        ("dict = club", "TOML"),
        ("format = 2", "upgrade"),
    ],
)
@pytest.mark.parametrize("command", [["best", "cat"], ["settings"]])
def test_a_fault_names_the_file_and_the_way_out(text, way_out, command):
    write(FILE, text)
    message = refusal(as_user(*command))
    assert "config.toml" in message
    assert way_out in message


def test_a_fault_in_a_variable_names_it(monkeypatch):
    monkeypatch.setenv("WORDRACK_LANG", "klingon")
    assert "WORDRACK_LANG" in refusal(as_user("best", "cat"))
    assert as_user("best", "cat", "--lang", "en").status == 0


def test_the_command_shows_each_value_and_its_source(monkeypatch):
    path = write(FILE, 'dict = "club"\n[dicts]\nclub = "club.txt"').absolute()
    monkeypatch.setenv("WORDRACK_SCORES", "wordfeud")
    rows = {
        row["name"]: (row["value"], row["source"])
        for row in as_user("settings", "--format", "json").rows
    }
    assert rows["dict"] == ("club", str(path))
    assert rows["scores"] == ("wordfeud", "WORDRACK_SCORES")
    assert rows["lang"] == ("en", "default")
    assert rows["dicts.club"][0] == str(path.with_name("club.txt"))
    assert str(path) in as_user("settings").stdout


def test_wordnet_may_be_anywhere(monkeypatch):
    monkeypatch.delenv("WNSEARCHDIR", raising=False)
    write_wordnet("config/wordrack/wn")
    write(FILE, 'wordnet = "wn"')
    assert "n. a pet" in as_user("define", "cat").stdout
    write(FILE, 'wordnet = "gone"')
    assert "config.toml" in as_user("define", "cat").stderr


def test_default_scores_leave_other_games_and_records_their_own():
    commands = [
        ["solve", "text-twist", "cats"],
        ["moves", CAT, "S", "--game", "wordfeud"],
        ["review", FIXTURES / "challenged.gcg"],
        ["moves", CAT, "S"],
    ]
    words = ["--dict", write("w.txt", "cat cats")]
    before = [as_user(*command, *words) for command in commands]
    write(FILE, 'scores = "scrabble,a=9,e=9"')
    after = [as_user(*command, *words) for command in commands]
    assert [a == b for a, b in zip(before, after, strict=True)] == [True, True, True, False]
