"""Letting short requests overtake long ones, which Python's own threads never do.

A long job takes the GIL whenever the server lets go of it, even for one write, and so slows every
reply many times over. With all threads on one core, and the long job at a low priority, it runs
only when nothing else can. Only Linux offers both by the thread; elsewhere turns are just short.
"""

import os
import sys
from contextlib import suppress
from threading import get_native_id

_SWITCH_SECONDS = 0.001  # that a thread waits for the GIL before it demands it
_NICENESS = 15  # of 19
_THIS_THREAD = 0
_CORES = sorted(os.sched_getaffinity(_THIS_THREAD)) if sys.platform == "linux" else []


def share_one_core() -> None:
    """This thread, and those that it starts from now on. Python could use no more anyway."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setaffinity(_THIS_THREAD, [_CORES[os.getpid() % len(_CORES)]])


def give_way(thread: int) -> None:
    """The thread with this native id, to all others."""
    if sys.platform == "linux":
        with suppress(OSError):  # it may just have ended
            os.setpriority(os.PRIO_PROCESS, thread, _NICENESS)


def use_idle_cores() -> None:
    """This thread and those that it starts, whose kernels need no GIL."""
    give_way(get_native_id())
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setaffinity(_THIS_THREAD, _CORES)
