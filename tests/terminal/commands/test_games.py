from wordrack.testing import run


def test_the_help_of_a_board_game_is_about_playing_it():
    played, solved = (" ".join(run(it, "wwf", "--help").stdout.split()) for it in ("play", "solve"))
    assert all(part in played for part in ("15 by 15 squares", "scores 35 more"))
    assert "15 by 15 squares" not in solved
