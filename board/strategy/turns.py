"""What a program needs to play: check a move, make it, and play a whole game."""

from collections.abc import Callable
from typing import TypeAlias

import attrs

from ...base.errors import InputError, misuse, naming, quoted
from ...base.points import ONE, to_score, whole
from ..finder import MoveFinder, check_position
from ..move import Move
from ..position import Position
from ..referee import Referee, check_can_exchange, check_held
from ..squares import with_tiles
from ..state import PLAYERS, GameState
from ..tiles import written
from .bag import left_in_bag, seen, unseen
from .equity import Choice, choice_of

AnyMove: TypeAlias = str | Move | Choice | None  # None is a pass
Bot: TypeAlias = Callable[[Position], AnyMove]


def check_move(finder: MoveFinder, position: Position, move: AnyMove) -> Choice:
    """The scored move, such as `8H CAT`, `exchange UUV` or `pass`. InputError says why not."""
    check_position(finder, position)
    finder.read(position)  # which refuses one that is not for this board
    rack = finder.tiles.read_loose(position.rack)
    match move:
        case None:
            return choice_of(finder, position, None)
        case Move(placed, across) if len(move.rows) == len(position.rows):
            if any(position.rows[row][column] for row, column, _ in placed):
                raise InputError(f"{move} needs a square that already has a tile")
            legal = _referee(finder, position).legal_move(position.rows, rack, placed, across)
            return choice_of(finder, position, legal)
        case Choice():
            return check_move(finder, position, move.move or str(move))
        case str():
            return choice_of(finder, position, _read(finder, position, rack, move))
    raise misuse("text, a Move or a Choice on this board, or None", move)


def _read(finder: MoveFinder, position: Position, rack: list[str], text: str) -> Move | list[str]:
    match text.split():
        case [word] if word.lower() == "pass":
            return []
        case [word, *letters] if word.lower() == "exchange" and letters:
            thrown = finder.tiles.read_loose("".join(letters))
            check_held(thrown, rack)
            check_can_exchange(left_in_bag(len(unseen(finder, position))))
            return thrown
        case [coordinate, word]:
            return _referee(finder, position).typed_move(position.rows, rack, coordinate, word)
    raise InputError(f"{quoted(text)} is not a move such as 8H CAT, exchange UUV or pass")


def _referee(finder: MoveFinder, position: Position) -> Referee:
    bonus = position.bonus
    board = finder.board if bonus is None else attrs.evolve(finder.board, bonus=bonus)
    return Referee(finder.lexicon, board)


def position_after(
    finder: MoveFinder, position: Position, move: AnyMove, drawn: str = ""
) -> Position:
    """With the opponent to move. The mover holds the leave, and the tiles that are `drawn`."""
    if not isinstance(drawn, str):
        raise misuse("the drawn tiles as text", drawn)
    choice = check_move(finder, position, move)
    own_rack = choice.leave + drawn
    finder.tiles.read_rack(own_rack)
    other_rack = "".join(position.racks[1:2])
    if not other_rack and not left_in_bag(
        len(finder.tiles.full_bag()) - seen(finder, position).total()
    ):
        other_rack = written(unseen(finder, position))
    own, other = position.both_scores
    return attrs.evolve(
        position,
        rows=with_tiles(position.rows, choice.move.placed if choice.move else ()),
        racks=(other_rack, own_rack),
        scores=(other, to_score(round(own * ONE) + choice.points)),
        scoreless_turns=0 if choice.points else position.scoreless_turns + 1,
    )


@attrs.frozen
class PlayedGame:
    scores: tuple[
        int | float, ...
    ]  # the first player's and the second's, after the last tiles count
    turns: tuple[tuple[Position, Choice], ...]


def play_game(finder: MoveFinder, first: Bot, second: Bot, *, seed: int) -> PlayedGame:
    """A whole game between two functions. The same seed deals the same bag."""
    if not isinstance(finder, MoveFinder) or not callable(first) or not callable(second):
        raise misuse("a MoveFinder and two functions", (finder, first, second))
    state = GameState(finder.lexicon, finder.board, whole(seed, "seed"))
    turns: list[tuple[Position, Choice]] = []
    while not state.is_over:
        position = state.position
        move = (first, second)[state.player](position)
        with naming(f"turn {len(turns) + 1}"):
            choice = check_move(finder, position, move)
        state.take(choice.turn)
        turns.append((position, choice))
    return PlayedGame(tuple(to_score(state.total(player)) for player in PLAYERS), tuple(turns))
