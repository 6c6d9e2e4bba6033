import pytest
from helpers import as_user, write, write_wordnet


@pytest.fixture(autouse=True)
def wordnet(monkeypatch):
    monkeypatch.setenv("WNSEARCHDIR", str(write_wordnet()))
    write("w.txt", "cat cats act zzz mice")


def ask(line, **options):
    return as_user(*line.split(), "--dict", "w.txt", **options)


def test_define_gives_credit_and_says_what_it_lacks():
    result = ask("define cats zzz cot")
    assert result.status == 1
    assert result.stdout.splitlines() == [
        "CATS",
        "  n. (cat) a pet",
        "ZZZ",
        "  valid, but there is no meaning on file",
        "COT",
        "  not in the dictionary; did you mean CAT?",
        "Meanings from WordNet, by Princeton University.",
    ]


@pytest.mark.parametrize(
    "command",
    [
        "find cat --starts c",
        "best cat --starts c",
        "check cat",
        "score cat",
        "define cat",
        "solve text-twist cat --starts c",
    ],
)
def test_every_command_that_lists_words_gives_meanings(command):
    flag = "" if command.startswith("define") else "--meanings"
    assert ask(f"{command} {flag} --format json").rows[0]["meanings"] == ["n. a pet"]


def test_an_anagram_has_the_first_meaning_of_each_word():
    [row] = ask("anagram catsmice --meanings --format json").rows
    assert row["meanings"] == ["cats: n. (cat) a pet", "mice: n. (mouse) a squeaker"]


def test_without_wordnet_one_note_says_how_to_get_it(monkeypatch):
    monkeypatch.setenv("WNSEARCHDIR", "nowhere")
    result = ask("define cat cats")
    assert (result.status, result.stderr.count("install wordnet")) == (0, 1)
    assert ask("find cat").stderr == ""


def test_a_lists_own_meanings_need_no_credit_and_stay_text():
    write("w.txt", "CAT\t=a \x1b[2Jpet\nDOG\ta friend")
    assert ask("define cat").stdout == "CAT\n  =a \\x1b[2Jpet\n"
    assert ",'=a " in ask("define cat --format csv").stdout


def test_a_lost_secret_is_explained():
    assert "CAT: n. a pet" in ask("play hangman cat", stdin="\n".join("zyxwvu")).stdout
