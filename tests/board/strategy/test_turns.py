from collections import Counter

import attrs
import pytest
from helpers import CAT, shipped

from wordrack import InputError, Lexicon
from wordrack.games.scrabble import (
    MoveFinder,
    Position,
    check_move,
    choices,
    play_game,
    position_after,
)

FINDER = MoveFinder(Lexicon(["cat", "cats", "scat", "at", "retains"]))
POSITION = Position.from_cgp(f"{CAT} AEINRS?/ 5/10 2")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("8g cats", ("8G (CAT)S", 6, "AEINR?")),
        ("8G (CAT)s", ("8G (CAT)s", 5, "AEINRS")),
        ("J2 RETAINS", ("J2 REtAINS", 66, "")),
        ("exchange ia", ("exchange AI", 0, "ENRS?")),
        ("Pass", ("pass", 0, "AEINRS?")),
    ],
)
def test_a_typed_move_is_scored(text, expected):
    choice = check_move(FINDER, POSITION, text)
    assert (str(choice), choice.score, choice.leave) == expected


def test_every_choice_passes_as_itself_and_as_text():
    for choice in choices(FINDER, POSITION):
        assert check_move(FINDER, POSITION, choice) == choice
        assert check_move(FINDER, POSITION, str(choice)).score == choice.score


def test_the_bonus_of_a_position_counts():
    position = Position.from_cgp(f"{CAT} AEINRS?/ 5/10 2 bb 35;")
    assert check_move(FINDER, position, "J2 RETAINS").score == 51


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("8G CATE", "CATE is not in the dictionary"),
        ("1A AT", "must touch"),
        ("8G DOGS", "G8 already holds C"),
        ("exchange Q", "no Q"),
        ("cats", "not a move such as"),
        (FINDER.best(Position.from_cgp("15/" * 14 + "15 CAT/")), "already has a tile"),
        (7, "expected text"),
    ],
)
def test_an_illegal_move_is_refused_with_the_reason(move, reason):
    with pytest.raises(InputError, match=reason):
        check_move(FINDER, POSITION, move)


def test_the_position_after_is_the_opponents():
    after = position_after(FINDER, POSITION, "8G CATS", drawn="Q")
    assert after.to_cgp() == f"{CAT.replace('CAT6', 'CATS5')} /AEINR?Q 10/11 0"
    assert position_after(FINDER, POSITION, None).scoreless_turns == 3


@pytest.mark.parametrize(
    ("racks", "drawn", "reason"),
    [
        ("AEINRS?/", "ZZ", "only 1 Z"),
        ("AEINRS?/Q", "Q", "no Q"),
        ("AEINR??/", "?", "no blank"),
    ],
)
def test_only_what_is_in_the_bag_can_be_drawn(racks, drawn, reason):
    with pytest.raises(InputError, match=f"the bag has {reason} to draw"):
        position_after(FINDER, Position.from_cgp(f"{CAT} {racks}"), "exchange AE", drawn)


def test_the_move_that_empties_the_bag_shows_the_other_rack():
    bag = {"?": 0, **Counter("cat" + "sx" + "qv" + "z")}
    finder = MoveFinder(FINDER.lexicon, attrs.evolve(FINDER.board, rack=2, bag=bag))
    position = Position.from_cgp(f"{CAT} SX/")
    assert position_after(finder, position, "8G CATS", "V").racks == ("QZ", "XV")
    assert position_after(finder, position, "8G CATS").racks == ("", "X")
    with pytest.raises(InputError, match="the bag has 0 tiles"):
        position_after(finder, Position.from_cgp(f"{CAT.replace('T6', 'TZX4')} S/"), None, "V")


def test_a_play_for_no_points_is_no_scoreless_turn():
    finder = MoveFinder(FINDER.lexicon, attrs.evolve(FINDER.board, scores="scrabble,c=0,a=0,t=0"))
    assert position_after(finder, POSITION, "8G CATs").scoreless_turns == 0


def test_a_game_repeats_with_its_seed_and_its_positions_follow_from_its_moves():
    finder = MoveFinder(shipped("basic"))
    game = play_game(finder, finder.best, finder.best, seed=3)
    assert game == play_game(finder, finder.best, finder.best, seed=3)
    assert game != play_game(finder, finder.best, finder.best, seed=4)
    for (before, choice), (after, _) in zip(game.turns, game.turns[1:], strict=False):
        made = position_after(finder, before, choice)
        assert (made.rows, made.scores) == (after.rows, after.scores)
        assert not made.rack or sorted(made.rack) == sorted(after.rack)
    assert made.rack  # the bag is empty, so it follows from the board
    with pytest.raises(InputError, match="7 tiles in the bag, not 0"):
        check_move(finder, after, f"exchange {after.rack}")


def test_a_bot_that_cheats_stops_the_game():
    with pytest.raises(InputError, match="turn 2: "):
        play_game(FINDER, lambda _: None, lambda _: "8H ZZZZ", seed=1)
