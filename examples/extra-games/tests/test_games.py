from extra_games import countdown, jotto

from wordrack.testing import run


def test_countdown(tmp_path):
    (tmp_path / "words.txt").write_text("greyhound hydrogen dog good")
    options = ["--dict", tmp_path / "words.txt", "--format", "json"]
    rows = run("solve", "countdown", "gyhdnoeur", *options, plugins=[countdown]).rows
    assert [(row["word"], row["score"]) for row in rows] == [
        ("greyhound", 18),
        ("hydrogen", 8),
        ("dog", 3),
    ]


def test_countdown_takes_nine_letters():
    result = run("solve", "countdown", "abc", plugins=[countdown])
    assert (result.status, "nine letters" in result.stderr) == (2, True)


def test_jotto():
    options = ["--dict", "basic", "--format", "jsonl"]
    result = run("play", "jotto", "apple", *options, plugins=[jotto], stdin="paper\napple\n")
    last = result.rows[-1]
    assert [row["note"] for row in last["rows"]] == ["4 shared", "5 shared"]
    assert last["outcome"] == {"won": True, "score": 14, "message": ""}
