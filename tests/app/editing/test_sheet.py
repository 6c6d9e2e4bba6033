import pytest
from boards import new_game, play_at_random
from helpers import outcome, soup
from hypothesis import given, settings
from hypothesis import strategies as st

from wordrack import Board, InputError, Lexicon, Registry
from wordrack.app.editing.lines import line_for, line_text, read_line
from wordrack.app.editing.sheet import ScoreSheet
from wordrack.board.notation.games import to_record
from wordrack.board.notation.gcg import Record, format_gcg, new_record, parse_gcg
from wordrack.board.notation.saved import Setup
from wordrack.board.referee import Referee

SCRABBLE = Registry(installed=False).game("scrabble").board
TINY = Board(["....."] * 5, rack=3, bonus=0, bag={"c": 1, "a": 1, "t": 1, "o": 1, "q": 1, "?": 0})


def write(sheet, line, text, is_mending=False):
    return sheet.written_on(line, read_line(sheet, line, text), is_mending)


def sheet_of(*texts, board=SCRABBLE):
    sheet = ScoreSheet.of(Record((), ()), Referee(Lexicon([]), board)).renamed(["Ann", "Bob"])
    for text in texts:
        sheet = write(sheet, len(sheet.lines), text)
    return sheet


def gcg(sheet):
    lines = format_gcg(sheet.record).decode().splitlines()
    return [" ".join(line.split()) for line in lines if line.startswith(">")]


def test_every_kind_of_line():
    typed = "8g cat", "+5", "AEIOSXZ  8G ...Z", "off", "-3", "sxzuuvv x uv", "pass", "8f SCATs 9"
    assert gcg(sheet_of(*typed, "time b 20", "out qv")) == [
        ">Ann: ACT 8G CAT +10 10",
        ">Ann: (challenge) +5 15",
        ">Bob: AEIOSXZ 8G ...Z +15 15",
        ">Bob: AEIOSXZ -- -15 0",
        ">Ann: -3 +0 15",
        ">Bob: SUUVVXZ -UV +0 0",
        ">Ann: - +0 15",
        ">Bob: S? 8F S...s +9 9",
        ">Bob: (QV) +28 37",
        ">Bob: (time) -20 17",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cat", "try "),
        ("1a dog", "must touch"),
        ("ab 8g cats", "no S"),
        ("ab -c", "no C"),
        ("-8", "1 to 7 tiles"),
        ("abcdefgh pass", "8 tiles"),
        ("8d dogcatsupss", "more than a rack"),
        ("8c Polecat", "only 2 blank"),
        ("off", "the line above is not one"),
        ("out", "97 tiles are not on the board"),
        ("time Cy 10", "Ann or Bob"),
    ],
)
def test_a_line_that_cannot_be_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        sheet_of("8g cat", "pass", text)


def test_the_last_tiles_go_to_the_last_play_even_after_a_pass():
    assert gcg(sheet_of("8g cat", "pass", "out q"))[-1] == ">Ann: (Q) +20 30"


def test_no_turn_follows_the_last_tiles():
    with pytest.raises(InputError, match="has ended"):
        sheet_of("8g cat", "out q", "pass")


@pytest.mark.parametrize(
    ("slip", "right", "later"),
    [
        ("8g cot", "8g cat", ["h8 .x", "+5"]),  # a wrong letter, which is played through
        ("8g cats", "8g cat", ["j8 so", "off"]),  # a tile that was the next play's
        ("8g cat", "8G CaT", ["8g ...s"]),
    ],
)
def test_mending_gives_what_typing_it_rightly_would_have(slip, right, later):
    assert gcg(write(sheet_of(slip, *later), 0, right, True)) == gcg(sheet_of(right, *later))


def test_the_last_tiles_follow_a_mended_play():
    mended = write(sheet_of("3b cat", "out", board=TINY), 0, "3b qat", True)
    assert gcg(mended)[-1] == ">Ann: (CO) +8 20"


def test_a_score_that_was_written_down_wrongly_stays():
    assert gcg(write(sheet_of("8g cot", "8g ...s 99"), 0, "8g cat", True))[-1].endswith("+99 99")


def test_a_change_that_a_later_turn_cannot_follow_is_refused():
    with pytest.raises(InputError, match="turn 2: J8 already holds E"):
        write(sheet_of("8g cat", "8g cats"), 0, "8g cate", True)


def test_later_turns_change_hands_when_one_comes_or_goes():
    whole = sheet_of("8g cat", "8g ...z", "off", "8g ...s", "+5")
    short = sheet_of("8g cat", "8g ...s", "+5")
    assert gcg(whole.without(1)) == gcg(short)
    assert gcg(write(short, 1, "8g ...z off")) == gcg(whole)


def test_either_side_may_begin_and_a_second_turn_running_follows_a_pass():
    sheet = sheet_of().with_turn(line_for("Bob", "Q")).with_turn(line_for("Bob", "Z"))
    assert gcg(sheet) == [">Bob: Q -Q +0 0", ">Ann: - +0 0", ">Bob: Z -Z +0 0"]
    assert (sheet.nicks, sheet.side) == (["Bob", "Ann"], 1)


@pytest.mark.parametrize("names", [["Ann"], ["Ann", "Ann"], ["a", "b", "a"], ["a:", "b"]])
def test_players_need_two_names_that_a_record_can_hold(names):
    with pytest.raises(InputError, match="not two names"):
        sheet_of().renamed(names)


@settings(max_examples=8)
@given(st.sampled_from(["scrabble", "wordfeud"]), st.randoms(use_true_random=True))
def test_a_game_that_is_typed_in_has_the_totals_that_it_was_played_to(game, random):
    state = new_game(game, random.randrange(10**6), challenge_rule="five-point")
    while not state.is_over:
        play_at_random(state, random)
    record = to_record(state, Setup(game), new_record(["Ann", "Bob"]))
    played = ScoreSheet.of(record, state.referee)
    texts = [line_text(played, n) for n in range(len(played.lines))]
    if [entry.kind for entry in state.history[-2:]] == ["out", "leftover"]:
        texts.pop()  # which follows from going out
    typed = parse_gcg(format_gcg(sheet_of(*texts, board=state.board).record))
    assert [(it.nick, it.action, it.total) for it in typed.events] == [
        (it.nick, it.action, it.total) for it in record.events
    ]


@given(
    soup("8g", "h8", "cat", "[", "]", "(", ")", ".", "-", "+", "5", "out", "left", "ann", " ", " ")
)
def test_any_line_is_refused_or_saved_so_that_it_opens(text):
    if sheet := outcome(sheet_of, "8g cat", text):
        assert parse_gcg(format_gcg(sheet.record)) == sheet.record
