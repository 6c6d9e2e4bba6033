from boards import new_game
from hypothesis import given
from hypothesis import strategies as st

from wordrack.board.strategy.leaves import features, leave_model, weights_for


@given(st.lists(st.sampled_from("AEQSU?"), min_size=1, max_size=7))
def test_the_table_of_leaves_adds_up_their_features(rack):
    tiles = new_game(words=[]).tiles
    rack, weights = tiles.in_order(rack), weights_for(tiles)
    leaves = ([t for n, t in enumerate(rack) if part >> n & 1] for part in range(1 << len(rack)))
    expected = [sum(weights.get(name, 0) for name in features(leave, tiles)) for leave in leaves]
    worths = leave_model(tiles, weights).worths(tiles.read_rack("".join(rack)))
    assert worths == [round(1000 * worth) for worth in expected]
