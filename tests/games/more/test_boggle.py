import pytest
from turns import solved

from wordrack import InputError
from wordrack.games.more.boggle import read_grid
from wordrack.testing import run


def test_paths_use_each_die_once_and_qu_is_two_letters():
    found = solved("boggle qil ets", "quit quite quiet tie it tit qit quilts")
    assert found == [("quilts", 3), ("quiet", 2), ("quite", 2), ("quit", 1), ("tie", 1)]


@pytest.mark.parametrize(
    "typed",
    [
        "qabcdefgh",
        "QUABCDEFGH",
        "[qu]abcdefgh",
        "Quab cde fgh",
        "qab,cde,fgh",
        "q a b / c d e / f g h",
        "qu,a,b\r\nc,d,e\r\nf,g,h\r\n",
        "qu a b c d e f g h",
    ],
)
def test_a_square_is_a_square_however_it_is_typed(typed):
    for texts in ([typed], typed.split(" ") if "/" not in typed else typed.split("/")):
        assert ["".join(row).lower().replace("qu", "q") for row in read_grid(texts)] == [
            "qab",
            "cde",
            "fgh",
        ]


def test_q_and_u_are_two_dice_where_the_shape_says_so():
    assert read_grid(["quit"]) == read_grid(["q[u]", "it"]) == [["q", "u"], ["i", "t"]]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("abcdefgh", "two or more rows"),
        ("a b c", "two or more rows"),
        ("a", "two or more rows"),
        ("quit quad", "one die or two"),
        ("a[bcd", 'not "\\["'),
        ("a" * 441, "limit"),
    ],
)
def test_what_is_doubtful_is_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        read_grid([typed])


def test_a_run_is_played_as_rows():
    out = run("play", "boggle", "catsxxxxx", "--dict", "basic").stdout
    assert "\ncat\nsxx\nxxx\n" in out
