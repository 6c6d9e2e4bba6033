"""The computer's turn, at each level."""

from functools import cache

from ...base.points import ONE
from ...board.move import Turn
from ...board.state import GameState
from ...board.strategy.analyse import analyse
from ...board.strategy.equity import best_choice
from ...lexicon.lexicon import Lexicon
from ..levels import Skill
from ..offensive import offensive_words

_MODEST_SHARE = (0.35, 0.65)  # of the best score
_MODEST_CAP = 24 * ONE
_EXPERT_SECONDS = 1
_SEEDS = 1 << 32
_SHORT_WORD = 5  # what stands in for "common" in a language with no list of common words


def take_turn(state: GameState, skill: Skill) -> None:
    state.take(choose_turn(state, skill))


def choose_turn(state: GameState, skill: Skill) -> Turn:
    """This changes nothing, so it may run in another thread."""
    choosers = {"easy": _modest, "medium": _highest, "hard": best_by_equity, "expert": by_analysis}
    return choosers[skill](state)


def _highest(state: GameState) -> Turn:
    return state.finder.best(state.position) or _start_afresh(state)


def _start_afresh(state: GameState) -> Turn:
    return list(state.rack) if state.can_exchange else None


def _modest(state: GameState) -> Turn:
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


def best_by_equity(state: GameState) -> Turn:
    """The play or exchange with the best sum of its score and the worth of what it leaves."""
    return best_choice(state.finder, state.position).turn


def by_analysis(
    state: GameState, seconds: float = _EXPERT_SECONDS, threads: int | None = None
) -> Turn:
    seed = state.random("expert").randrange(_SEEDS)
    [best] = analyse(
        state.finder, state.position, seconds=seconds, threads=threads, seed=seed, top=1
    )
    return best.turn
