from collections import Counter
from itertools import combinations, combinations_with_replacement
from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st
from move_problems import fewer_if_plain

from wordrack import Board, Lexicon
from wordrack.board.kernel.leave_numbers import CONSONANT, VOWEL, LeaveNumbers
from wordrack.board.kernel.rack_parts import RackParts
from wordrack.board.kernel.unseen import Unseen, counted_tiles
from wordrack.board.squares import empty_rows
from wordrack.board.strategy.weights.store import weights_for
from wordrack.games.scrabble import MoveFinder, Position
from wordrack.lexicon.graph.tiles import BLANK

LARGE = MoveFinder(Lexicon([]), Board(["....."] * 5, rack=9))


@pytest.fixture(scope="module")
def noisy():
    """Random weights, and their model."""
    random, weights = Random(1), weights_for(LARGE)
    weights = attrs.evolve(
        weights,
        leaves=[random.randint(-9000, 9000) for _ in weights.leaves],
        corrections=b"\x80" + random.randbytes(len(weights.corrections) - 1),
        step=7,
    )
    return weights, weights.leave_model(LARGE.tiles)


def parts_of(rack):
    parts = RackParts(LARGE.ruleset(Position(empty_rows(5))), LARGE.tiles.read_rack(rack))
    return parts, [parts.tiles_in(part) for part in range(parts.whole + 1)]


def unseen(tiles, in_bag):
    """As a player sees them who has counted."""
    seen = Unseen()
    seen.deduce(counted_tiles(LARGE.tiles.read_rack(tiles)), b"", len(tiles) - in_bag)
    return seen


def test_leaves_are_numbered_without_gaps_or_clashes():
    numbers, tiles = LeaveNumbers(4, 0, 5), [0, 1, 2, 3, BLANK]
    leaves = [it for size in range(5) for it in combinations_with_replacement(tiles, size)]
    assert sorted(numbers.of_leave(bytes(leave)) for leave in leaves) == list(range(numbers.count))


@given(st.text("AEQSU?", min_size=1, max_size=9))
def test_a_leave_is_worth_its_tiles_pairs_balance_and_correction(noisy, rack):
    weights, model = noisy
    leave, number = bytes(sorted(LARGE.tiles.read_rack(rack))), model.numbers.of_leave
    terms = [number(bytes(some)) for size in (1, 2) for some in combinations(leave, size)]
    balance = sum(VOWEL if it in "AEU" else CONSONANT for it in rack.replace("?", ""))
    terms.append(number(bytes([BLANK, BLANK])) + 1 + balance)
    correction = weights.corrections.ljust(model.numbers.count, b"\x80")[number(leave)] - 128
    assert model.worth(leave) == sum(weights.leaves[term] for term in terms) + 7 * correction


@fewer_if_plain
@given(st.text("AEQSU?", min_size=1, max_size=9), st.text("AEQZ?", min_size=4, max_size=9))
def test_each_part_of_a_rack_also_gains_by_how_the_unseen_tiles_suit_it(noisy, rack, hidden):
    model, (parts, leaves), in_bag = noisy[1], parts_of(rack), 3
    bag, pool = Counter(LARGE.tiles.coded_bag()), Counter(LARGE.tiles.read_rack(hidden))

    def mean_gain(tile, among):
        gains = {it: model.worth(bytes([tile, it])) - model.worth(bytes([it])) for it in among}
        return sum(gains[it] * count for it, count in among.items()) / among.total()

    liking = {tile: mean_gain(tile, pool) - mean_gain(tile, bag) for tile in leaves[-1]}
    expected = [
        model.worth(leave) + sum(map(liking.get, leave)) * min(len(rack) - len(leave), in_bag)
        for leave in leaves
    ]
    rounding = len(rack) * in_bag
    assert model.worths(parts, unseen(hidden, in_bag)) == pytest.approx(expected, abs=rounding)


def test_a_leave_longer_than_any_that_was_fitted_still_pays_for_its_balance():
    weights = weights_for(LARGE)
    first = weights.leave_model(LARGE.tiles).numbers.of_leave(bytes([BLANK, BLANK])) + 1

    def balance(vowels, consonants):
        return weights.leaves[first + vowels * VOWEL + consonants * CONSONANT]

    assert balance(0, 8) == balance(0, 6) < balance(4, 4) == balance(3, 3)
