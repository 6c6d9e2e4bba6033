import re

import pytest
from helpers import FIXTURES, write
from records import PLAYERS


def test_review_fails_only_for_a_wrong_score(ask):
    record = "#player1 a A\n#player2 b B\n>a: CATSXYZ 8G TAC +10 10\n"
    write("game.gcg", record)
    result = ask("review game.gcg")
    assert (result.status, "TAC*" in result.stdout) == (0, True)
    assert re.search(r"\na +1 +10 +2 +10\n", result.stdout)
    write("game.gcg", record.replace("+10", "+11"))
    result = ask("review game.gcg --format json")
    assert (result.status, result.rows[0]["score"], result.rows[0]["recorded_score"]) == (1, 10, 11)


def test_review_shows_every_line_of_the_score_sheet(ask):
    text = ask(f"review {FIXTURES / 'challenged.gcg'}").stdout
    for line in (
        r"3 +north +ELRZEEE +exchange EEE +0 +10",
        r"south +withdrawn +-33 +0",
        r"south +challenge bonus +5 +18",
        r"north +over time +-10 +3",
        r"south +went out +30 +48\n +twice the value of the opponent's LZAB",
    ):
        assert re.search(line, text)


def test_a_wrong_total_fails_and_a_short_rack_is_remarked_on(ask):
    write("game.gcg", f"{PLAYERS}>a: CASXYZ 8G CAT +10 12\n")
    text, data = ask("review game.gcg"), ask("review game.gcg --format csv")
    assert text.status == data.status == 1
    for said in (text.stdout, data.stderr):
        assert "recorded as 12, but it is 10" in said
        assert "the rack has no T" in said


def test_review_by_equity_of_several_files_goes_on_past_a_bad_one(ask):
    write("one.gcg", f"{PLAYERS}>a: CATSXYZ -S +0 0\n>b: CAT 8G CAT +10 10\n")
    write("two.gcg", f"{PLAYERS}>a: CATUUVV - +0 0\n")
    result = ask("review one.gcg none.gcg two.gcg --by equity --format json")
    assert (result.status, "none.gcg" in result.stderr) == (2, True)
    assert [(row["file"], row["coordinate"], row["leave"]) for row in result.rows] == [
        ("one.gcg", "exchange", "ACTXYZ"),
        ("one.gcg", "8G", None),
        ("two.gcg", "pass", "ACTUUVV"),
    ]
    first = result.rows[0]
    assert first["equity_lost"] == pytest.approx(first["best_equity"] - first["equity"])
    worst = ask("review one.gcg two.gcg --by equity").stdout.partition("Worst turns")[2]
    assert re.search(r"(?s)of a\n.*two.gcg 1 +pass", worst)
