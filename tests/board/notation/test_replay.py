from helpers import FIXTURES
from records import PLAYERS, replayed

from wordrack import Lexicon

TEXT = (FIXTURES / "challenged.gcg").read_text("utf-8")
NO_WORDS = Lexicon([])


def test_each_turn_has_the_position_that_its_player_saw():
    positions = [turn.position for turn in replayed(TEXT, NO_WORDS).turns]
    assert [(it.rack, it.scores, it.scoreless_turns) for it in positions] == [
        ("ACELRTZ", (0, 0), 0),
        ("DEGOSUX", (0, 10), 0),
        ("ELRZEEE", (10, 0), 1),
        ("DEGOSUX", (0, 10), 2),
        ("ELRZ?AB", (10, 18), 0),
        ("EUXAAAA", (18, 13), 0),
    ]
    assert positions[3].rows == positions[1].rows  # the withdrawn play is gone


def test_the_last_position_has_the_rack_of_the_player_to_move():
    last = replayed(f"{PLAYERS}>a: ACT 8G CAT +10 10\n#rack1 QQ\n#rack2 ZA", NO_WORDS).last_position
    assert (last.racks, last.scores, last.rows[7][6]) == (("ZA", ""), (0, 10), "C")
