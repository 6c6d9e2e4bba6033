import pytest
from helpers import as_user, refusal, write
from hypothesis import given
from hypothesis import strategies as st
from studying import WORDS, add, cards, counts, deck, sit

from wordrack import Finder, Lexicon
from wordrack.study.quizzes import Anagrams, Hooks

words = st.lists(st.text("abc", min_size=1, max_size=4), min_size=1, max_size=20, unique=True)


@given(words)
def test_answers_are_those_of_a_plain_search(listed):
    lexicon = Lexicon(listed)
    anagrams, hooks = Anagrams(lexicon, None), Hooks(lexicon, None)
    for word in Finder(lexicon).words():
        same = [other for other in lexicon if sorted(other) == sorted(word)]
        assert anagrams.answers(anagrams.question(word)) == same
        longer = [other for other in lexicon if word in (other[1:], other[:-1])]
        assert sorted(hooks.answers(word)) == longer


@pytest.mark.parametrize(
    "search",
    ["--length 7 --sort probability --top 100", "'aeinr?' --exact --skip 3 --top 9", "--starts zy"],
)
def test_a_deck_has_the_words_of_find_with_all_their_anagrams(search):
    found = as_user("find", *search.replace("'", "").split(), "--format", "words").stdout.split()
    deck(f"add d {search}")
    assert list(cards()) == list(dict.fromkeys("".join(sorted(word)) for word in found))
    question, card = cards().popitem()
    whole = as_user("find", question, "--exact", "--format", "words").stdout.split()
    assert card["answers"] == sorted(whole)


def test_a_plugin_picks_words_and_is_not_needed_afterwards():
    code = (
        "from wordrack import *\n@hookimpl\ndef wordrack_rules():\n"
        "    return {'doubled': lambda: rules.regex(r'(.)\\1')}"
    )
    add(f"d --plugin {write('mine.py', code)} --rule doubled")
    assert (list(cards()), sit("zoo")[-1]["outcome"]["score"]) == (["ooz"], 1)


def test_a_list_keeps_its_order_and_what_is_left_out_is_reported():
    listed = write("mine.txt", "Zoo\n\nDGO\ntac\ncat\nact\ndon't\n")
    assert (
        'left out 2 entries that the word list lacks, such as "tac"'
        in add(f"d --from {listed}").stderr
    )
    assert list(cards()) == ["ooz", "dgo", "act"]
    add(f"e --from {listed} --sort alpha --without z --top 1")
    assert list(cards("e")) == ["act"]


def test_a_column_is_that_of_the_file_when_there_is_no_other_list():
    write("two.csv", "one,other\ncat,zoo\ndog,tab")
    deck("add d --from two.csv --column other")
    assert list(cards()) == ["ooz", "abt"]


def test_decks_share_a_card_and_adding_it_again_resets_nothing(clock):
    add("d zoo --exact")
    sit("zoo")
    known = cards()["ooz"]
    assert "Added 3 cards of anagrams to d; it had 1" in deck("add D --length 3").stdout
    add("e --starts z")
    add("h --ask hooks")
    assert cards()["ooz"] == cards("e")["ooz"] == known
    deck("remove d")
    deck("remove e")
    add("f zoo --exact")
    deck(f"add g zoo --exact --dict {write('other.txt', WORDS)}")
    assert (cards("f")["ooz"], cards("g")["ooz"]["right"]) == (known, 0)
    assert list(counts()) == ["h", "f", "g"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("d --ask hooks", "asks for anagrams from"),
        ("d --dict basic", "give these cards another name"),
        ("' '", "printable"),
        ("'a\tb'", "printable"),
        ("e cat dog", "one rack"),
        ("e --from absent.txt", "No such file"),
        ("e --from w.txt --exact", "no rack"),
        ("e --ask hook", 'did you mean "hooks"'),
        ("e --column 2", "column"),
    ],
)
def test_what_cannot_be_obeyed_is_refused(line, cause):
    add("d")
    before = counts()
    assert (cause in refusal(deck(f"add {line}")), counts()) == (True, before)


def test_a_search_that_finds_nothing_makes_no_deck():
    assert (deck("add d --pattern qqq").status, counts()) == (1, {})
