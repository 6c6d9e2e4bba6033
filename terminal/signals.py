"""Ending well, whether Ctrl-C is pressed or the terminal is closed."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, current_thread, main_thread
from types import FrameType

from ..base.errors import InputError

_KILLED_BY = 128  # and the signal's number, as an exit status


@contextmanager
def stopping_on_ctrl_c(stop: Event) -> Iterator[None]:
    """In the block, Ctrl-C only sets `stop`."""
    if current_thread() is not main_thread():  # which alone gets signals
        yield
        return
    usual = signal.signal(signal.SIGINT, lambda *_: stop.set())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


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
