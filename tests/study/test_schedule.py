from datetime import UTC, datetime, timedelta

import fsrs
import pytest
from helpers import as_user
from hypothesis import given
from hypothesis import strategies as st
from screens import workspace_of
from studying import DAY, add, asked, cards, counts, sit

from wordrack.app.study.studying import Studying
from wordrack.study import days
from wordrack.study.schedule import History, graded


def gaps(clock, answers):
    """The days from each day's answers to the next sitting that has the card."""
    add("d zoo --exact")
    found = []
    for turns in answers:
        assert asked(sit(turns))[-1] is None
        found.append(0)
        while counts()["d"] == (1, 0, 0):
            clock.wait(1)
            found[-1] += 1
    return found


def test_a_known_card_comes_back_ever_later(clock):
    assert gaps(clock, ["zoo"] * 4) == [2, 11, 46, 163]


def test_a_missed_card_comes_back_sooner(clock):
    assert gaps(clock, ["? zoo", "zoo", "zoo", "zoo", "ozo zoo"]) == [1, 2, 6, 18, 2]


def test_a_month_asks_a_hard_card_more_often_than_an_easy_one(clock):
    add("d", "zoo dog")
    for day in range(30):
        studying, fails = Studying(workspace_of(), None, 20, by_hand=False), day % 3 != 2
        while not studying.outcome:
            word = "dog" if "d" in studying.view.rows[0].cells else "zoo"
            studying.take("?" if fails and word == "dog" else word)
            fails &= word != "dog"
        clock.wait(1)
    easy, hard = cards()["ooz"], cards()["dgo"]
    assert (easy["right"], easy["wrong"]) == (3, 0)
    assert hard["right"] > 2 * easy["right"]
    assert hard["due"] < easy["due"]


@given(st.lists(st.tuples(st.integers(0, 400), st.integers(4, 27), st.booleans()), max_size=12))
def test_it_agrees_with_fsrs_whatever_the_hour(clock, reviews):
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    history, card, day = History(), fsrs.Card(1), datetime(2027, 3, 1, tzinfo=UTC)
    for gap, hour, is_right in reviews:
        day += timedelta(gap)
        now = int((day + timedelta(hours=hour)).timestamp())
        history = graded(history, is_right, now)
        card, _ = scheduler.review_card(card, fsrs.Rating(3 if is_right else 1), day)
        assert (history.stability, history.difficulty) == (card.stability, card.difficulty)
        assert history.due == ((card.due + timedelta(hours=4)).timestamp() if is_right else now)


def test_a_day_begins_at_four(clock):
    add("d zoo --exact")
    clock.wait(14 / 24)  # 2 in the morning
    sit("? zoo")
    assert cards()["ooz"]["due"] == "2027-03-02T04:00:00+00:00"


@pytest.mark.parametrize("zone", ["EAST-14", "WEST12"])
def test_another_time_zone_moves_no_card(clock, zone):
    add("d", "zoo dog")
    sit("zoo dog")
    before = cards()
    clock.move_to(zone)
    assert (cards(), asked(sit())) == (before, [None])
    clock.wait(2)
    sit("zoo")
    assert cards()["ooz"]["due"] > "2027-03-13"


def test_a_clock_that_is_set_back_is_reported_and_moves_nothing(clock):
    add("d", "zoo dog")
    sit("zoo dog")
    before = cards()
    clock.wait(-400)
    result = as_user("study")
    assert "the clock is behind your last answer, given on 2027-03-01" in result.stderr
    assert "Due next: 2 on Wed 3 Mar 2027." in result.stdout
    assert cards() == before


def test_a_clock_that_goes_back_within_a_sitting_counts_as_no_time(clock):
    missed = graded(History(), False, clock.now)
    assert graded(missed, True, clock.now - 30 * DAY) == graded(missed, True, clock.now)
    assert days.day_of(graded(missed, True, 0).due) > days.day_of(clock.now)
