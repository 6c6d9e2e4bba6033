from turns import played, shown, solved

WORDS = "cat cot cog dog dot bat bot"


def test_every_shortest_ladder_in_order():
    assert solved("ladder cat dog", WORDS) == ["cat cot cog dog", "cat cot dot dog"]
    assert solved("ladder cat emu", WORDS + " emu") == []


def test_filters_change_which_is_shortest():
    assert solved("ladder bat dog --without c", WORDS) == ["bat bot dot dog"]


def test_a_longer_way_scores_less_and_an_earlier_word_climbs_back():
    states = played("ladder cat dog", "dog cot cat bat bot dot dog", WORDS)
    assert (states[1]["refused"], shown(states[3])) == (True, ["cat", "___", "dog"])
    assert states[-1]["outcome"]["score"] == 9


def test_a_hint_keeps_to_inoffensive_words_if_it_can():
    assert played("ladder shot skit", "?", "shot shit skit slot slit")[-1]["message"] == "Try SLOT."
