from turns import solved


def test_paths_use_each_die_once_and_qu_is_two_letters():
    found = solved("boggle qil ets", "quit quite quiet tie it tit qit quilts")
    assert found == [("quilts", 3), ("quiet", 2), ("quite", 2), ("quit", 1), ("tie", 1)]


def test_sixteen_letters_are_a_square():
    assert solved("boggle cxxxaxxxtxxxxxxx", "cat") == [("cat", 1)]
