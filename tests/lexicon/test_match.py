import json
import pickle

import pytest
from helpers import indexed

from wordrack import Finder, Lexicon, Match, rules


def test_as_dict_is_the_json_output(ask):
    finder = Finder(Lexicon(["at", "act", "cat"]), rules.letter_values())
    printed = json.loads(ask("find ca? --format json").stdout)
    assert [match.as_dict() for match in finder.find("ca?")] == printed
    assert printed[0] == {"word": "act", "score": 4, "blanks": ["t"]}


@pytest.mark.parametrize(
    ("language", "word", "rack"),
    [("en", "abracadabras", "abracadabr??"), ("es", "churro", "[ch]u?o"), ("pl", "żółć", "żół?")],
)
def test_a_match_is_the_same_however_it_was_found(language, word, rack):
    finder = Finder(Lexicon([word, "a" * 11], language=language), rules.letter_values())
    walked = finder.best(rack)
    indexed(finder)
    assert (walked.word, finder.words(rack)) == (word, [word])
    for match in finder.find(rack) + finder.best_many([rack]):
        assert (match, match.tiles) == (walked, walked.tiles)
        assert pickle.loads(pickle.dumps(match)) == walked


@pytest.mark.parametrize(
    "state", [("abc", b"\xff", 1 << 63 | 1 << 45), ("", b"\xff", 1), ("a", b"", 1)]
)
def test_a_damaged_pickle_is_refused(state):
    with pytest.raises(ValueError, match="not a match"):
        Match(*state, 0)
