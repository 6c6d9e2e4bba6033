import pytest
from helpers import FIXTURES

from wordrack import InputError, Lexicon
from wordrack.games.scrabble.analysis.review import review_record
from wordrack.games.scrabble.notation.gcg import parse_gcg
from wordrack.games.scrabble.plugin import SCRABBLE

TEXT = (FIXTURES / "challenged.gcg").read_text("utf-8")
LEXICON = Lexicon(["cat", "cats", "dogs", "cart", "claret"])


def test_review_rescores_and_finds_the_best_plays():
    plays = review_record(parse_gcg(TEXT.encode()), LEXICON, SCRABBLE)
    assert [(str(play.move), play.move.score, play.withdrawn) for play in plays] == [
        ("8G CAT", 10, False),
        ("J6 DOSX", 22, True),
        ("J5 DOGS", 14, False),
        ("H7 z(A)RE", 3, False),
    ]
    assert [play.is_misscored for play in plays] == [False, True, True, False]
    assert [play.phonies for play in plays] == [[], ["dosx"], [], ["zare"]]
    assert (plays[0].best.word, plays[0].missed_points) == ("CLARET", 12_000)
    assert plays[1].missed_points == 14_000


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("8G CAT +10 10", "8G CAT", "line 4.*not a turn"),
        ("8G CAT", "8N CAT", "line 4.*off the board"),
        ("H7 z.RE", "H7 zORE", "line 12: H8 already holds A"),
        ("H7 z.RE", "A1 z.RE", "line 12: there is no tile on A2"),
        ("-EEE +0", "-- -0", "line 9: there is no play to withdraw"),
        (TEXT, "hello", "not a GCG record"),
    ],
    ids=range(6),
)
def test_an_error_names_the_line(old, new, message):
    with pytest.raises(InputError, match=message):
        review_record(parse_gcg(TEXT.replace(old, new).encode()), LEXICON, SCRABBLE)
