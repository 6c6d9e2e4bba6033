from wordrack.games.levels import SKILLS, level_of


def test_other_games_know_expert_as_hard():
    assert [level_of(skill) for skill in SKILLS] == ["easy", "medium", "hard", "hard"]
