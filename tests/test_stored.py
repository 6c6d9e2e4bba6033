"""What users stored with a release must open in every later one. Never edit these fixtures."""

import shutil
from datetime import date

from helpers import FIXTURES, write

from wordrack import Finder, Language, Lexicon, Registry, rules
from wordrack.app.records import Result, Standing, database_path, record, standings
from wordrack.testing import run


def test_a_saved_game():
    saved = (FIXTURES / "saved-1.gcg").read_text("utf-8")
    path = write("game.gcg", saved)
    result = run("play", "scrabble", "--resume", path, stdin="pass\nq\n")
    assert "Score: You 22, Computer 44. Bag: 75.\nRack: ABEMSWU" in result.stdout
    turns = [line for line in path.read_text("utf-8").splitlines() if line.startswith(">")]
    assert turns[:-2] == [line for line in saved.splitlines() if line.startswith(">")]
    assert run("review", path).status == 0


def test_a_records_database():
    database_path().parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "records-1.sqlite3", database_path())
    record(Result("scrabble", "computer", "hard", 350_000, won=True))
    assert standings(date(2026, 3, 2)) == [
        Standing("scrabble", "computer", "hard", 3, 2, 402_000, 0),
        Standing("text-twist", "line", None, 1, None, 90_500, 2),
        Standing("text-twist", "timed", "medium", 2, None, 2_340_000, 2),
    ]


def test_a_language_file():
    language = Language.load(FIXTURES / "language-1.toml")
    assert (language.name, language.blanks, language.counts["ı"]) == ("Club", 1, 3)
    lexicon = Lexicon(["CHÁß", "ISİ"], language=language)
    found = Finder(lexicon, rules.letter_values(), rules.pattern("*@*")).find()
    assert [(match.word, match.score) for match in found] == [("chass", 7.5), ("ısi", 4)]


def test_a_toml_plugin():
    registry = Registry(FIXTURES / "plugin-1.toml", installed=False)
    found = registry.game("long-twist").puzzle("cats").solve(Lexicon(["cat", "cats"]))
    assert [(match.word, match.score) for match in found] == [("cats", 6)]
    tiny = registry.game("tiny").board
    assert (tiny.layout[2], tiny.bonus, tiny.bag["?"], tiny.ending) == ("..Q..", 10, 1, "casual")
    assert dict(tiny.scores)["c"] == 2.5
    feud = registry.game("feud").board
    assert (feud.layout, feud.scores) == (registry.game("wordfeud").board.layout, "scrabble")
