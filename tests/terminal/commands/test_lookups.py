def test_check_answers_for_the_words_that_it_can_spell(ask):
    result = ask("check cat c4t zoo --format words")
    assert (result.status, result.stdout, result.stderr.count("\n")) == (2, "cat\nzoo\n", 1)


def test_check_gives_hooks(ask):
    [row] = ask("check cat --hooks --format json").rows
    assert (row["front_hooks"], row["back_hooks"]) == (["s"], ["s"])


def test_check_takes_words_from_standard_input(ask):
    result = ask("check - --format words", stdin="cat\ncot\n\nZOO\n")
    assert (result.status, result.stdout) == (1, "cat\nzoo\n")
