"""Ways to choose a turn. A bot is a function of a finder and a position."""

from collections.abc import Callable
from inspect import signature
from random import Random

from ...base.chance import SeededRandom
from ...base.points import ONE
from ..finder import MoveFinder
from ..position import Position
from ..tiles import written
from .analyse import analyse
from .bag import tiles_in_bag
from .equity import Choice, best_choice
from .turns import AnyMove, check_move

_MODEST_SHARE = (0.35, 0.65)  # of the best score
_MODEST_CAP = 24 * ONE
_SEEDS = 1 << 32


def ask_bot(
    bot: Callable[..., AnyMove], finder: MoveFinder, position: Position, random: Random
) -> Choice:
    """The bot's turn. It is given `random` if it has a parameter of that name."""
    chance = {"random": random} if "random" in list(signature(bot).parameters)[2:] else {}
    return check_move(finder, position, bot(finder, position, **chance))


def by_score(finder: MoveFinder, position: Position) -> AnyMove:
    return finder.best(position) or _start_afresh(finder, position)


def modestly(
    finder: MoveFinder, position: Position, is_plain: Callable[[bytes], bool], random: Random | None
) -> AnyMove:
    """The move of plain words alone whose score is nearest to a modest one."""
    moves = list(finder.moves(position))
    if moves:
        low, high = _MODEST_SHARE
        share = low + (high - low) * _chance(random, position).random()
        target = min(share * moves[0].points, _MODEST_CAP)
        moves.sort(key=lambda move: (abs(move.points - target), -len(move.placed)))
    plain = (move for move in moves if all(map(is_plain, finder.referee.words(move))))
    return next(plain, None) or _start_afresh(finder, position)


def by_analysis(
    finder: MoveFinder,
    position: Position,
    random: Random | None,
    seconds: float,
    threads: int | None = None,
) -> Choice:
    """By equity where there is a scoring rule, which analysis cannot follow."""
    if finder.referee.rules.adds_points:
        return best_choice(finder, position)
    seed = _chance(random, position).randrange(_SEEDS)
    [best] = analyse(finder, position, seconds=seconds, threads=threads, seed=seed, top=1)
    return best


def _start_afresh(finder: MoveFinder, position: Position) -> AnyMove:
    rack = finder.tiles.read_loose(position.rack)
    if rack and (in_bag := tiles_in_bag(finder, position)) >= finder.least_to_exchange(position):
        return f"exchange {written(rack[:in_bag])}"
    return None


def _chance(random: Random | None, position: Position) -> Random:
    return random or SeededRandom(position.to_cgp())
