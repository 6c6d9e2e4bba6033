import pytest

from wordrack import Finder, Lexicon, rules
from wordrack.rules import all_of, any_of, none_of


@pytest.mark.parametrize(
    ("rule", "reasons"),
    [
        (
            any_of(rules.starts("q"), rules.where(str.isupper, "is quiet")),
            ["fails every choice: does not start with Q, or is quiet"],
        ),
        (
            none_of(rules.ends("s"), rules.contains("z"), rules.length(4)),
            ["must not end with S", "must not have 4 letters or more"],
        ),
        (
            none_of(all_of(rules.exact(), any_of(rules.contains("t"), rules.regex("z")))),
            ['must not use every tile and (contain T or match the regular expression "z")'],
        ),
    ],
)
def test_why_a_word_fails_a_choice(rule, reasons):
    assert Finder(Lexicon(["cats"]), rule).check("cats", "cats") == reasons
