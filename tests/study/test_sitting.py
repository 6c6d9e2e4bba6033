import pytest
from helpers import as_user, needs_wordnet, refusal, write
from studying import add, asked, cards, counts, deck, sit

pytestmark = pytest.mark.usefixtures("clock")
CLASS = "word,meaning\nbig,large\ntop,large\nowl,An owl hoots\nzorb,Zorbing needs one\n"
THREES = "ace bad cob dim elf fog gum hut"


def test_the_last_answer_brings_the_next_card():
    add("d --length 3 --sort alpha")
    states = sit("CAT cat act dog")
    assert asked(states) == ["act", "act", "act", "dgo", "dgo"]
    assert states[0]["buttons"] == {"?": "Give up", "/shuffle": "Shuffle", "/undo": "Undo"}
    assert states[0]["status"] == "2 words to find\n4 cards left; this one is new"
    assert states[1]["status"].startswith("1 word to find   Found: CAT")
    assert (states[2]["refused"], states[2]["message"]) == (True, "you have found CAT already")
    assert [(it["right"], it["wrong"]) for it in cards().values()] == [(1, 0), *[(0, 0)] * 3]


def test_each_answer_then_shows_with_its_hooks_and_meaning():
    add("d cat --exact", "word,meaning\nact,to do\ncat,a pet\ncats,pets\nscat,go\nfact,a truth")
    assert sit("cat ?")[-1]["message"].splitlines() == [
        "✗ Missed. It comes back soon.",
        "✗ f ACT    to do",
        "  s CAT s  a pet",
    ]


@pytest.mark.parametrize("slip", ["ca", "cats", "dog", "c4t", "çñ!"])
def test_a_slip_is_only_refused(slip):
    add("d cat --exact")
    state = sit(slip)[-1]
    assert (state["refused"], state["message"].endswith("does not fit the tiles")) == (True, True)
    assert cards()["act"]["reviews"] == []


@pytest.mark.parametrize("line", ["/help", "cat act"])
def test_what_is_not_one_answer_is_refused(line):
    add("d cat --exact")
    assert "type one answer, or one of ? /shuffle" in as_user("study", stdin=line).stdout


def test_a_word_that_is_not_valid_is_a_miss_which_comes_back():
    add("d --sort alpha", THREES)
    states = sit("cae bad cob dim elf fog ace gum hut")
    assert "CAE is not valid" in states[1]["message"]
    assert asked(states) == ["ace", "abd", "bco", "dim", "efl", "fgo", "ace", "gmu", "htu", None]
    assert [(it["right"], it["guess"]) for it in cards()["ace"]["reviews"]] == [
        (False, "cae"),
        (True, None),
    ]
    assert states[-1]["outcome"]["message"].splitlines() == [
        "You studied 8 cards, and knew 7 at once. You learned 8 new ones.",
        "Missed: ACE",
        "Due next: 1 tomorrow, 7 on Wed 3 Mar.",
    ]


def test_due_cards_come_first_and_new_ones_so_many_a_day(clock):
    add("d --sort alpha", THREES)
    assert asked(sit("ace", "--new 2")) == ["ace", "abd"]
    assert asked(sit("? bad", "--new 2")) == ["abd", "abd", None]
    assert "higher --new" in sit(line="--new 2")[0]["outcome"]["message"]
    clock.wait(2)
    assert asked(sit("bad ace cob", "--new 1")) == ["abd", "ace", "bco", None]


def test_a_miss_that_is_left_is_due_at_the_next_sitting():
    add("d --sort alpha", THREES)
    sit("ace ?")
    assert (counts(), asked(sit(line="--new 0"))) == ({"d": (8, 6, 1)}, ["abd"])


def test_grades_are_taken_back_with_all_that_came_of_them():
    add("d --length 3 --sort alpha")
    fresh = cards()
    states = sit("cat tac dog god /undo /undo /undo")
    assert asked(states) == ["act", "act", "dgo", "dgo", "abt", "dgo", "act", "act"]
    assert states[-2]["status"] == "1 word to find   Found: CAT\n4 cards left; this one is new"
    assert (states[-1]["message"], cards()) == ("there is no grade to take back", fresh)
    assert asked(sit("tac /undo act cat dog god tab zoo", "--new 4"))[-1] is None


