import sqlite3
from contextlib import closing

import pytest
from helpers import refusal, write
from studying import DAY, WORDS, add, asked, cardbox, cards, counts, deck, sit


def test_counts_and_due_times_come_in_and_the_file_is_untouched(clock):
    now = clock.now
    box = cardbox(
        "Anagrams.db",
        ("ACT", 9, 2, now - 40 * DAY, 5, now - DAY),
        ("DGO", 4, 1, now - DAY, 3, now + 3600),
        ("OOZ", 3, 0, now - DAY, None, None),
        ("AC?T", 0, 1, 0, 0, now - 2 * DAY),
        ("QQQ", 1, 0, now, 1, now),
    )
    before = box.read_bytes(), box.stat().st_mtime_ns
    notes = add(f"d --from {box}").stderr
    assert ('such as "QQQ"' in notes, "1 question in no box" in notes) == (True, True)
    assert (box.read_bytes(), box.stat().st_mtime_ns) == before
    assert {question: list(it.values())[2:5] for question, it in cards().items()} == {
        "act": ["2027-02-28T12:00:00+00:00", 9, 2],
        "dgo": ["2027-03-01T13:00:00+00:00", 4, 1],
        "ooz": [None, 3, 0],
        "act?": ["2027-02-27T12:00:00+00:00", 0, 1],
    }
    assert (cards()["act"]["stability"], cards()["act"]["difficulty"]) == (39, 2.5)
    states = sit("cast cats scat act cat zoo")
    assert asked(states) == ["act?"] * 3 + ["act", "act", "ooz", None]
    assert cards()["act"]["due"] > "2027-05"
    assert "1 later today" in states[-1]["outcome"]["message"]


def test_a_card_that_was_just_missed_is_not_taken_for_well_known(clock):
    box = cardbox("Anagrams.db", ("OOZ", 9, 1, clock.now - 300 * DAY, 0, clock.now))
    add(f"d --from {box}")
    assert "in 2 days" in sit("zoo")[-1]["message"]


def test_only_a_later_history_replaces_that_of_a_card(clock):
    old = cardbox("old.db", ("OOZ", 9, 1, clock.now - 9 * DAY, 2, clock.now))
    add("d zoo --exact")
    add(f"d --from {old}")
    sit("zoo")
    studied = cards()
    add(f"d --from {old}")
    assert (cards(), studied["ooz"]["right"]) == (studied, 10)
    new = cardbox("new.db", ("OOZ", 12, 0, clock.now + DAY, 4, clock.now + 5 * DAY))
    add(f"d --from {new} {old}")
    assert list(cards()["ooz"].values())[2:5] == ["2027-03-06T12:00:00+00:00", 12, 1]


def test_the_name_of_the_file_says_what_is_asked():
    row = "CAT", 1, 0, 1, 1, 2
    add(f"d --from {cardbox('Hooks.db', row)}")
    assert (cards()["cat"]["answers"], counts()) == (["scat", "cats"], {"d": (1, 0, 1)})
    assert "ask for hooks" in refusal(deck("add e --from Hooks.db --ask anagrams"))
    assert "--ask says" in refusal(deck(f"add e --from {cardbox('mine.db', row)}"))
    assert "not for meanings" in refusal(deck("add e --from mine.db --ask meanings"))
    add("e --from mine.db --ask hooks")


def test_filters_pick_among_its_cards():
    box = cardbox("a b?.db", *((it, 1, 0, 1, 1, 2) for it in ("AT", "ACT", "ACST")))
    add(f"d --from '{box}' --length 3")
    assert list(cards()) == ["act"]


@pytest.mark.parametrize("due", ["soon", 1.5, 10**15, -9])
def test_a_time_that_cannot_be_one_is_refused(due):
    box = cardbox("Anagrams.db", ("AT", 1, 0, 1, 1, 2), ("ACT", 1, 0, 1, 1, due))
    line = refusal(deck(f"add d --from {box} --dict {write('w.txt', WORDS)}"))
    assert (f'next_scheduled cannot be "{due}", as it is for "ACT"' in line, counts()) == (True, {})


def test_another_database_is_refused():
    with closing(sqlite3.connect("CSW.db")) as database:
        database.execute("CREATE TABLE words (word)")
    assert "CSW.db: it cannot be read as a Zyzzyva cardbox" in refusal(deck("add d --from CSW.db"))
