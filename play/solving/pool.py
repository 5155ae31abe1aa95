"""Runs slow engine work in other processes, so that it stalls nobody's moves."""

import asyncio
import multiprocessing
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import ParamSpec, TypeVar

from ...auth.throttling import Limits, Throttle
from ...engine.refusal import RefusalCode, Refused
from ...store.clock import SECOND
from .pool_process import set_up_process

_PROCESSES = 2
_MOST_WAITING = 100
# A caller who never stops asking gets a quarter of one process.
_ALLOWANCE_PER_WORKING_MS = 4

P = ParamSpec("P")
T = TypeVar("T")


class SolverPool:
    def __init__(self, throttle: Throttle) -> None:
        self._throttle = throttle
        self._pool: ProcessPoolExecutor | None = None
        self._free = asyncio.Semaphore(_PROCESSES)
        self._waiting = 0

    async def run(self, who: object, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """`who` is charged for the time that the work takes."""
        if self._waiting >= _MOST_WAITING:
            raise Refused(
                RefusalCode.RATE_LIMITED, "The solver is busy. Try again in 2 s.", 2 * SECOND
            )
        self._waiting += 1
        try:
            async with self._free:
                self._throttle.take(Limits.SOLVING, who)
                return await self._run_charged(who, partial(work, *args, **kwargs))
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None

    async def _run_charged(self, who: object, job: Callable[[], T]) -> T:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            _PROCESSES, multiprocessing.get_context("spawn"), initializer=set_up_process
        )
        started = time.monotonic()
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job)
        except BrokenProcessPool as error:
            if self._pool is pool:
                self.close()
            message = "The solver was interrupted. Try again."
            raise Refused(RefusalCode.UNAVAILABLE, message) from error
        finally:
            spent_ms = int((time.monotonic() - started) * SECOND)
            self._throttle.charge(Limits.SOLVING, who, spent_ms * _ALLOWANCE_PER_WORKING_MS)
