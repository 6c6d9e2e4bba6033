"""The computer's turn, at each level."""

from collections.abc import Mapping
from functools import cache
from typing import TypeAlias

from ....base.points import ONE
from ....lexicon.lexicon import Lexicon
from ...guessing.dealer import Level
from ...offensive import offensive_words
from ..move import Move
from ..state import GameState
from .leaves import weights_for, worths

Choice: TypeAlias = Move | list[str] | None  # a play, tiles to exchange, or a pass

_MODEST_SHARE = (0.35, 0.65)  # of the best score
_MODEST_CAP = 24 * ONE
_SHORT_WORD = 5  # what stands in for "common" in a language with no list of common words
_STUCK = 10 * ONE  # the cost of not going out, beyond the tiles' values


def take_turn(bout: GameState, level: Level) -> None:
    carry_out(bout, {"easy": _modest, "medium": _highest, "hard": best_by_equity}[level](bout))


def carry_out(bout: GameState, choice: Choice) -> None:
    if isinstance(choice, Move):
        bout.play(choice)
    elif choice:
        bout.exchange(choice)
    else:
        bout.pass_turn()


def _highest(bout: GameState) -> Choice:
    return bout.finder.best(bout.position) or _start_afresh(bout)


def _start_afresh(bout: GameState) -> Choice:
    return list(bout.rack) if bout.can_exchange else None


def _modest(bout: GameState) -> Choice:
    """The move of common words alone whose score is nearest to a modest one."""
    moves = list(bout.finder.moves(bout.position))
    if moves:
        low, high = _MODEST_SHARE
        share = low + (high - low) * bout.luck("easy").random()
        target = min(share * moves[0].points, _MODEST_CAP)
        moves.sort(key=lambda move: (abs(move.points - target), -len(move.placed)))
    plain = (move for move in moves if all(_is_common(w, bout) for w in bout.referee.words(move)))
    return next(plain, None) or _start_afresh(bout)


def _is_common(tiles: bytes, bout: GameState) -> bool:
    language = bout.tiles.alphabet.language
    if language.code != "en":
        return len(tiles) <= _SHORT_WORD
    word = bout.tiles.alphabet.text(tiles)
    return word in _common() and word not in offensive_words(language)


@cache
def _common() -> Lexicon:
    return Lexicon.load("common")


def best_by_equity(bout: GameState, weights: Mapping[str, float] | None = None) -> Choice:
    """The play or exchange with the best sum of its score and the worth of what it leaves."""
    rack = bout.tiles.in_order(bout.rack)
    if not bout.bag:
        return bout.finder.best_with_leaves(bout.position, _endgame_worths(bout, rack))
    if weights is None:
        weights = weights_for(bout.tiles.alphabet.language)
    leaves = worths(rack, bout.tiles, weights)
    move = bout.finder.best_with_leaves(bout.position, leaves)
    kept = max(range(len(leaves) - 1), key=leaves.__getitem__)
    if not bout.can_exchange or (move and _equity(move, rack, leaves, bout) >= leaves[kept]):
        return move
    return [tile for place, tile in enumerate(rack) if not kept >> place & 1]


def _equity(move: Move, rack: list[str], leaves: list[int], bout: GameState) -> int:
    kept = len(leaves) - 1
    for *_, tile in move.placed:
        held = bout.tiles.on_rack(tile)
        kept ^= next(1 << n for n, each in enumerate(rack) if each == held and kept >> n & 1)
    return move.points + leaves[kept]


def _endgame_worths(bout: GameState, rack: list[str]) -> list[int]:
    """With the bag empty, going out wins the other rack, and every tile kept may be lost."""
    leaves = [-_STUCK]
    for tile in rack:
        leaves += [worth - 2 * bout.tiles.value(tile) for worth in leaves]
    leaves[0] = 2 * sum(map(bout.tiles.value, bout.unseen(bout.player)))
    return leaves
