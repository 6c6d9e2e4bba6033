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


def test_a_range_keeps_the_ranks_of_the_whole_list(ask):
    every = ask("find --length 4 --sort probability --format json").rows
    assert [row["rank"] for row in every] == [1, 2, 3, 4]
    assert (
        ask("find --length 4 --sort probability --skip 1 --top 2 --format json").rows == every[1:3]
    )
    assert ask("find --skip 99").status == 1


def test_house_words_count_in_every_command(ask):
    changes = f"--also {write('more.txt', 'tac')} --except {write('less.txt', 'cat act')}"
    assert ask(f"find cat {changes} --format words").stdout.split() == ["tac", "at"]
    assert ask(f"check cat {changes}").status == 1
    assert ask(f"solve text-twist cat {changes} --format words").stdout.split() == ["tac"]
    assert "TAC" in ask(f"moves {'/'.join(['15'] * 15)} ACT {changes}").stdout
