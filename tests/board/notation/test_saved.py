from collections import Counter

from boards import new_game, play_at_random, take_turn
from hypothesis import given, settings
from hypothesis import strategies as st
from records import reviewed

from wordrack.board.game.challenges import CHALLENGE_RULES, VOID
from wordrack.board.notation.games import resume, to_record
from wordrack.board.notation.gcg import format_gcg, new_record, parse_gcg
from wordrack.board.notation.saved import Setup, saved_in

GAMES = ["scrabble", "words-with-friends", "wordfeud"]


def reopened(state, game):
    record = parse_gcg(
        format_gcg(to_record(state, Setup(game, challenge=state.challenge_rule), new_record("ab")))
    )
    return resume(record, saved_in(record), state.referee.lexicon, state.board)


@settings(max_examples=settings().max_examples // 12)
@given(st.sampled_from(GAMES), st.integers(0, 10**6), st.randoms(use_true_random=True))
def test_random_games_keep_their_tiles_and_survive_saving(game, seed, random):
    rule = random.choice([VOID, random.choice(CHALLENGE_RULES)])
    state = new_game(game, seed, challenge_rule=rule)
    full = Counter(state.tiles.full_bag())
    while not state.is_over:
        play_at_random(state, random)
        played = ["?" if tile.islower() else tile for row in state.rows for tile in row if tile]
        assert Counter(played + state.bag + state.racks[0] + state.racks[1]) == full
        assert reopened(state, game).snapshot() == state.snapshot()
    plays = reviewed(
        to_record(state, Setup(game), new_record("ab")), state.referee.lexicon, state.board
    )
    assert state.allows_phonies or not any(play.phonies for play in plays)
    assert not any(play.is_wrong or play.misplacement or play.shortage for play in plays)


def test_a_resumed_game_goes_on_as_it_would_have():
    state = new_game()
    take_turn(state, "medium")
    copy = reopened(state, "scrabble")
    for each in (state, copy):
        each.exchange(each.rack[:4])
        for _ in range(4):
            take_turn(each, "easy")
    assert copy.snapshot() == state.snapshot() != new_game().snapshot()
