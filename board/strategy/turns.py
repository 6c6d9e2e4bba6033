"""What a program needs to play: check a move, make it, and play a whole game."""

from collections import Counter
from collections.abc import Callable
from typing import TypeAlias

import attrs

from ...base.errors import InputError, counted, misuse, naming, quoted
from ...base.points import ONE, to_score, whole
from ...lexicon.graph.tiles import BLANK
from ..finder import MoveFinder, check_position
from ..game.entries import PLAYERS
from ..game.state import GameState
from ..move import Move
from ..position import Position
from ..referee import check_exchange, check_held
from ..squares import with_tiles
from ..tiles import written
from .bag import full_bag, known_to_be_held, left_in_bag, name_of, seen, tiles_in_bag
from .equity import Choice, choice_of

AnyMove: TypeAlias = str | Move | Choice | None  # None is a pass
Player: TypeAlias = Callable[[Position], AnyMove]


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
            referee = finder.referee_for(position)
            legal = referee.check_words(referee.possible_move(position.rows, rack, placed, across))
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
            in_bag, least = tiles_in_bag(finder, position), finder.least_to_exchange(position)
            check_exchange(len(thrown), in_bag, least)
            return thrown
        case [coordinate, word]:
            referee = finder.referee_for(position)
            return referee.check_words(referee.typed_move(position.rows, rack, coordinate, word))
    raise InputError(f"{quoted(text)} is not a move such as 8H CAT, exchange UUV or pass")


def position_after(
    finder: MoveFinder, position: Position, move: AnyMove, drawn: str = ""
) -> Position:
    """With the opponent to move. The mover holds the leave, and the tiles that are `drawn`."""
    if not isinstance(drawn, str):
        raise misuse("the drawn tiles as text", drawn)
    choice = check_move(finder, position, move)
    own_rack = choice.leave + drawn
    finder.tiles.read_rack(own_rack)
    other_rack = _other_rack_after(finder, position, Counter(finder.tiles.read_rack(drawn)), choice)
    own, other = position.both_scores
    return attrs.evolve(
        position,
        rows=with_tiles(position.rows, choice.move.placed if choice.move else ()),
        racks=(other_rack, own_rack),
        scores=(other, to_score(round(own * ONE) + choice.points)),
        scoreless_turns=0 if choice.move else position.scoreless_turns + 1,
    )


def _other_rack_after(
    finder: MoveFinder, position: Position, drawn: Counter[int], choice: Choice
) -> str:
    """All of it once the bag is empty, and until then what the position gives."""
    hidden = full_bag(finder.tiles) - seen(finder, position)
    in_bag = left_in_bag(hidden.total(), finder.board)
    if drawn.total() > in_bag:
        raise InputError(f"the bag has {counted(in_bag, 'tile')}, too few to draw {drawn.total()}")
    known = known_to_be_held(finder, position)
    to_be_had = hidden - Counter(known)
    if lacked := list(drawn - to_be_had):
        name = "blank" if lacked[0] == BLANK else name_of(lacked[0], finder.tiles)
        left = f"only {to_be_had[lacked[0]]}" if to_be_had[lacked[0]] else "no"
        raise InputError(f"the bag has {left} {name} to draw")
    rest = sorted((hidden - drawn).elements())
    empties_the_bag = not choice.thrown and drawn.total() == in_bag
    if empties_the_bag and len(known) < len(rest):
        return written(name_of(tile, finder.tiles) for tile in rest)
    return position.other_rack


@attrs.frozen
class PlayedGame:
    scores: tuple[int | float, ...]  # the first player's and the second's, when all is counted
    turns: tuple[tuple[Position, Choice], ...]


def play_game(finder: MoveFinder, first: Player, second: Player, *, seed: int) -> PlayedGame:
    """A whole game between two functions. The same seed deals the same bag."""
    if not isinstance(finder, MoveFinder) or not callable(first) or not callable(second):
        raise misuse("a MoveFinder and two functions", (finder, first, second))
    state = GameState(finder, whole(seed, "seed"))
    turns: list[tuple[Position, Choice]] = []
    while not state.is_over:
        position = state.position
        move = (first, second)[state.player](position)
        with naming(f"turn {len(turns) + 1}"):
            choice = check_move(finder, position, move)
        state.take(choice.turn)
        turns.append((position, choice))
    return PlayedGame(tuple(to_score(state.total(player)) for player in PLAYERS), tuple(turns))
