import pytest

from wordrack.games.scrabble import Position

CGP = "15/" * 7 + "6CaT6" + "/15" * 7 + " AEINRS?/Q 10/-5 1 lex ENABLE; bb 50;"
ROWS = ["." * 15] * 7 + ["......CaT......"] + ["." * 15] * 7
GRIDS = {
    "bare": "\n".join(ROWS),
    "spaced": "\r\n".join(" ".join(row) for row in ROWS) + "\r\n\r\n",
    "titled": "My game with Mum\n\n" + "\n".join(ROWS).replace(".", "_"),
    "framed": "   A B C D E F G H I J K L M N O\n  +-----+\n"
    + "\n".join(f"{n:2}|{' '.join(row)}|" for n, row in enumerate(ROWS, 1)),
}


@pytest.mark.parametrize("name", GRIDS)
def test_grids_as_people_type_them(name):
    assert Position.from_grid(GRIDS[name]).rows == Position.from_cgp(CGP).rows
