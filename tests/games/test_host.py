from random import Random
from typing import get_args

import pytest
from helpers import shipped

from wordrack import Host, InputError, Lexicon, rules
from wordrack.games.levels import Level, Words
from wordrack.games.offensive import offensive_words

WORDS = Lexicon(["at", "cat", "quiz", "tact"])


@pytest.mark.parametrize("level", get_args(Level))
def test_secrets_are_everyday_and_follow_the_level(level):
    basic = shipped("basic")
    everyday = basic if level == "easy" else shipped("common")
    host = Host(Words(everyday, shipped("en"), basic, level), Random(1), {})
    for secret in [host.pick(rules.starts("sh"), rules.length(4, 5)) for _ in range(20)]:
        assert secret in everyday
        assert secret not in offensive_words(basic.language)
        assert not (secret.endswith("s") and secret[:-1] in everyday)
        assert level != "hard" or secret not in basic


def test_the_players_filters_and_table_apply():
    host = Host(Words(WORDS, WORDS), Random(1), {})
    assert host.score("quiz") == 22
    own = host.amended([rules.without("q")], rules.letter_values("c=2,a=0,t=0"))
    own = own.amended([rules.length_scores(per_letter=1)], rules.letter_values())
    assert (own.words(rules.length(3)), own.words(rack="tac"), own.score("cat")) == (
        ["cat", "tact"],
        ["at", "cat"],
        5,
    )
    with pytest.raises(InputError, match="QUIZ: must not contain Q"):
        own.word("Quiz")
    with pytest.raises(InputError, match="can be the secret"):
        own.pick(rules.starts("q"))
