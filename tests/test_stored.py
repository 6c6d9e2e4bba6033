"""What users stored with a release must open in every later one. Never edit these fixtures."""

import pickle
import shutil
from datetime import date

import pytest
from helpers import FIXTURES, as_user, write

from wordrack import (
    Board,
    Finder,
    InputError,
    Language,
    Lexicon,
    Outcome,
    Registry,
    Rounds,
    Row,
    View,
    rules,
)
from wordrack.app.editing.refusals import Refusals
from wordrack.app.stored.records import RECORDS, Result, record, standings
from wordrack.app.stored.stores import STORES, Keeper
from wordrack.base.user.folders import user_folder
from wordrack.games.scrabble import MoveFinder, Position, analyse, check_move, choices, play_game
from wordrack.study.cards import CARDS
from wordrack.testing import run


@pytest.mark.parametrize("name", ["saved-1.gcg", "saved-2.gcg"])
def test_a_saved_game(name):
    saved = (FIXTURES / name).read_text("utf-8")
    path = write("game.gcg", saved)
    result = run("play", "scrabble", "--resume", path, stdin="pass\nq\n")
    assert "Score: You 22, Computer 44. Bag: 75.\nRack: ABEMSWU" in result.stdout
    turns = [line for line in path.read_text("utf-8").splitlines() if line.startswith(">")]
    assert turns[:-2] == [line for line in saved.splitlines() if line.startswith(">")]
    assert run("review", path).status == 0


def test_a_saved_game_with_house_rules():
    path = write("game.gcg", (FIXTURES / "saved-3.gcg").read_bytes())
    result = run("play", "scrabble", "--resume", path, stdin="q\n")
    assert "Score: You 6, Computer" in result.stdout
    assert run("review", path).status == 0
    rows = run("moves", path, "AEIOST", "--format", "json").rows
    assert min(len(row["word"].replace("(", "").replace(")", "")) for row in rows) == 3


def test_a_dutch_wordfeud_game_of_format_1_keeps_its_scrabble_tiles():
    words = write("w.txt", "de\nen\n")
    path = write("game.gcg", (FIXTURES / "saved-1-dutch.gcg").read_bytes())
    for _ in range(2):  # the second time, from format 2
        assert run("play", "wordfeud", "--resume", path, "--dict", words).status == 0
        assert run("review", path).status == 0


def test_a_norwegian_wordfeud_game_of_format_2_keeps_its_scrabble_tiles():
    write("w.txt", "en\net\n")
    path = write("game.gcg", (FIXTURES / "saved-2-norwegian.gcg").read_bytes())
    for _ in range(2):
        assert run("play", "wordfeud", "--resume", path).status == 0
        assert run("review", path).status == 0


def test_a_saved_game_with_challenges_and_clocks(wait):
    path = write("game.gcg", (FIXTURES / "saved-3-club.gcg").read_bytes())
    out = run("play", "scrabble", "--resume", path, stdin="challenge\n").stdout
    assert "Clocks: Player_1 23:29, Player_2 -0:05 (-10)." in out
    assert "Score: Player_1 27, Player_2 0." in out


def test_a_fit():
    shutil.copytree(FIXTURES / "fits-1", user_folder("data") / "fits")
    board = Board(["....."] * 5, rack=3, bag={"a": 6, "c": 3, "t": 6, "?": 1})
    finder = MoveFinder(Lexicon(["at", "cat", "act", "ta"]), board)
    assert check_move(finder, Position.from_cgp("5/5/5/5/5 CAT/"), "exchange A").equity == 8.084


