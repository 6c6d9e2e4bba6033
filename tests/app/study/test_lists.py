from pathlib import Path

import pytest
from helpers import as_user, refusal, write
from studying import add, asked, cards, counts, deck, sit

from wordrack.base.user.folders import user_folder

pytestmark = pytest.mark.usefixtures("clock")


def test_answers_follow_the_list_and_the_history_stays(clock):
    add("d --sort alpha", "cat dog zoo")
    sit("cat dog")
    clock.wait(2)
    write("w.txt", "dog god")
    assert [(it["answers"], it["right"]) for it in cards().values()] == [
        ([], 1),
        (["dog", "god"], 1),
        ([], 0),
    ]
    assert counts() == {"d": (3, 0, 1)}
    states = sit("dog god")
    assert asked(states) == ["dgo", "dgo", None]
    assert "Passed over 2 cards" in states[-1]["outcome"]["message"]
    write("w.txt", "cat dog zoo")
    assert asked(sit("cat")) == ["act", "ooz"]


@pytest.mark.parametrize("name", ["words", "./words", "a/../words"])
def test_a_file_is_the_same_list_by_any_name_and_from_any_folder(name, monkeypatch):
    write("a/b", "")
    deck(f"add d --dict {write('words', 'zoo').absolute()}")
    deck(f"add e --dict {name} --lang en --encoding UTF8")
    monkeypatch.chdir("a")
    assert (asked(sit("zoo")), counts()["e"]) == (["ooz", None], (1, 0, 0))


def test_a_deck_ignores_later_defaults(monkeypatch):
    deck("add d zoo --exact")
    deck(f"add e --dict en --encoding utf-16 --from {write('z.txt', 'zoo'.encode('utf-16'))}")
    monkeypatch.setenv("WORDRACK_DICT", str(write("own.txt", "ooz")))
    assert (asked(sit("zoo", "d")), cards("e")["ooz"]["right"]) == (["ooz", None], 1)


def test_a_name_in_the_settings_can_be_pointed_at_a_new_edition():
    settings = user_folder("config") / "config.toml"
    write(settings.with_name("1.txt"), "dog")
    write(settings.with_name("2.txt"), "dog god")
    write(settings, "dict = 'club'\n[dicts]\nclub = '1.txt'")
    deck("add d")
    sit("dog")
    write(settings, "[dicts]\nclub = '2.txt'")
    assert (cards()["dgo"]["answers"], cards()["dgo"]["right"]) == (["dog", "god"], 1)


def test_a_list_that_has_gone_spoils_no_other_deck_and_can_be_replaced():
    add("d", "dog zoo")
    add("e", "dog zoo")
    sit("zoo")
    Path("w.txt").rename("new.txt")
    assert "deck switch" in refusal(as_user("study", "d"))
    assert "lacks its list" in refusal(deck("export d --format anki"))
    deck("add other tab --exact --dict basic")
    assert (asked(sit()), cards()["ooz"]["right"]) == (["abt"], 1)
    assert "all but 2 of its cards" in deck(f"switch d --dict {write('x.txt', 'cat')}").stdout
    assert len(deck("switch d --dict new.txt").stdout.splitlines()) == 2
    assert (asked(sit(line="e")), len(cards("e")["ooz"]["reviews"])) == (["dgo"], 1)


def test_a_switch_loses_no_other_history():
    add("d", "zoo")
    deck("add e zoo --exact")
    assert "--dict" in refusal(deck("switch d"))
    assert "No such file" in refusal(deck("switch d --dict absent.txt"))
    assert '"e" has that list' in refusal(deck("switch d --dict en"))
    deck("remove e")
    assert deck("switch d --dict en").stdout == "d now has its words from en.\n"
    sit("zoo")
    add("f", "zoo")
    assert "has a history" in refusal(deck("switch f --dict en"))
