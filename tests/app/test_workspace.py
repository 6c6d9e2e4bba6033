"""A game's own words and language, and games that count letters."""

import pickle

import pytest
from helpers import FIXTURES, as_user, refusal, write
from turns import mine, played, solved

from wordrack import InputError, Language
from wordrack.testing import run

SHOWS = """
def view(self):
    words, language = self.host.words(), self.host.lexicon.language
    return View([], status=f"{language.code} {len(self.host.bag())} {' '.join(words[:2])}")
"""


@pytest.mark.parametrize(
    ("options", "line", "status"),
    [
        ("dictionary=iter(['ocho']), language='es'", "", "es 100 ocho"),
        ("dictionary=Lexicon(['ocho']), language=Language.load('fr')", "", "fr 102 ocho"),
        ("dictionary='own.txt', language=Language.load('mini.toml')", "", "mini 4 a"),
        ("dictionary='basic'", "", "en 100 aardvark abandon"),
        ("dictionary=['ocho'], language='es'", "--dict own.txt", "es 100 a"),
        ("dictionary=['ocho'], language='es'", "--lang fr", "fr 102 ocho"),
        ("dictionary=['ocho'], language='es', in_letters=True", "--also own.txt", "es 97 a ocho"),
    ],
)
def test_the_players_options_win_over_the_games_and_those_over_settings(
    options, line, status, monkeypatch
):
    write("own.txt", "a")
    write("mini.toml", "[tiles]\na = { value = 1, count = 2 }")
    monkeypatch.setenv("WORDRACK_DICT", "common")
    monkeypatch.setenv("WORDRACK_LANG", "de")
    for more in ("--save g.json " + line, "--resume g.json"):
        assert mine(SHOWS, "", more, options, call=as_user).rows[0]["status"] == status


def test_a_bad_list_or_language_is_blamed_on_the_game():
    assert "in the game mine" in refusal(mine(SHOWS, options="dictionary='none'"))
    assert "in the game mine" in refusal(mine(SHOWS, options="language='xx'"))
    assert "list of words" in refusal(mine(SHOWS, options="dictionary=[1]"))


def test_in_toml_and_on_a_board():
    write("games/own.txt", "ocho\ncoche")
    toml = """
        [games.twist]
        extends = "text-twist"
        dictionary = ["zzz"]
        [games.mesa]
        extends = "scrabble"
        dictionary = "own.txt"
        language = "es"
    """
    plugins = [write("games/own.toml", toml)]
    assert run("solve", "twist", "zzz", "--format", "words", plugins=plugins).stdout == "zzz\n"
    position = "15/" * 14 + "15 O[CH]O/"
    assert "O[CH]O" in run("moves", position, "--game", "mesa", plugins=plugins).stdout
    run("play", "mesa", "--save", "g.gcg", plugins=plugins, stdin="p\n")
    assert run("play", "mesa", "--resume", "g.gcg", plugins=plugins).status == 0
    assert "O[CH]O" in run("moves", "g.gcg", "O[CH]O", plugins=plugins).stdout


@pytest.mark.parametrize(
    ("line", "words", "found"),
    [
        ("wordle", "noche kilos cerrar", ["kilos", "noche"]),
        ("hangman ca??e", "calle caire cache", ["caire", "calle"]),
        ("boggle ch oo", "ocho", ["ocho"]),
        ("spelling-bee c horale", "coche calle correr", ["correr", "calle", "coche"]),
    ],
)
def test_spanish_letter_games_count_letters(line, words, found):
    assert [word for word, _ in solved(f"{line} --lang es", words)] == found


def test_they_are_played_by_letters_too():
    assert played("wordle noche --lang es", "leche", "noche leche")[-1]["rows"][0]["cells"] == [
        *"leche"
    ]
    assert played("ghost --lang es", "o h", "ocho")[-1]["outcome"]["won"]
    assert played("ladder calla calma --lang es", "calma", "calla calma")[-1]["outcome"]["won"]
    assert played("hangman col·legi --lang ca", "collegi", "col·legi")[-1]["outcome"]["won"]
    assert solved("letter-boxed cab hde ifg ojk --lang es", "chiadfbejgk kco") == [
        "chiadfbejgk kco"
    ]


def test_a_table_for_tiles_serves_a_game_of_letters():
    table = write("es.csv", "letter,value\no,1\nc,3\nh,4\nch,5")
    assert solved(f"boggle ch oo --lang es --scores {table}", "ocho") == [("ocho", 9)]
    assert solved("boggle ch oo --lang es --scores wordfeud", "ocho") == [("ocho", 9)]
    assert solved("text-twist o[ch]o --lang es", "ocho") == [("ocho", 90)]


def test_a_language_in_letters():
    english, catalan = Language.load("en"), Language.load("ca").in_letters
    assert english.in_letters is english
    assert catalan.in_letters is catalan is pickle.loads(pickle.dumps(catalan))
    assert catalan.spell("quil.la") == (*"quilla",)
    assert Language.load(FIXTURES / "language-1.toml").in_letters.spell("chass") == (*"chass",)
    with pytest.raises(InputError, match="whole alphabet"):
        Language.load(write("x.toml", 'letters = "b"\n[tiles]\na = { value = 1, count = 2 }'))
