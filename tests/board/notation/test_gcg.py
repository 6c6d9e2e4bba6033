import pytest
from helpers import FIXTURES, mutated, outcome
from hypothesis import given
from records import reviewed

from wordrack import InputError, Lexicon
from wordrack.board.notation.games import resume
from wordrack.board.notation.gcg import format_gcg, parse_gcg
from wordrack.board.notation.saved import saved_in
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


@pytest.mark.parametrize("line", ["#1 choice", "#hashtag", "> Al: a quote", "north: well played"])
def test_a_note_runs_on_until_a_turn_or_a_known_pragma(line):
    record = parse_gcg(TEXT.replace("that runs", f"{line}\nthat runs").encode())
    assert record.events[0].notes == ("#note An opening", line, "that runs over two lines.")
    assert parse_gcg(format_gcg(record)) == record


@pytest.mark.parametrize("damaged", [">south: DEGOSUX J6 DOSX", "south: DEGOSUX J6 DOSX +33 33"])
def test_a_damaged_turn_is_not_lost_in_a_note(damaged):
    with pytest.raises(InputError, match="line 7"):
        parse_gcg(TEXT.replace(">south: DEGOSUX J6 DOSX +33 33", damaged).encode())


def test_a_record_declares_its_encoding():
    text = TEXT.replace("north", "nörd")
    assert parse_gcg(text.encode("latin-1")).nicks[0] == "nörd"
    assert parse_gcg(f"#character-encoding UTF-8\n{text}".encode()).nicks[0] == "nörd"


@given(mutated(TEXT) | mutated((FIXTURES / "saved-1.gcg").read_text("utf-8")))
def test_any_record_is_read_or_refused(text):
    if record := outcome(parse_gcg, text.encode()):
        assert len(outcome(reviewed, record, LEXICON) or []) <= len(record.events)
        if saved := outcome(saved_in, record):
            outcome(resume, record, saved, LEXICON, SCRABBLE)


def test_tiles_in_undeclared_utf8_point_to_the_pragma():
    with pytest.raises(InputError, match=r"line 1.*#character-encoding UTF-8"):
        parse_gcg(">ana: AÑO 8G AÑO +20 20".encode())