def test_a_shuffle_always_changes_the_order_and_grades_nothing():
    add("d at --exact")
    assert asked(sit("/shuffle /shuffle at")) == ["at", "ta", "at", None]
    assert (cards()["at"]["right"], cards()["at"]["wrong"]) == (1, 0)


def test_hooks_are_words_or_tiles_alone():
    assert 'with no hook, such as "act"' in add("d --length 3 --sort alpha --ask hooks").stderr
    assert cards()["cat"]["answers"] == ["scat", "cats"]
    states = sit("cast /shuffle -t s- scat cats")
    assert [it["refused"] for it in states[1:]] == [True, True, False, False, True, False]
    assert ("CATT is not valid" in states[3]["message"], asked(states)[-1]) == (True, None)


def test_a_class_list_asks_for_its_own_words_without_giving_them_away():
    deck(f"add d --from {write('class.csv', CLASS)} --ask meanings")
    states = sit("top large big top cat zorb")
    assert [it["rows"][0]["note"] for it in states[3:6]] == ["large", "An … hoots", "… needs one"]
    assert states[0]["rows"][1]["cells"] == [""] * 3
    assert states[1]["message"] == "TOP means that too; there is another"
    assert states[2]["message"] == "the word has 3 letters"
    assert [it["refused"] for it in states[1:]] == [True, True, False, False, False, False]


def test_a_class_deck_grows_by_the_week_and_counts_letters():
    write("1.csv", "word,meaning\nperro,dog\nbanco,bank\nBanco,bench\nno,no\npor favor,please")
    write("2.csv", "word,meaning\ngato,cat")
    notes = deck("add d --from 1.csv --ask meanings --lang es").stderr.splitlines()
    assert ["por favor" in notes[0], 'no meaning, such as "no"' in notes[1]] == [True, True]
    assert (len(notes), as_user("study").stderr) == (2, "")
    assert sit("perro")[0]["rows"][1]["cells"] == [""] * 5
    assert "Added 1 card" in deck("add d --from 2.csv").stdout
    assert "Added 0 cards" in deck("add d --from 2.csv 1.csv").stdout
    assert {question: it["right"] for question, it in cards().items()} == {
        "dog": 1,
        "bank; bench": 0,
        "cat": 0,
    }


def test_a_reworded_meaning_keeps_its_history():
    deck(f"add d --from {write('class.csv', CLASS)} --ask meanings")
    sit("big")
    write("class.csv", CLASS.replace("big,large", "big,not small"))
    assert cards()["not small"]["right"] == 1


@needs_wordnet
def test_the_base_of_an_inflected_word_is_not_shown():
    add("d --ask meanings", "zebras")
    [question] = cards()
    assert ("striped" in question, "zebra" in question) == (True, False)


def test_decks_in_several_languages_make_one_sitting():
    deck(f"add es --lang es --dict {write('es.txt', 'chal')}")
    deck(f"add tr --lang tr --dict {write('tr.txt', 'ılık')}")
    states = sit("hcal CHAL ILIK")
    assert states[0]["rows"][0]["cells"] == ["a", "ch", "l"]
    assert ([it["refused"] for it in states], asked(states)[-1]) == ([0, 1, 0, 0], None)
    assert list(cards("es")) == ["a[ch]l"]


def test_line_by_line_the_question_stays_by_the_prompt():
    add("d --sort alpha", THREES)
    printed = as_user("study", "D", stdin="ace\n/quit\n").stdout
    assert "?: Give up   /shuffle: Shuffle   /undo: Undo\n" in printed
    assert printed.index("✓ Right") < printed.index(" A  B  D\n")
    assert "You learned 1 new one.\nDue next: 7 now, 1 on Wed 3 Mar.\n" in printed


def test_with_nothing_due_it_says_when_something_will_be():
    add("d zoo --exact")
    sit("zoo")
    assert as_user("study").stdout == "Nothing is due now.\nDue next: 1 on Wed 3 Mar.\n"


def test_with_no_deck_it_offers_one(monkeypatch):
    offer = as_user("study").stdout.splitlines()[-1]
    assert "none yet" in refusal(as_user("study", "sevens"))
    monkeypatch.setattr("wordrack.terminal.playing.on_terminal", lambda: True)
    assert offer in as_user("study", stdin="n\n").stdout
    assert " A  E  I  N  O  R  T" in as_user("study", "--plain", stdin="\n").stdout
    assert "Added 0 cards" in as_user(*offer.split()[1:]).stdout
