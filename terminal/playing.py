"""Playing any game: start it, hand it to its front end, and record how it ended."""

import os
import sys
from collections.abc import Callable
from importlib import import_module

from ..app.playing.board import BoardGame
from ..app.playing.guessing import GuessingGame
from ..app.playing.playing import Playing, Request

# Each kind of game, and the name of its module in `line` and in `screens`. The first to suit plays.
_KINDS: dict[type[Playing], str] = {BoardGame: "board", GuessingGame: "guessing"}


def has_screen() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def play(request: Request) -> None:
    game = request.workspace.registry.game(request.name)
    kind = next(kind for kind in _KINDS if kind.suits(game))
    playing = kind.start(request)
    try:
        _front_end(kind, request)(playing)
    finally:
        request.record(playing.result())


def _front_end(kind: type[Playing], request: Request) -> Callable[[Playing], None]:
    """Imported only now, since Textual takes a quarter of a second."""
    folder = "screens" if request.full_screen else "line"
    drive: Callable[[Playing], None] = import_module(f".{folder}.{_KINDS[kind]}", __package__).play
    return drive