def test_a_records_database():
    RECORDS.path().parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "records-1.sqlite3", RECORDS.path())
    record(Result("scrabble", "computer", "hard", 350_000, won=True))
    assert [
        (row.game, row.mode, row.level, row.played, row.won, row.best_points, row.streak)
        for row in standings(date(2026, 3, 2))
    ] == [
        ("scrabble", "computer", "hard", 3, 2, 402_000, 0),
        ("text-twist", "line", None, 1, None, 90_500, 2),
        ("text-twist", "timed", "medium", 2, None, 2_340_000, 2),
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


def unpickled(name):
    """The fixture holds a dict of pickles by name."""
    return pickle.loads(pickle.loads((FIXTURES / "objects-1.pickle").read_bytes())[name])


def test_pickled_lexicons():
    lexicon = unpickled("lexicon")
    assert list(lexicon) == ["abracadabras", "at", "cat", "cats", "scat"]
    assert "can't" in lexicon.note
    assert (list(unpickled("spanish")), list(unpickled("club"))) == (["chocho", "ocho"], ["chass"])
    assert list(unpickled("shipped")) == list(Lexicon.load("basic"))


def test_a_pickled_lexicon_reads_its_file_again(cache_folder):
    write("w.txt", "cat\ndog\n")
    assert list(unpickled("from_file")) == ["cat", "dog"]
    write("w.txt", "cat\nemu\n")
    for entry in cache_folder.iterdir():
        entry.unlink()
    with pytest.raises(InputError, match="changed"):
        unpickled("from_file")


def test_pickled_finders_rules_and_matches():
    found = [(match.word, match.score) for match in unpickled("finder").find("cats")]
    assert found == [("cats", 20), ("scat", 20), ("cat", 8.5), ("at", 4)]
    assert Finder(Lexicon([]), unpickled("plugin_rule")).score("cats") == 4
    long, *_, spanish, _, fractional = [(m.word, m.score, m.blanks) for m in unpickled("matches")]
    assert long == ("abracadabras", 17, ("a", "s"))
    assert (spanish, fractional) == (("chocho", 7, ("ch",)), ("at", 0.5, ()))


def test_pickled_positions_and_moves():
    position = unpickled("position")
    assert position.to_cgp() == "15/" * 7 + "6CAT6" + "/15" * 7 + " S?/Q 10/5 1 lex X;"
    assert unpickled("moves") == list(MoveFinder(unpickled("lexicon")).moves(position))
    assert (str(unpickled("move")), unpickled("move").score) == ("8F S(CAT)", 6)
    assert unpickled("move_finder").best(position).score == 7


@pytest.fixture(params=[2, 5])
def of_1_1(request):
    """Opens the objects that 1.1 pickled, by name, in an old protocol and in a new one."""
    pickles = pickle.loads((FIXTURES / "objects-2.pickle").read_bytes())
    return lambda name: pickle.loads(pickles[name, request.param])


def test_boards_that_1_1_pickled(of_1_1):
    board = of_1_1("board")
    assert board == Board(
        ["T...T", ".d.d.", "..D..", ".d.d.", "T...T"],
        bonus=12.5,
        scores={"a": 1, "c": 3, "s": 1, "t": 2},
        bag={"a": 2, "c": 1, "s": 1, "t": 2, "?": 0},
        ending="casual",
    )
    assert of_1_1("finder").board == board
    assert of_1_1("wordfeud") == Registry().game("wordfeud").board
    assert of_1_1("standard_finder").board == Registry().game("scrabble").board


def test_positions_choices_and_verdicts_that_1_1_pickled(of_1_1):
    finder, position = of_1_1("finder"), of_1_1("position")
    assert position.to_cgp() == "5/5/1CAT1/5/5 S/AT 10/5 1 lex X;"
    assert of_1_1("choice") == choices(finder, position)[0]
    assert of_1_1("verdict") == analyse(finder, position, top=1)[0]


def test_a_seed_plays_the_game_that_1_1_pickled(of_1_1):
    finder = of_1_1("standard_finder")
    games = of_1_1("played"), play_game(finder, finder.best, finder.best, seed=3)
    old, new = (
        (game.scores, [(position, choice.turn, choice.leave) for position, choice in game.turns])
        for game in games
    )
    assert old == new  # but for equity, which changes with the weights


def test_pickled_games_and_errors():
    assert unpickled("game") == Registry().game("text-twist")
    assert unpickled("puzzle") == unpickled("game").puzzle("cats")
    assert (type(unpickled("error")), str(unpickled("error"))) == (InputError, "a cause")


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("boggle cxxxaxxxtxxxxxxx", ["cat", 1]),
        ("countdown gyhdnoeur", ["greyhound", 18]),
        ("spelling-bee r aegint", ["granite", 14]),
        ("wordle speed=bbyby", ["abide", 0]),
    ],
)
def test_the_example_plugins_of_the_first_release(line, first):
    plugins = sorted((FIXTURES / "plugins-1").glob("*.py"))
    words = write("w.txt", "cat greyhound granite abide")
    result = run("solve", *line.split(), "--dict", words, "--format", "json", plugins=plugins)
    assert ([result.rows[0]["word"], result.rows[0]["score"]], result.stderr) == (first, "")


