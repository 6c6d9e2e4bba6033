import pytest
from helpers import FIXTURES, mutated, outcome
from hypothesis import given

from wordrack import InputError, Lexicon
from wordrack.games.scrabble.analysis.review import review
from wordrack.games.scrabble.notation.gcg import format_gcg, parse_gcg
from wordrack.games.scrabble.notation.saved import resume, saved_in
from wordrack.games.scrabble.plugin import SCRABBLE

TEXT = (FIXTURES / "challenged.gcg").read_text("utf-8")
LEXICON = Lexicon(["cat", "cats", "dogs", "cart", "claret"])


def test_every_kind_of_line_is_read_and_round_trips():
    record = parse_gcg(TEXT.encode())
    kinds = "play play withdrawn exchange play challenge play pass time out"
    assert [event.kind for event in record.events] == kinds.split()
    assert record.events[0].notes == ("#note An opening", "that runs over two lines.")
    assert parse_gcg(format_gcg(record)) == record
    assert parse_gcg(TEXT.replace("\n", "\r\n").encode("utf-8-sig")) == record


def test_a_record_declares_its_encoding():
    text = TEXT.replace("north", "nörd")
    assert parse_gcg(text.encode("latin-1")).nicks[0] == "nörd"
    assert parse_gcg(f"#character-encoding UTF-8\n{text}".encode()).nicks[0] == "nörd"


def test_review_rescores_and_finds_the_best_plays():
    plays = review(parse_gcg(TEXT.encode()), LEXICON, SCRABBLE)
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
        review(parse_gcg(TEXT.replace(old, new).encode()), LEXICON, SCRABBLE)


@given(mutated(TEXT) | mutated((FIXTURES / "saved-1.gcg").read_text("utf-8")))
def test_any_record_is_read_or_refused(text):
    if record := outcome(parse_gcg, text.encode()):
        assert len(outcome(review, record, LEXICON, SCRABBLE) or []) <= len(record.events)
        if saved := outcome(saved_in, record):
            outcome(resume, record, saved, LEXICON, SCRABBLE)


def test_tiles_in_undeclared_utf8_point_to_the_pragma():
    with pytest.raises(InputError, match=r"line 1.*#character-encoding UTF-8"):
        parse_gcg(">ana: AÑO 8G AÑO +20 20".encode())
