import pytest
from helpers import CAT

from wordrack import InputError
from wordrack.board.notation.grid import parse_grid
from wordrack.board.squares import empty_rows, with_tiles
from wordrack.games.scrabble import Position
from wordrack.games.scrabble.plugin import SCRABBLE, SUPER_SCRABBLE, WORDFEUD
from wordrack.terminal.output.boards.board import draw_board, marked

ROWS = with_tiles(Position.from_cgp(CAT).rows, [(14, 14, "z"), (0, 0, "CH"), (0, 1, "E")])
MARKS = dict(zip(".dtDT", " '\"-=", strict=True))


def framed(square, rows=ROWS):
    """As other programs print a board, with the players and the unseen tiles beside it."""
    lines = [
        "   A B C D E F G H I J K L M N O      Ann Lee        ADEILNV   -26",
        "   ------------------------------  -> bob            AFGII?S   182",
    ]
    for number, (tiles, signs) in enumerate(zip(rows, SCRABBLE.layout, strict=True), 1):
        texts = (tile or MARKS[sign] for tile, sign in zip(tiles, signs, strict=True))
        lines.append(f"{number:2}|{square(texts)}|   Unseen: 5 (2v | 3c) A E")
    return "\n".join(["bob: Turn 8", *lines, "   " + "-" * 30])


SQUARES = {
    "Quackle": " ".join,
    "Macondo": lambda texts: "".join(text.ljust(2) for text in texts),
    "Macondo in colour": lambda texts: "".join(f"\033[31m{text:2}\033[0m" for text in texts),
    "MAGPIE": lambda texts: "".join(f"[{it}] " if it[1:] else f"{it} " for it in texts),
}


@pytest.mark.parametrize("program", SQUARES)
def test_other_programs_boards(program):
    position = Position.from_grid(framed(SQUARES[program]))
    assert position == Position(ROWS, racks=("AFGII?S", ""), scores=(182, -26))


@pytest.mark.parametrize("program", SQUARES)
@pytest.mark.parametrize("beside", ["", "   Unseen: 5 A E"])
def test_a_board_without_its_right_border(program, beside):
    text = framed(SQUARES[program]).replace("|   Unseen: 5 (2v | 3c) A E", beside, 14)
    assert Position.from_grid("\n".join(map(str.rstrip, text.splitlines()))).rows == ROWS


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("C A T", "CAT", "row 8"),
        (" 9|", "19|", "row 9 is missing"),
        ("bob: Turn 8", framed(" ".join), "several boards"),
    ],
    ids=range(3),
)
def test_a_damaged_board_is_refused(old, new, cause):
    with pytest.raises(InputError, match=cause):
        Position.from_grid(framed(" ".join).replace(old, new))


@pytest.mark.parametrize("board", [SCRABBLE, WORDFEUD, SUPER_SCRABBLE])
@pytest.mark.parametrize(("width", "frame"), [(3, "[]"), (2, ("", "*"))])
def test_our_own_board_is_read_without_the_move_that_it_suggests(board, width, frame):
    rows = with_tiles(empty_rows(board.size), [(0, 0, "CH"), (0, 1, "e"), (5, 5, "A")])
    marks = marked([(5, 6, "T")], frame, "") | (
        marked([(5, 5, "A")], "()", "") if width > 2 else {}
    )
    lines = draw_board(board, rows, marks, width).plain.splitlines()
    grid = parse_grid("\n".join(f"{line}  8H AT 2" for line in lines) + "\n\nRack TQ: 1 move")
    assert (Position(grid.rows).rows, grid.rack, grid.has_suggestion) == (rows, "TQ", True)
    assert all(board.layout[row][column] == sign for (row, column), sign in grid.premiums.items())


def test_a_board_of_wide_characters():
    def wide(texts):
        return "".join("\u3000" if it == " " else chr(ord(it) + 0xFEE0) for it in texts)

    rows = Position.from_cgp(CAT).rows
    assert Position.from_grid(framed(wide, rows).replace("|", "┃")).rows == rows
