import pytest
from helpers import mutated, outcome
from hypothesis import given

from wordrack import InputError, Lexicon
from wordrack.games.scrabble import MoveFinder, Position

CGP = "15/" * 7 + "6CaT6" + "/15" * 7 + " AEINRS?/Q 10/-5 1 lex ENABLE; bb 50;"
ROWS = ["." * 15] * 7 + ["......CaT......"] + ["." * 15] * 7
GRIDS = {
    "bare": "\n".join(ROWS),
    "spaced": "\r\n".join(" ".join(row) for row in ROWS) + "\r\n\r\n",
    "titled": "My game with Mum\n\n" + "\n".join(ROWS).replace(".", "_"),
    "framed": "   A B C D E F G H I J K L M N O\n  +-----+\n"
    + "\n".join(f"{n:2}|{' '.join(row)}|" for n, row in enumerate(ROWS, 1)),
}


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (Position.from_cgp, CGP.replace("T6", "T5"), "row 8 has 14 squares"),
        (Position.from_cgp, CGP.replace("T6", "T99999999999"), "row 8"),
        (Position.from_cgp, CGP.replace("CaT", "C!T"), 'row 8 has "!"'),
        (Position.from_cgp, CGP.replace("10/-5", "ten"), "not numbers"),
        (Position.from_cgp, CGP[3:], "14 rows"),
        (Position.from_grid, GRIDS["bare"].replace("T.", "T"), "row 8 has 14 squares"),
        (Position.from_grid, "", "0 rows"),
    ],
)
def test_an_error_says_where(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@given(mutated(CGP) | mutated(GRIDS["framed"]))
def test_any_position_is_read_or_refused(text):
    finder = MoveFinder(Lexicon(["cats", "at", "ran"]))
    for read in (Position.from_cgp, Position.from_grid):
        if position := outcome(read, text):
            assert all(move.word for move in outcome(finder.moves, position) or [])


@pytest.mark.parametrize(
    "fields",
    [
        {"racks": "CAT"},
        {"racks": ()},
        {"racks": None},
        {"racks": ("CAT", 3)},
        {"scores": (float("nan"), 0)},
        {"scores": (0, float("inf"))},
        {"scores": "10"},
        {"scores": 10},
        {"scoreless_turns": -1},
        {"scoreless_turns": 0.5},
        {"opcodes": "bb 50"},
        {"opcodes": [1]},
        {"rows": None},
        {"rows": [[5] * 5] * 5},
    ],
)
def test_fields_that_make_no_position_are_refused(fields):
    with pytest.raises(InputError):
        Position(**{"rows": [[""] * 5] * 5} | fields)
