from turns import played, shown, solved


def test_a_repeat_is_refused_and_the_sixth_miss_loses():
    states = played("hangman llama", "l l ab b c d e f g", "llama")
    assert [state["refused"] for state in states[1:4]] == [False, True, True]
    assert (shown(states[-1]), states[-2]["outcome"]) == (["ll___"], None)
    assert states[-1]["outcome"]["message"] == "It was LLAMA."


def test_a_hidden_letter_is_neither_shown_nor_missed():
    assert solved("hangman t?? e", "tat tap ten top") == [("tap", 0), ("top", 0)]


def test_a_whole_word_wins_or_is_a_miss():
    states = played("hangman llama", "a zzzzz drama drama ? llama", "llama drama")
    assert [state["refused"] for state in states[2:5]] == [True, False, True]
    assert (states[4]["status"], states[5]["message"][:5]) == ("Misses: 1 of 6  DRAMA", "Try L")
    assert (shown(states[-1]), states[-1]["outcome"]["score"]) == (["llama"], 5)
