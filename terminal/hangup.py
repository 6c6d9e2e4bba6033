"""Doing one last thing, even if the terminal is closed."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import current_thread, main_thread
from types import FrameType

from ..base.errors import InputError

_KILLED_BY = 128  # and the signal's number, as an exit status


@contextmanager
def ending_with(last_act: Callable[[], object]) -> Iterator[None]:
    """Do it however the block ends, and also if the terminal is closed during it."""

    def hang_up(number: int, frame: FrameType | None) -> None:
        signal.signal(number, signal.SIG_IGN)  # a shell passes the signal on a second time
        with suppress(OSError, InputError):
            last_act()
        if callable(before):
            before(number, frame)  # an outer block has a last act too
        os._exit(_KILLED_BY + number)  # there is no terminal left to tidy up

    can_hang_up = hasattr(signal, "SIGHUP") and current_thread() is main_thread()
    before = signal.signal(signal.SIGHUP, hang_up) if can_hang_up else None
    try:
        yield
    finally:
        if can_hang_up:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)
        last_act()
        if can_hang_up:
            signal.signal(signal.SIGHUP, before)
