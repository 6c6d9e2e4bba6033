"""Nothing is lost."""

import json
import sqlite3
from contextlib import closing

import pytest
from helpers import as_user, refusal, start, unix
from screens import workspace_of
from studying import add, cards, counts, deck, sit

from wordrack.app.study.studying import Studying
from wordrack.study.cards import CARDS
from wordrack.testing import run

THREES = "ace bad cob dim"
COMMANDS = ["study", "deck list", "deck export d", "deck remove d", "deck add e zoo"]


def studying():
    return Studying(workspace_of(), None, 20, by_hand=False)


def answer(process, text):
    print(text, file=process.stdin, flush=True)
    return process.stdout.readline()


def test_an_answer_that_was_shown_outlives_a_kill():
    add("d --sort alpha", THREES)
    with start("study", "--format", "jsonl") as process:
        process.stdout.readline()
        assert "Right" in json.loads(answer(process, "ace"))["message"]
        process.kill()
    assert [it["right"] for it in cards().values()] == [1, 0, 0, 0]


@unix
def test_an_answer_that_cannot_be_stored_is_not_shown():
    import resource

    add("d --sort alpha", THREES)
    sit("ace")
    before = cards()
    full = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))  # noqa: E731
    with start("study", "--format", "jsonl", preexec_fn=full) as process:
        process.stdout.readline()
        assert answer(process, "bad") == ""
        assert (process.wait(), "left as it is" in process.stderr.read()) == (2, True)
    assert cards() == before


def test_two_sittings_store_all_and_pass_over_what_the_other_has_done():
    add("d --sort alpha", THREES)
    one, other = studying(), studying()
    one.take("ace")
    one.take("bad")
    other.take("ace")
    assert other.view.rows[0].cells == tuple("bco")
    assert [it["right"] for it in cards().values()] == [2, 1, 0, 0]
    one.take("/undo")
    one.take("/undo")
    assert (one.refused, "graded again" in one.message) == (True, True)
    assert [it["right"] for it in cards().values()] == [2, 0, 0, 0]


def test_a_grade_that_is_taken_back_stays_in_the_log():
    add("d --sort alpha", THREES)
    sit("? /undo ace")
    with CARDS.transaction(writing=False) as database:
        logged = database.execute("SELECT is_right, is_undone FROM reviews").fetchall()
    assert logged == [(0, 1), (1, 0)]


def by_sql(statement):
    def spoil(path):
        with closing(sqlite3.connect(path)) as database, database:
            database.execute("PRAGMA ignore_check_constraints = 1")
            database.execute(statement)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (by_sql("PRAGMA user_version = 2"), "a newer wordrack"),
        (by_sql("UPDATE cards SET due = 'soon'"), "damaged"),
        (by_sql("UPDATE cards SET difficulty = 0"), "damaged"),
        (by_sql("UPDATE reviews SET moment = 1e30"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "malformed"),
        (lambda path: path.write_bytes(b"words" * 99), "not a database"),
    ],
)
def test_a_damaged_or_newer_file_is_reported_and_left_alone(spoil, cause):
    add("d", THREES)
    sit("?")
    spoil(CARDS.path())
    before = CARDS.path().read_bytes()
    for command in COMMANDS:
        assert cause in refusal(as_user(*command.split()))
    assert CARDS.path().read_bytes() == before


@pytest.mark.parametrize("change", ["word_list = '[1'", "word_list = '{\"x\": 1}'", "kind = 'x'"])
def test_a_deck_that_makes_no_sense_is_reported(change):
    add("d", THREES)
    by_sql(f"UPDATE subjects SET {change}")(CARDS.path())
    assert 'the deck "d" is damaged' in refusal(as_user("study"))


def test_looking_makes_no_file():
    assert (deck("list").status, deck("remove d").status, deck("export d").status) == (1, 2, 2)
    assert not CARDS.path().exists()


def test_a_test_of_a_plugin_neither_sees_nor_changes_the_cards():
    add("d", THREES)
    assert "Added 1 card" in run("deck", "add", "e", "zoo", "--exact").stdout
    assert (run("deck", "list", "--format", "json").rows, list(counts())) == ([], ["d"])
