"""Many racks at once, against one at a time."""

import numpy as np
import pytest
from helpers import indexed, shipped
from hypothesis import given
from hypothesis import strategies as st

from wordrack import Finder, InputError, Lexicon, rules

WORDS = st.lists(st.text("abcz", min_size=1, max_size=4) | st.text("ab", min_size=9, max_size=17))
RACKS = st.lists(st.text("abczB ?", max_size=9) | st.text("ab?", min_size=10, max_size=18))
RULES = st.sampled_from(
    [rules.length(1), rules.exact(), rules.where(lambda word: "ab" in word), rules.score(len)]
)


@pytest.fixture
def finder():
    return Finder(Lexicon(["at", "cat", "nan"]), rules.letter_values())


@given(WORDS, RACKS, RULES, st.booleans(), st.integers(1, 3))
def test_many_racks_give_what_each_does(words, racks, rule, has_index, threads):
    finder = Finder(Lexicon(words), rules.letter_values(), rule)
    found = [finder.find(rack) for rack in racks]
    if has_index:
        indexed(finder)
    assert finder.count_many(iter(racks), threads=threads) == list(map(len, found))
    assert finder.best_many(racks, threads=threads) == [next(iter(it), None) for it in found]


def test_an_index_may_arrive_in_the_middle_of_the_racks():
    racks = ["retain?", "quiz", "stare??"] * 40
    finder = Finder(shipped("basic"), rules.letter_values())
    counts = [len(finder.find(rack)) for rack in racks[:3]]
    assert finder.count_many(racks, threads=2) == counts * 40


@pytest.mark.parametrize("kind", [str, object, np.dtypes.StringDType()])
def test_numpy_arrays(finder, kind):
    assert finder.count_many(np.array(["tac", "", "a?"], kind)) == [2, 0, 1]


@pytest.mark.parametrize("kind", [None, object, "string", "category"])
def test_pandas_columns_go_by_position(finder, kind):
    pandas = pytest.importorskip("pandas")
    assert finder.count_many(pandas.Series(["tac", "nan"], [7, 3], kind)) == [2, 1]
    with pytest.raises(InputError, match="the rack at position 1 is missing"):
        finder.count_many(pandas.Series(["tac", None], [7, 3], kind))
    with pytest.raises(InputError, match="one column"):
        finder.count_many(pandas.DataFrame({"cat": ["at"]}))


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("missing", [None, float("nan"), np.float32("nan")])
def test_the_first_missing_rack_is_named(finder, missing, threads):
    racks = ["cat"] * 300 + [missing, "c4t", missing]
    for many in finder.count_many, finder.best_many:
        with pytest.raises(InputError, match="the rack at position 300 is missing"):
            many(racks, threads=threads)


@pytest.mark.parametrize(
    ("racks", "message"),
    [
        (["cat", "c4t"], 'at position 1: "4" in the rack "c4t" is not a tile'),
        (["cat", 7], "at position 1: a rack must be a string, not int"),
        (["a" * 101], "at position 0: the rack is too long"),
        ("cat", "several racks"),
        (None, "several racks"),
        (np.array([["cat"]]), "one column"),
    ],
)
def test_what_is_not_racks_is_refused(finder, racks, message):
    with pytest.raises(InputError, match=message):
        finder.count_many(racks)


@pytest.mark.parametrize("threads", [0, 1.5, True])
def test_threads_are_a_whole_number(finder, threads):
    with pytest.raises(InputError, match="threads is a whole number from 1 up"):
        finder.best_many(["cat"], threads=threads)
