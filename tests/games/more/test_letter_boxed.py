from itertools import pairwise, product

from helpers import shipped
from hypothesis import given
from hypothesis import strategies as st
from turns import played, shown

from wordrack import Language
from wordrack.games.more.letter_boxed import chains, letter_boxed


@given(st.sets(st.text("abcd", min_size=2, max_size=3), max_size=5))
def test_chains_agree_with_trying_every_sequence(words):
    def of_length(count):
        sequences = map(list, product(sorted(words), repeat=count))
        linked = (s for s in sequences if all(a[-1] == b[0] for a, b in pairwise(s)))
        return [chain for chain in linked if len(set("".join(chain))) == 4]

    assert list(chains(words, "abcd")) == next(filter(None, map(of_length, range(1, 7))), [])


def test_words_change_side_and_chain():
    words = "marketplace earwig mew tap"
    states = played("letter-boxed rme wcl tgk api", "mew marketplace tap earwig", words)
    assert [state["message"] for state in states if state["refused"]] == [
        "MEW: has neighbours from one side",
        "TAP: does not start with E",
    ]
    assert states[-1]["outcome"]["score"] == 10


def test_two_everyday_words_solve_a_dealt_box():
    for seed in range(3):
        top, *middle, bottom = shown(played(f"letter-boxed --seed {seed}")[0])
        left, *_, right = map("".join, zip(*middle, strict=True))
        puzzle = letter_boxed(top, left, right, bottom, language=Language.load("en"))
        assert len(puzzle.solve(shipped("common"))[0]) <= 2
