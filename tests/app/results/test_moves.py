import pytest
from helpers import CAT, refusal


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--starts sc", {"S(CAT)", "SC(A)T", "SCA(T)", "S(C)AT", "SCAT"}),
        ("--max-length 2 --at H9", {"(A)T"}),
        ("--at 8f --keep ACT", {"S(CAT)"}),
        ("--exact --ends ts", {"CATS"}),
    ],
)
@pytest.mark.parametrize("order", ["score", "equity"])
def test_filters(ask, options, words, order):
    rows = ask(f"moves {CAT} SCAT {options} --sort {order} --format json").rows
    assert {row["word"] for row in rows} == words


def test_equity_lists_exchanges_and_leaves(ask):
    rows = ask(f"moves {CAT} UUVVS?E --sort equity --keep S? --format json").rows
    assert (rows[0]["coordinate"], rows[0]["score"]) == ("exchange", 0)
    assert all(row["leave"].endswith("?") and "S" in row["leave"] for row in rows)
    assert [row["equity"] for row in rows] == sorted((row["equity"] for row in rows), reverse=True)


def test_equity_under_another_table_is_called_approximate(ask):
    assert not ask(f"moves {CAT} S --sort equity").stderr
    assert "approximate" in ask(f"moves {CAT} S --sort equity --scores scrabble,q=1").stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [("--at Z9", "off the board"), ("--at 88", "not a square"), ("--keep Q", "no Q")],
)
def test_bad_options(ask, options, cause):
    assert cause in refusal(ask(f"moves {CAT} S {options}"))
