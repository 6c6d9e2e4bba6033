"""Playing any game: start it, hand it to its front end, and record how it ended."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from threading import current_thread, main_thread
from typing import Literal, TypeAlias

from ..app.playing.board import BoardGame
from ..app.playing.guessing import GuessingGame
from ..app.playing.playing import Playing, Request
from ..app.playing.turns import HostedGame
from ..base.errors import InputError

Way: TypeAlias = Literal["screen", "line", "jsonl"]
FrontEnd: TypeAlias = Callable[[Playing], bool | None]  # which returns whether to play again

_KILLED_BY = 128  # and the signal's number, as an exit status

# The first kind that suits a game plays it. Front ends go by name, as Textual is slow to import.
_FRONT_ENDS: dict[type[Playing], dict[Way, str]] = {
    HostedGame: {"screen": "screens.turns", "line": "line.turns", "jsonl": "line.jsonl"},
    BoardGame: {"screen": "screens.boards.game", "line": "line.board"},
    GuessingGame: {"screen": "screens.guessing", "line": "line.guessing"},
}


def way_to_play(form: str, plain: bool) -> Way:
    if form == "jsonl":
        return "jsonl"
    has_screen = sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    return "screen" if has_screen and not plain else "line"


def play(request: Request, way: Way) -> None:
    game = request.workspace.registry.game(request.name)
    kind = next(kind for kind in _FRONT_ENDS if kind.suits(game))
    if way not in _FRONT_ENDS[kind]:
        raise InputError(f"--format {way} is for games with turns, and {request.name} is not one")
    while True:
        playing = kind.start(request)
        front_end: FrontEnd = import_module(f".{_FRONT_ENDS[kind][way]}", __package__).play
        with _recorded(playing, request):
            if not front_end(playing):
                return
        request = playing.next_request(request)


@contextmanager
def _recorded(playing: Playing, request: Request) -> Iterator[None]:
    """Record the game however the block ends, and also if the terminal is closed during it."""

    def hang_up(number: int, frame: object) -> None:
        signal.signal(number, signal.SIG_IGN)  # a shell passes the signal on a second time
        with suppress(OSError):
            request.record(playing.result())
        os._exit(_KILLED_BY + number)  # there is no terminal left to tidy up

    can_hang_up = hasattr(signal, "SIGHUP") and current_thread() is main_thread()
    before = signal.signal(signal.SIGHUP, hang_up) if can_hang_up else None
    try:
        yield
    finally:
        if can_hang_up:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)
        request.record(playing.result())
        if can_hang_up:
            signal.signal(signal.SIGHUP, before)
