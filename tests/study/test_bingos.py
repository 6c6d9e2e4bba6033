from helpers import refusal, write
from studying import add, cards, deck

WORDS = "at retains retinas stainer nastier toenail elation relation ta"
HEAD = "#player1 ann Ann Lee\n#player2 bo Bo\n"
GAME = HEAD + ">bo: AEILNOT - +0 0\n>ann: AEINRST 8G AT +4 4\n>bo: AEILNOT - +0 0\n"
BLOCKED = HEAD + ">ann: AT 8G AT +4 4\n>bo: AEILNOT - +0 0\n"


def missed(record, line=""):
    add(f"d --from {write('game.gcg', record)} {line}", WORDS)
    return list(cards())


def test_only_bingos_that_fit_the_board_count():
    assert missed(GAME) == ["aeilnot", "aeinrst"]
    assert deck(f"add e --dict w.txt --from {write('game.gcg', BLOCKED)}").status == 1
    assert cards()["aeinrst"]["answers"] == ["nastier", "retains", "retinas", "stainer"]


def test_a_bingo_through_a_tile_asks_for_all_its_tiles():
    assert missed(HEAD + ">ann: AEINRST 8H RETAINS +66 66\n>bo: AEILNOT -O +0 0\n")[0] == "aeilnort"


def test_a_bingo_that_was_withdrawn_was_missed():
    record = HEAD + ">ann: AEINRST 8H TANSIER +66 66\n>ann: AEINRST -- -66 0\n"
    assert missed(record) == ["aeinrst"]


def test_a_player_goes_by_nick_or_name():
    assert missed(GAME, "--player 'ann lee'") == missed(GAME, "--player ANN") == ["aeinrst"]
    assert 'did you mean "ann"?' in refusal(deck("add d --from game.gcg --player anne"))
    assert "is for GCG records" in refusal(deck("add d --from w.txt --player ann"))


def test_a_bad_record_among_several_is_left_out():
    write("club/1.gcg", GAME)
    write("club/2.gcg", "#lexicon OSPS49\n" + GAME)
    write("club/3.gcg", HEAD + ">ann: what\n")
    notes = deck("add d --from club/*.gcg --player ann").stderr.splitlines()
    assert len(notes) == 2
    assert ("it is in Polish" in notes[0], "left out club/3.gcg, line 3" in notes[1]) == (
        True,
        True,
    )
    assert list(cards()) == ["aeinrst"]
    assert "line 3" in refusal(deck("add e --from club/3.gcg"))
    assert deck("add e --from club/3.gcg club/3.gcg").status == 2
