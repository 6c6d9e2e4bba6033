from wordrack.games.levels import LEVELS, SKILLS, level_of


def test_other_games_know_expert_as_hard():
    assert [level_of(skill) for skill in SKILLS] == [*LEVELS, "hard"]
