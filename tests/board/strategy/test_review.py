import pytest
from helpers import FIXTURES
from records import PLAYERS, reviewed

from wordrack import InputError, Lexicon

TEXT = (FIXTURES / "challenged.gcg").read_text("utf-8")
LEXICON = Lexicon(["cat", "cats", "dogs", "cart", "claret"])


def test_review_rescores_and_finds_the_best_plays():
    plays = [line for line in reviewed(TEXT, LEXICON) if line.move]
    assert [(str(play.move), play.move.score, play.is_withdrawn) for play in plays] == [
        ("8G CAT", 10, False),
        ("J6 DOSX", 22, True),
        ("J5 DOGS", 14, False),
        ("H7 z(A)RE", 3, False),
    ]
    assert [play.is_misscored for play in plays] == [False, True, True, False]
    assert [play.phonies for play in plays] == [(), ("dosx",), (), ("zare",)]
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
        reviewed(TEXT.replace(old, new), LEXICON)


@pytest.mark.parametrize("later", [20, 10], ids=["carried on", "put right"])
def test_a_wrong_total_is_marked_once(later):
    lines = reviewed(f"{PLAYERS}>a: ACT 8G CAT +10 20\n>b: - +0 0\n>a: - +0 {later}", LEXICON)
    assert [line.right_total for line in lines] == [10_000, None, None]


@pytest.mark.parametrize(("withdrawal", "right"), [("-10 0", None), ("+0 0", None), ("-9 1", 0)])
def test_a_withdrawal_takes_back_the_whole_play(withdrawal, right):
    lines = reviewed(f"{PLAYERS}>a: ACT 8G CAT +10 10\n>a: ACT -- {withdrawal}", LEXICON)
    assert lines[1].right_total == right


@pytest.mark.parametrize(
    ("turn", "fault"),
    [
        ("ACE 8G CAT +10 10", "the rack has no T"),
        ("AC? 8G CAT +10 10", "the rack has no T"),
        ("ACT 8G CAt +8 8", "the rack has no blank"),
        ("ACT -AA +0 0", "the rack has only 1 A"),
        ("ACT -3 +0 0", None),
        ("8G CAT +10 10", None),
    ],
)
def test_a_turn_that_its_rack_cannot_make(turn, fault):
    assert reviewed(f"{PLAYERS}>a: {turn}", LEXICON)[0].shortage == fault
