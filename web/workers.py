"""Each request's work in a thread of its own, which is stopped if it takes too long."""

import asyncio
import ctypes
from collections import Counter
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import copy_context
from http import HTTPStatus
from threading import Lock, Thread
from typing import Generic, TypeVar

from .limits import REQUESTS_EACH, REQUESTS_IN_ALL, Refusal

_Result = TypeVar("_Result")


class _OutOfTime(BaseException):
    """Not an Exception, so that a plugin's own handlers let it pass."""


class _Job(Generic[_Result]):
    def __init__(self, work: Callable[[], _Result]) -> None:
        self.result: Future[_Result | None] = Future()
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
        except _OutOfTime:
            self.result.set_result(None)
        except BaseException as error:
            self.result.set_exception(
                error if isinstance(error, Exception) else RuntimeError(error)
            )
        else:
            self.result.set_result(result)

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
        self._taken = Counter[Hashable]()

    async def run(self, owner: Hashable, work: Callable[[], _Result], seconds: float) -> _Result:
        if self._taken[owner] >= REQUESTS_EACH:
            fault = f"{REQUESTS_EACH} of your requests are still being answered"
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, f"{fault}; try again in a moment")
        try:
            async with asyncio.timeout(seconds):
                await self._places.acquire()
        except TimeoutError:
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "the server is busy; try again") from None
        self._taken[owner] += 1
        job = _Job(work)
        done = asyncio.wrap_future(job.result)
        done.add_done_callback(lambda _: self._release(owner, done))
        await asyncio.wait([done], timeout=seconds)
        if done.done() and (result := done.result()) is not None:
            return result
        job.stop()
        fault = f"that took longer than the limit of {seconds:g} seconds, so it was stopped"
        raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, fault)

    def _release(self, owner: Hashable, done: "asyncio.Future[_Result]") -> None:
        with suppress(asyncio.CancelledError):
            done.exception()  # or asyncio would log that of a job that was given up
        self._places.release()
        self._taken -= Counter([owner])
