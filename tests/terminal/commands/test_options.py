import pytest
from helpers import refusal, write

from wordrack.testing import run


@pytest.mark.parametrize(
    "command",
    [["find", "tac"], ["anagram", "tac"], ["moves", "/".join(["15"] * 15), "TAC"]],
    ids=lambda command: command[0],
)
def test_a_top_beyond_any_count_keeps_everything(command):
    command = [*command, "--dict", write("w.txt", "act cat")]
    assert run(*command, "--top", "9" * 20).stdout == run(*command).stdout != ""


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("ana", ["anagram", "analyse"]),
        ("anag", ["anagram"]),
        ("solve word", ["words-with-friends", "wordfeud", "wordle"]),
        ("play te", ["text-twist"]),
        ("moves --game sc", ["scrabble"]),
        ("find --rule m", ["min-length", "max-length"]),
        ("find --scores s", ["scrabble"]),
        ("find --dict c", ["common"]),
        ("find --lang n", ["nl", "no"]),
        ("find --format js", ["json", "jsonl"]),
    ],
)
def test_completion(line, expected, monkeypatch):
    monkeypatch.setattr("wordrack.plugins.registry.installed_sources", lambda: [])
    monkeypatch.setenv("_WORDRACK_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"wordrack {line}")
    monkeypatch.setenv("COMP_CWORD", str(len(line.split())))
    assert run().stdout.split() == [f"plain,{name}" for name in expected]


@pytest.mark.parametrize("flag", ["--dict", "--lang", "--scores", "--also"])
def test_an_empty_option_is_not_the_default(flag):
    refusal(run("best", "quiz", flag, ""))
