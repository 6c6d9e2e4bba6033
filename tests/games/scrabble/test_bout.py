from collections import Counter
from copy import deepcopy

import pytest
from helpers import outcome, shipped, soup
from hypothesis import given, settings
from hypothesis import strategies as st

from wordrack import InputError, Lexicon, Registry
from wordrack.games.scrabble import Move
from wordrack.games.scrabble.analysis.leaves import features, weights_for, worths
from wordrack.games.scrabble.analysis.opponents import best_by_equity, take_turn
from wordrack.games.scrabble.analysis.review import review
from wordrack.games.scrabble.notation.gcg import format_gcg, parse_gcg
from wordrack.games.scrabble.notation.saved import Setup, resume, saved_in, to_record
from wordrack.games.scrabble.state import GameState

GAMES = ["scrabble", "words-with-friends", "wordfeud"]


def new_bout(game="scrabble", seed=1, words=None, rack=None):
    lexicon = shipped("basic") if words is None else Lexicon(words)
    bout = GameState(lexicon, Registry().game(game).board, ["one", "two"], seed)
    bout.racks[0] = list(rack or bout.rack)
    return bout


def state(bout):
    return deepcopy((bout.rows, bout.bag, bout.racks, bout.events))


def reopened(bout, game):
    record = parse_gcg(format_gcg(to_record(bout, Setup(game))))
    return resume(record, saved_in(record), bout.referee.lexicon, bout.board)


@settings(max_examples=settings().max_examples // 12)
@given(st.sampled_from(GAMES), st.integers(0, 10**6), st.randoms(use_true_random=True))
def test_random_games_keep_their_tiles_and_survive_saving(game, seed, random):
    bout = new_bout(game, seed)
    full = Counter(bout.tiles.full_bag())
    while not bout.is_over:
        choice = random.choice(["pass", "exchange", "easy", "hard", *["medium"] * 4])
        if choice == "pass":
            bout.pass_turn()
        elif choice == "exchange":
            outcome(bout.exchange, random.sample(bout.rack, random.randint(1, len(bout.rack))))
        else:
            take_turn(bout, choice)
        played = ["?" if tile.islower() else tile for row in bout.rows for tile in row if tile]
        assert Counter(played + bout.bag + bout.racks[0] + bout.racks[1]) == full
        assert state(reopened(bout, game)) == state(bout)
    plays = review(to_record(bout, Setup(game)), bout.referee.lexicon, bout.board)
    assert not any(play.is_misscored or play.phonies or play.misplacement for play in plays)


def test_a_resumed_game_goes_on_as_it_would_have():
    bout = new_bout()
    take_turn(bout, "medium")
    copy = reopened(bout, "scrabble")
    for each in (bout, copy):
        each.exchange(each.rack[:4])
        for _ in range(4):
            take_turn(each, "easy")
    assert state(copy) == state(bout) != state(new_bout())


@pytest.mark.parametrize(
    ("square", "word", "message"),
    [
        ("1A", "cat", "must cover H8"),
        ("8H", "tac", "TAC is not in the dictionary"),
        ("8H", "dog", "no D"),
        ("8H", "tact", "only 1 T"),
        ("8H", "CAt", "no blank"),
        ("8N", "cat", "off the board"),
        ("8H", "a", "two tiles"),
        ("88", "cat", "not a square"),
    ],
)
def test_a_refused_play_says_why_and_changes_nothing(square, word, message):
    bout = new_bout(words=["cat", "dog", "tact", "a"], rack="CATSEEE")
    before = state(bout)
    with pytest.raises(InputError, match=message):
        bout.play(bout.typed(square, word))
    assert state(bout) == before


def test_later_plays_must_touch_and_make_words_across():
    bout = new_bout(words=["cat", "at"], rack="CATSEEE")
    bout.play(bout.typed("8G", "cat"))
    bout.racks[1] = list("CATSEEE")
    for square, message in {"1A": "must touch", "9G": "CC and AA and TT are not"}.items():
        with pytest.raises(InputError, match=message):
            bout.typed(square, "cat")


@given(soup("8H", "H8", "1", "99", "Z", size=2), soup(*"cCaAtT.()[]?", "[ch]"))
def test_any_typed_play_is_read_or_refused(square, word):
    move = outcome(new_bout(words=["cat", "at"], rack="CAT?EEE").typed, square, word)
    assert move is None or move.word.lower() in ("cat", "at")


def test_a_blank_goes_where_it_costs_least():
    move = new_bout(words=["zazzy"], rack="AZZY?EE").typed("8D", "zazzy")
    assert (move.word[0], move.word.count("z"), move.score) == ("Z", 1, 70)


@pytest.mark.parametrize(
    ("game", "totals"), [("scrabble", [10 + 2 * 14, 0]), ("wordfeud", [6 + 14, -14])]
)
def test_going_out(game, totals):
    bout = new_bout(game, words=["cat"], rack="CAT")
    bout.bag, bout.racks[1] = [], list("QF?")
    with pytest.raises(InputError, match="7 tiles in the bag"):
        bout.exchange(["C"])
    bout.play(bout.typed("8H", "cat"))
    assert (bout.is_over, [bout.total(0), bout.total(1)]) == (True, [1000 * n for n in totals])
    with pytest.raises(InputError, match="over"):
        bout.pass_turn()


@pytest.mark.parametrize(("game", "passes"), [("scrabble", 6), ("words-with-friends", 3)])
def test_passing_ends_the_game_and_costs_each_rack(game, passes):
    bout = new_bout(game, rack="QZAAAAA")
    for _ in range(passes):
        assert not bout.is_over
        bout.pass_turn()
    assert (bout.is_over, bout.total(0)) == (True, -25_000)


def test_easy_plays_common_words_for_less_than_medium():
    bouts = [GameState(shipped("en"), Registry().game("scrabble").board, "ab", 3) for _ in range(2)]
    for bout, level in zip(bouts, ["easy", "medium"], strict=True):
        for _ in range(4):
            take_turn(bout, level)
    easy, medium = bouts
    words = [
        easy.tiles.alphabet.text(w) for m in easy.moves.values() for w in easy.referee.words(m)
    ]
    assert len(words) >= 4
    assert all(word in shipped("common") for word in words)
    assert easy.total(0) + easy.total(1) < medium.total(0) + medium.total(1)


def test_hard_keeps_a_blank_exchanges_a_bad_rack_and_goes_out():
    keeping = new_bout(words=["cat", "cart"], rack="CAT?EIN")
    assert best_by_equity(keeping).word == "CAT"
    swapped = best_by_equity(new_bout(words=["ut"], rack="UUUVVWT"))
    assert not isinstance(swapped, Move)
    assert {"U", "V"} <= set(swapped)
    ending = new_bout(words=["hah", "hath"], rack="HAH?")
    ending.bag = []
    assert len(best_by_equity(ending).placed) == 4


@given(st.lists(st.sampled_from("AEQSU?"), min_size=1, max_size=7))
def test_the_table_of_leaves_adds_up_their_features(rack):
    tiles = new_bout(words=[]).tiles
    rack, weights = tiles.in_order(rack), weights_for(tiles.alphabet.language)
    leaves = ([t for n, t in enumerate(rack) if part >> n & 1] for part in range(1 << len(rack)))
    expected = [sum(weights.get(name, 0) for name in features(leave, tiles)) for leave in leaves]
    assert worths(rack, tiles, weights) == [round(1000 * worth) for worth in expected]
