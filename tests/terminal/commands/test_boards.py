import re

from helpers import refusal, write


def test_moves_reads_a_grid_from_a_file_or_standard_input(ask):
    grid = "\n".join(["." * 15] * 7 + ["......cAT......"] + ["." * 15] * 7)
    write("board.txt", grid)
    assert ask("moves board.txt S --top 1").stdout == "8F  S(cAT)  3\n"
    assert ask("moves - S --top 1", stdin=grid).stdout == "8F  S(cAT)  3\n"
    write("board.txt", grid[1:])
    assert "board.txt, row 1 has 14" in refusal(ask("moves board.txt S"))


def test_review_fails_only_for_a_wrong_score(ask):
    record = "#player1 a A\n#player2 b B\n>a: CATSXYZ 8G TAC +10 10\n"
    write("game.gcg", record)
    result = ask("review game.gcg")
    assert (result.status, "TAC*" in result.stdout) == (0, True)
    assert re.search(r"\na +1 +10 +2 +10\n", result.stdout)
    write("game.gcg", record.replace("+10", "+11"))
    result = ask("review game.gcg --format json")
    assert (result.status, result.rows[0]["score"], result.rows[0]["recorded_score"]) == (1, 10, 11)