def test_refused_words():
    (folder := user_folder("data") / "refused").mkdir(parents=True)
    shutil.copy(FIXTURES / "refused-1.txt", folder / "words-with-friends.en.txt")
    assert Refusals("words-with-friends", Language.load("en")).words == ("ky", "suivez")


@pytest.mark.parametrize("way", ["file", "settings", "plugin"])
def test_a_list_of_ones_own_keeps_the_name_phone(way):
    own = write("phone" if way == "file" else "own.txt", "zzz").absolute()
    if way == "settings":
        user_folder("config").mkdir(parents=True)
        write(user_folder("config") / "config.toml", f"[dicts]\nphone = '{own}'")
    hook = "@hookimpl\ndef wordrack_dictionaries():\n    return {'phone': ['zzz']}"
    plugin = ["--plugin", write("own.py", f"from wordrack import hookimpl\n{hook}")]
    result = as_user("find", "--dict", "phone", "--format", "words", *plugin * (way == "plugin"))
    assert result.stdout == "zzz\n"


@pytest.mark.parametrize("saved", sorted(FIXTURES.glob("replays-1/*")), ids=lambda path: path.stem)
def test_a_saved_game_without_a_board(saved):
    """So a shipped game may not change its rows, its status or the messages of its turns."""
    result = run("play", saved.stem, "--resume", write("g.json", saved.read_bytes()))
    assert (result.status, result.stderr.startswith("wordrack: saved; go on")) == (0, True)


def test_cards(clock):
    CARDS.path().parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "cards-1.sqlite3", CARDS.path())
    rows = as_user("deck", "list", "--format", "json").rows
    assert [(it["name"], it["cards"], it["ask"], it["word_list"]) for it in rows] == [
        ("sevens", 3, "anagrams", "en"),
        ("año", 1, "meanings", "basic"),
        ("hooks", 1, "hooks", "en --except basic"),
    ]
    as_user("study", "sevens", stdin="etaerio")
    rows = as_user("deck", "export", "sevens", "--format", "json").rows
    assert [(it["question"], it["right"], it["wrong"]) for it in rows] == [
        ("aeinort", 1, 0),
        ("aeeiort", 1, 1),
        ("adeinor", 0, 0),
    ]
    assert (rows[0]["due"], rows[0]["stability"]) == ("2027-01-06T04:00:00+00:00", 2.3065)
    assert [review["guess"] for review in rows[1]["reviews"]] == ["eetario", None]
    assert "Added 0 cards" in as_user("deck", "add", "sevens", "otarine", "--exact").stdout


def test_a_store():
    STORES.path().parent.mkdir(parents=True)
    shutil.copy(FIXTURES / "stores-1.sqlite3", STORES.path())
    keeper = Keeper("mine", in_memory=False)
    with keeper.turn(None):
        assert dict(keeper.store) == {"seen": ["año"], "best": {"score": 2.5}}


def test_views_that_1_1_pickled():
    assert pickle.loads((FIXTURES / "views-1.pickle").read_bytes()) == (
        View([Row("at", ["right", ""], note="x")], status="s", length=2),
        Outcome(won=False, score=2),
        Rounds(seconds=9),
    )


def test_a_list_of_ones_own_keeps_the_name_colours():
    settings = user_folder("config") / "config.toml"
    write(settings.with_name("own.txt"), "tan")
    write(settings, "[dicts]\ncolours = 'own.txt'")
    assert as_user("find", "--dict", "colours", "--format", "words").stdout == "tan\n"
    write(settings, "[dicts]\ncolours = 'contrast'")
    assert "is a setting" in as_user("find").stderr
