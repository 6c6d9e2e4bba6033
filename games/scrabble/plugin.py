"""Scrabble, Super Scrabble, Words With Friends and Wordfeud, and their bots, as a plugin."""

from collections.abc import Callable

from ... import rules
from ...base.hooks import hookimpl
from ...board.board import STANDARD, Board
from ...rules.scores.tables import english
from ..game import Game, Puzzle
from .opponents import easy, expert, hard, medium

SCRABBLE = STANDARD

WORDS_WITH_FRIENDS = Board(
    """
    . . . T . . t . t . . T . . .
    . . d . . D . . . D . . d . .
    . d . . d . . . . . d . . d .
    T . . t . . . D . . . t . . T
    . . d . . . d . d . . . d . .
    . D . . . t . . . t . . . D .
    t . . . d . . . . . d . . . t
    . . . D . . . . . . . D . . .
    t . . . d . . . . . d . . . t
    . D . . . t . . . t . . . D .
    . . d . . . d . d . . . d . .
    T . . t . . . D . . . t . . T
    . d . . d . . . . . d . . d .
    . . d . . D . . . D . . d . .
    . . . T . . t . t . . T . . .
    """,
    bonus=35,
    scores="words-with-friends",
    bag=english(9, 2, 2, 5, 13, 2, 3, 4, 8, 1, 1, 4, 2, 5, 8, 2, 1, 6, 5, 7, 4, 2, 2, 1, 2, 1),
    language="en",
    ending="casual",
)

WORDFEUD = Board(
    """
    t . . . T . . d . . T . . . t
    . d . . . t . . . t . . . d .
    . . D . . . d . d . . . D . .
    . . . t . . . D . . . t . . .
    T . . . D . d . d . D . . . T
    . t . . . t . . . t . . . t .
    . . d . d . . . . . d . d . .
    d . . D . . . . . . . D . . d
    . . d . d . . . . . d . d . .
    . t . . . t . . . t . . . t .
    T . . . D . d . d . D . . . T
    . . . t . . . D . . . t . . .
    . . D . . . d . d . . . D . .
    . d . . . t . . . t . . . d .
    t . . . T . . d . . T . . . t
    """,
    bonus=40,
    scores="wordfeud",
    bag=english(10, 2, 2, 5, 12, 2, 3, 3, 9, 1, 1, 4, 2, 6, 7, 2, 1, 6, 5, 7, 4, 2, 2, 1, 2, 1),
    language="en",
    ending="casual",
)

_SUPER_TILES = english(
    16, 4, 6, 8, 24, 4, 5, 5, 13, 2, 2, 7, 6, 13, 15, 4, 2, 13, 10, 15, 7, 3, 4, 2, 4, 2
)
SUPER_SCRABBLE = Board(
    """
    Q . . d . . . T . . d . . T . . . d . . Q
    . D . . t . . . D . . . D . . . t . . D .
    . . D . . q . . . D . D . . . q . . D . .
    d . . T . . d . . . T . . . d . . T . . d
    . t . . D . . . t . . . t . . . D . . t .
    . . q . . D . . . d . d . . . D . . q . .
    . . . d . . D . . . d . . . D . . d . . .
    T . . . . . . D . . . . . D . . . . . . T
    . D . . t . . . t . . . t . . . t . . D .
    . . D . . d . . . d . d . . . d . . D . .
    d . . T . . d . . . D . . . d . . T . . d
    . . D . . d . . . d . d . . . d . . D . .
    . D . . t . . . t . . . t . . . t . . D .
    T . . . . . . D . . . . . D . . . . . . T
    . . . d . . D . . . d . . . D . . d . . .
    . . q . . D . . . d . d . . . D . . q . .
    . t . . D . . . t . . . t . . . D . . t .
    d . . T . . d . . . T . . . d . . T . . d
    . . D . . q . . . D . D . . . q . . D . .
    . D . . t . . . D . . . D . . . t . . D .
    Q . . d . . . T . . d . . T . . . d . . Q
    """,
    bonus=50,
    bag=_SUPER_TILES | {"?": 4},
    language="en",
)


def _game(title: str, board: Board) -> Game:
    def puzzle(rack: str) -> Puzzle:
        return Puzzle(rack=rack, scoring=[rules.letter_values(board.scores)])

    puzzle.__doc__ = (
        f"Every word of a rack with its face value in {title}, best first.\n\n"
        f"Example: wordrack solve {title.lower().replace(' ', '-')} 'aeinrs?'"
    )
    return Game(puzzle, board=board)


@hookimpl
def wordrack_games() -> dict[str, Game]:
    return {
        "scrabble": _game("Scrabble", SCRABBLE),
        "words-with-friends": _game("Words With Friends", WORDS_WITH_FRIENDS),
        "wordfeud": _game("Wordfeud", WORDFEUD),
        "super-scrabble": _game("Super Scrabble", SUPER_SCRABBLE),
    }


@hookimpl
def wordrack_bots() -> dict[str, Callable[..., object]]:
    return {"easy": easy, "medium": medium, "hard": hard, "expert": expert}
