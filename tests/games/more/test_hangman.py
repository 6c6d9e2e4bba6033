from turns import played, shown, solved


def test_a_repeat_is_refused_and_the_sixth_miss_loses():
    states = played("hangman llama", "l l ab b c d e f g", "llama")
    assert [state["refused"] for state in states[1:4]] == [False, True, True]
    assert (shown(states[-1]), states[-2]["outcome"]) == (["ll___"], None)
    assert states[-1]["outcome"]["message"] == "It was LLAMA."


def test_a_hidden_letter_is_neither_shown_nor_missed():
    assert solved("hangman t?? e", "tat tap ten top") == [("tap", 0), ("top", 0)]
