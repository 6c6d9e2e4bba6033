import io

import pytest

from wordrack import InputError, Lexicon
from wordrack.classroom import (
    bestWord,
    getallwords,
    getwords,
    letterScore,
    printboard,
    scoreList,
    scrabbleScores,
    twist,
    wordScore,
)

WORDS = ["a", "am", "at", "apple", "bat", "spam", "sin", "stun", "sustain", "Sun"]


def test_scores():
    assert (scrabbleScores[:2], len(scrabbleScores)) == ([["a", 1], ["b", 3]], 26)
    assert letterScore("c", scrabbleScores) == 3
    assert wordScore("wow", [["o", 10], ["w", 42]]) == 94
    assert wordScore("", scrabbleScores) == 0
    with pytest.raises(InputError, match="no value for N"):
        wordScore("won", [["o", 10], ["w", 42]])


@pytest.mark.parametrize("words", [WORDS, Lexicon(WORDS)], ids=["list", "lexicon"])
def test_racks(words):
    assert scoreList(["a", "s", "m", "t", "p"], words) == [
        ["a", 1],
        ["am", 4],
        ["at", 2],
        ["spam", 8],
    ]
    assert bestWord("asmtp", words) == ["spam", 8]
    assert bestWord([], words) == bestWord("gyez", words) == ["", 0]
    assert getwords(list("tsunais"), 3, words) == ["sin", "sun"]
    assert getallwords("tsunais", words) == ["sin", "sun", "stun", "sustain"]


def test_the_default_words():
    assert bestWord(list("abvxyyzzz")) == ["zyzzyva", 43]


def test_printboard(capsys):
    printboard("tsunais", ["sin"], ["sat", "sin", "stun"])
    assert capsys.readouterr().out == "_ _ _\nsin\n_ _ _ _\ntsunais\n"


def test_twist(capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("sin\nSTUN\n"))
    twist("tsunais", ["sin", "stun"])
    prompt = "tsunais\nGuess a word, or q for quit or t for twist: \n"
    boards = ["_ _ _\n_ _ _ _\n", "sin\n_ _ _ _\n", "sin\nstun\nThanks for playing!\n"]
    assert capsys.readouterr().out == prompt.join(boards)
