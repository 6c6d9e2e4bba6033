"""Each request's work in a thread of its own, which is stopped if it takes too long."""

import asyncio
import ctypes
from collections import Counter
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import AsyncExitStack, nullcontext
from contextvars import copy_context
from http import HTTPStatus
from threading import Lock, Thread
from typing import Generic, TypeVar

from . import priorities
from .limits import REQUESTS_EACH, REQUESTS_IN_ALL, Refusal

_Result = TypeVar("_Result")
_SHORT_SECONDS = 0.01  # after which a job gives way to others
_PATIENCE_SECONDS = 0.3  # of the next job in its line


class _OutOfTime(BaseException):
    """Not an Exception, so that a plugin's own handlers let it pass."""


class _Job(Generic[_Result]):
    def __init__(self, work: Callable[[], _Result]) -> None:
        self.result: Future[_Result] = Future()
        self._can_be_stopped, self._lock = True, Lock()
        self._thread = Thread(target=copy_context().run, args=[self._run, work], daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[], _Result]) -> None:
        try:
            try:
                result = work()
            finally:
                with self._lock:
                    self._can_be_stopped = False
        except Exception as error:
            self.result.set_exception(error)
        except BaseException as error:  # which would stop the server's loop
            self.result.set_exception(RuntimeError(repr(error)))
        else:
            self.result.set_result(result)

    def give_way(self) -> None:
        if self._thread.native_id and self._thread.is_alive():
            priorities.give_way(self._thread.native_id)

    def stop(self) -> None:
        """At its next line of Python. A call into C, such as a sleep, has to return first."""
        with self._lock:
            if self._can_be_stopped:
                thread = ctypes.c_ulong(self._thread.ident or 0)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(_OutOfTime))


class Workers:
    """A job keeps its place until its thread has ended, even after it was given up."""

    def __init__(self) -> None:
        self._places = asyncio.Semaphore(REQUESTS_IN_ALL)
        self._asked = Counter[Hashable]()  # by whom

    async def run(
        self,
        asker: Hashable,
        work: Callable[[], _Result],
        seconds: float,
        line: asyncio.Lock | None,
    ) -> _Result:
        """Jobs in one `line` start one after another, since long ones that take turns end later.

        The next does not wait long, so one that is stuck holds nobody up.
        """
        if self._asked[asker] >= REQUESTS_EACH:
            fault = f"{REQUESTS_EACH} of your requests are still being answered"
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, f"{fault}; try again in a moment")
        self._asked[asker] += 1
        async with AsyncExitStack() as in_line:
            try:
                async with asyncio.timeout(seconds):
                    await in_line.enter_async_context(line or nullcontext())
                    await self._places.acquire()
            except TimeoutError:
                self._forget_one(asker)
                raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "the server is busy") from None
            job = _Job(work)
            done = asyncio.wrap_future(job.result)
            done.add_done_callback(lambda _: self._free_the_place(asker, done))
            if await _ends_in(_SHORT_SECONDS, done):
                return done.result()
            job.give_way()
            await _ends_in(_PATIENCE_SECONDS, done)
        if await _ends_in(seconds - _PATIENCE_SECONDS, done):
            return done.result()
        job.stop()
        fault = f"that took longer than the limit of {seconds:g} seconds, so it was stopped"
        raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, fault)

    def _free_the_place(self, asker: Hashable, done: "asyncio.Future[_Result]") -> None:
        done.exception()  # or asyncio would log that of a job that was given up
        self._places.release()
        self._forget_one(asker)

    def _forget_one(self, asker: Hashable) -> None:
        self._asked[asker] -= 1
        if not self._asked[asker]:
            del self._asked[asker]


async def _ends_in(seconds: float, done: "asyncio.Future[_Result]") -> bool:
    if not done.done():
        await asyncio.wait([done], timeout=seconds)
    return done.done()
