from hypothesis import given
from hypothesis import strategies as st
from turns import played, solved

from wordrack.games.more.ghost import winning


@given(st.sets(st.text("abc", min_size=4, max_size=7), max_size=20))
def test_winning_fragments_agree_with_minimax(words):
    def wins(fragment):
        is_safe = fragment not in words and any(word.startswith(fragment) for word in words)
        return is_safe and not any(wins(fragment + letter) for letter in "abc")

    assert list(winning("", sorted(words))) == list(filter(wins, "abc"))


def test_an_answer_need_not_be_a_word():
    assert solved("ghost gho", "gho ghost ghouls") == ["ghos"]


def test_hard_takes_the_one_way_to_win():
    for seed in range(5):
        outcome = played(f"ghost --level hard --seed {seed}", "g o t", "ghost ghouls gnat")[-1][
            "outcome"
        ]
        assert outcome == {"won": False, "score": 0, "message": "GHOST is a word."}


def test_finishing_a_word_or_starting_none_loses():
    assert played("ghost", "g a", "gnat")[-1]["outcome"]["won"]
    assert played("ghost", "x", "gnat")[-1]["outcome"]["message"] == "No word starts with X."
