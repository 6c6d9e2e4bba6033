import pytest
from helpers import write

from wordrack.testing import run


def test_study_keys(ask):
    assert ask("find 'ca?' --starts c --sort probability --hooks --format json").rows == [
        {
            "word": "cat",
            "score": 4,
            "blanks": ["t"],
            "ways": 293,
            "rank": 1,
            "alphagram": "act",
            "front_hooks": ["s"],
            "back_hooks": ["s"],
        }
    ]


def test_check_answers_for_the_words_that_it_can_spell(ask):
    result = ask("check cat c4t zoo --format words")
    assert (result.status, result.stdout, result.stderr.count("\n")) == (2, "cat\nzoo\n", 1)


def test_skipped_entries_get_one_note():
    result = run("find", "--dict", write("w.txt", "cat\ncan't\nwon't"), "--format", "words")
    assert (result.stdout, result.stderr.count("\n")) == ("cat\n", 1)
    assert "skipped 2 entries" in result.stderr


@pytest.mark.parametrize(
    ("option", "words", "hint"),
    [
        ("--starts {ch}", "che", False),
        ("--starts ch", "che", False),
        ("--contains [ch]", "che", False),
        ("--without ll", "calle che", True),
        ("--without [LL]", "che", False),
    ],
)
def test_filters_on_a_tile_of_several_letters(option, words, hint):
    spanish = ["--lang", "es", "--dict", write("w.txt", "calle che"), "--format", "words"]
    result = run("find", *option.split(), *spanish)
    assert (result.stdout.split(), "write [LL]" in result.stderr) == (words.split(), hint)
