from extra_games import bomb_party, countdown, jotto, waffle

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


def test_bomb_party(tmp_path):
    (tmp_path / "words.txt").write_text("aaaaa aaaaaa")
    options = ["--dict", tmp_path / "words.txt", "--format", "jsonl"]
    turns = "aaaaa\naaaaa\n" + "/timeout\n" * 3
    states = run("play", "bomb-party", *options, plugins=[bomb_party], stdin=turns).rows
    assert (states[0]["seconds"], states[2]["message"]) == (12, "that word has been used")
    assert states[-1]["outcome"] == {"won": None, "score": 1, "message": ""}


def test_waffle(tmp_path):
    (tmp_path / "words.txt").write_text("abcde afghi cjklm gnkop eqprs itmus")
    options = ["--dict", tmp_path / "words.txt", "--seed", "1", "--format", "jsonl"]
    turns, ways = "", ["abcdef j qgnkoph l ritmus", "afghib n tcjklmd o ueqprs"]
    while True:
        state = run("play", "waffle", *options, plugins=[waffle], stdin=turns).rows[-1]
        if state["outcome"]:
            break
        shown = {
            at: (cell, mark)
            for row in state["rows"]
            for at, cell, mark in zip(row["keys"], row["cells"], row["marks"], strict=True)
        }
        misplaced = {at for at, (_, mark) in shown.items() if mark in ("near", "wrong")}
        goals = (dict(zip(shown, way, strict=True)) for way in ways)
        [goal] = (it for it in goals if misplaced == {at for at in it if it[at] != shown[at][0]})
        wrong = next(at for at in goal if shown[at][0] != goal[at])
        other = next(at for at in goal if shown[at][0] == goal[wrong] != goal[at])
        turns += f"{wrong} {other}\n"
    assert state["outcome"]["won"]
