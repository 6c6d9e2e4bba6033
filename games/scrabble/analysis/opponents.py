"""The computer's turn, at each level."""

from collections.abc import Mapping
from functools import cache
from typing import TypeAlias

from ....base.points import ONE
from ....lexicon.lexicon import Lexicon
from ...levels import Level
from ...offensive import offensive_words
from ..move import Move
from ..state import GameState
from .leaves import weights_for, worths

Choice: TypeAlias = Move | list[str] | None  # a play, tiles to exchange, or a pass

_MODEST_SHARE = (0.35, 0.65)  # of the best score
_MODEST_CAP = 24 * ONE
_SHORT_WORD = 5  # what stands in for "common" in a language with no list of common words
_STUCK = 10 * ONE  # the cost of not going out, beyond the tiles' values


def take_turn(state: GameState, level: Level) -> None:
    carry_out(state, {"easy": _modest, "medium": _highest, "hard": best_by_equity}[level](state))


def carry_out(state: GameState, choice: Choice) -> None:
    if isinstance(choice, Move):
        state.play(choice)
    elif choice:
        state.exchange(choice)
    else:
        state.pass_turn()


def _highest(state: GameState) -> Choice:
    return state.finder.best(state.position) or _start_afresh(state)


def _start_afresh(state: GameState) -> Choice:
    return list(state.rack) if state.can_exchange else None


def _modest(state: GameState) -> Choice:
    """The move of common words alone whose score is nearest to a modest one."""
    moves = list(state.finder.moves(state.position))
    if moves:
        low, high = _MODEST_SHARE
        share = low + (high - low) * state.random("easy").random()
        target = min(share * moves[0].points, _MODEST_CAP)
        moves.sort(key=lambda move: (abs(move.points - target), -len(move.placed)))
    plain = (move for move in moves if all(_is_common(w, state) for w in state.referee.words(move)))
    return next(plain, None) or _start_afresh(state)


def _is_common(tiles: bytes, state: GameState) -> bool:
    language = state.tiles.language
    if not language.is_english:
        return len(tiles) <= _SHORT_WORD
    word = state.tiles.alphabet.text(tiles)
    return word in _common() and word not in offensive_words(language)


@cache
def _common() -> Lexicon:
    return Lexicon.load("common")


def best_by_equity(state: GameState, weights: Mapping[str, float] | None = None) -> Choice:
    """The play or exchange with the best sum of its score and the worth of what it leaves."""
    rack = state.tiles.in_order(state.rack)
    if not state.bag:
        return state.finder.best_with_leaves(state.position, _endgame_worths(state, rack))
    if weights is None:
        weights = weights_for(state.tiles.language)
    leaves = worths(rack, state.tiles, weights)
    move = state.finder.best_with_leaves(state.position, leaves)
    kept = max(range(len(leaves) - 1), key=leaves.__getitem__)
    if not state.can_exchange or (move and _equity(move, rack, leaves, state) >= leaves[kept]):
        return move
    return [tile for place, tile in enumerate(rack) if not kept >> place & 1]


def _equity(move: Move, rack: list[str], leaves: list[int], state: GameState) -> int:
    kept = len(leaves) - 1
    for *_, tile in move.placed:
        held = state.tiles.on_rack(tile)
        kept ^= next(1 << n for n, each in enumerate(rack) if each == held and kept >> n & 1)
    return move.points + leaves[kept]


def _endgame_worths(state: GameState, rack: list[str]) -> list[int]:
    """With the bag empty, going out wins the other rack, and every tile kept may be lost."""
    leaves = [-_STUCK]
    for tile in rack:
        leaves += [worth - 2 * state.tiles.value(tile) for worth in leaves]
    leaves[0] = 2 * state.tiles.worth(state.unseen(state.player))
    return leaves
