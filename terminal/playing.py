"""Playing any game: start it, hand it to its front end, and record how it ended."""

import os
from collections.abc import Callable
from importlib import import_module
from typing import Literal, TypeAlias

from ..app.playing.board import BoardGame
from ..app.playing.driven import DrivenGame
from ..app.playing.guessing import GuessingGame
from ..app.playing.kinds import kind_of
from ..app.playing.playing import Playing, Request
from ..app.playing.turns import HostedGame
from ..base.errors import InputError
from ..games.game import Game
from .messages import note
from .signals import ending_with
from .streams import on_terminal

Way: TypeAlias = Literal["screen", "line", "jsonl"]
FrontEnd: TypeAlias = Callable[[Playing | DrivenGame], bool | None]  # returns whether to play again

_WITH_TURNS: dict[Way, str] = {
    "screen": "screens.turns",
    "line": "line.turns",
    "jsonl": "line.jsonl",
}
# Front ends go by name, as Textual is slow to import.
_FRONT_ENDS: dict[type[Playing], dict[Way, str]] = {
    HostedGame: _WITH_TURNS,
    BoardGame: {"screen": "screens.boards.playing", "line": "line.board"},
    GuessingGame: {"screen": "screens.guessing", "line": "line.guessing"},
}


def way_to_play(form: str, plain: bool) -> Way:
    if form == "jsonl":
        return "jsonl"
    return "screen" if has_screen() and not plain else "line"


def is_for_a_person(way: Way) -> bool:
    return way != "jsonl" and on_terminal()


def has_screen() -> bool:
    return on_terminal() and os.environ.get("TERM") != "dumb"


def spare_options(game: Game) -> set[str]:
    """The options of `play` that mean nothing to a game."""
    kind = kind_of(game)
    return kind.spare_options(game) | (set() if "jsonl" in _FRONT_ENDS[kind] else {"form"})


def _front_end(name: str) -> FrontEnd:
    play: FrontEnd = import_module(f".{name}", __package__).play
    return play


def drive(game: DrivenGame, way: Way) -> None:
    """Play a game that is neither saved nor recorded."""
    _front_end(_WITH_TURNS[way])(game)


def play(request: Request, way: Way) -> None:
    kind = kind_of(request.workspace.registry.game(request.name))
    if way not in _FRONT_ENDS[kind]:
        raise InputError(f"--format {way} is for games with turns, and {request.name} is not one")
    playing = kind.begin(request)
    if isinstance(playing, BoardGame) and has_screen() and playing.needs_a_fit:
        from .fitting import offer_a_fit

        offer_a_fit(playing.state.finder)
    front_end = _front_end(_FRONT_ENDS[kind][way])
    while True:
        playing.is_worth_rescuing = way == "screen"
        with ending_with(playing.leave):
            again = front_end(playing)
        if not again:
            break
        playing = kind.start(playing.next_request())
    if advice := playing.how_to_resume():
        note(advice)
