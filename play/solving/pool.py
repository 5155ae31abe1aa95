"""Runs slow engine work in other processes, so that it stalls nobody's moves."""

import asyncio
import multiprocessing
import os
import time
from collections.abc import AsyncGenerator, Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import ParamSpec, TypeVar

from ...auth.throttling import Limits, Throttle
from ...auth.turns import Turns
from ...engine.refusal import RefusalCode, Refused
from ...store.clock import SECOND
from .pool_process import set_up_process

_PROCESSES = 2
MOST_WAITING = 100
# Replaying a game with more clicks would hold the event loop for several milliseconds.
SHORT_GAME_CLICKS = 500
# A caller who never stops asking gets a quarter of one process.
_ALLOWANCE_PER_WORKING_MS = 4
_BACKGROUND = object()

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")


class SolverPool:
    def __init__(self, throttle: Throttle) -> None:
        self._throttle = throttle
        self._pool: ProcessPoolExecutor | None = None
        # One at a time for each caller, so that another always finds a process free.
        self._turns = Turns(_PROCESSES, each=1)

    def check(self, who: object) -> None:
        """Refuses now what `run` would refuse, before anything is done to prepare it."""
        self._throttle.check(Limits.SOLVING, who)
        if self._turns.requests_of(who) >= MOST_WAITING:
            message = f"You have {MOST_WAITING} requests waiting for the solver. Try again in 2 s."
            raise Refused(RefusalCode.RATE_LIMITED, message, 2 * SECOND)

    async def run(self, who: object, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """`who` is charged for the time that the work takes."""
        async with self._turn(who):
            return await self._run_charged(who, partial(work, *args, **kwargs))

    async def run_on(
        self, who: object, load: Callable[[], Awaitable[S]], work: Callable[[S], T]
    ) -> T:
        """Loads what `work` needs only once it has its turn and its allowance."""
        async with self._turn(who):
            return await self._run_charged(who, partial(work, await load()))

    async def run_in_background(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For short work that nobody waits or pays for. All of it counts as one caller's."""
        async with self._turns.turn(_BACKGROUND):
            return await self._run(partial(work, *args, **kwargs))

    def charge(self, who: object, spent_ms: int) -> None:
        self._throttle.charge(Limits.SOLVING, who, spent_ms * _ALLOWANCE_PER_WORKING_MS)

    @asynccontextmanager
    async def _turn(self, who: object) -> AsyncGenerator[None]:
        self.check(who)
        async with self._turns.turn(who):
            self._throttle.take(Limits.SOLVING, who)
            yield

    def close(self) -> None:
        if self._pool is not None:
            # As a worker exits, multiprocessing closes the queue that would tell a busy process to
            # stop, and then waits for that process for ever. A main process does these in order.
            is_worker = multiprocessing.parent_process() is not None
            self._pool.shutdown(wait=is_worker, cancel_futures=True)
        self._pool = None

    async def _run_charged(self, who: object, job: Callable[[], T]) -> T:
        started = time.monotonic()
        try:
            return await self._run(job)
        finally:
            self.charge(who, int((time.monotonic() - started) * SECOND))

    async def _run(self, job: Callable[[], T]) -> T:
        _leave_a_deleted_folder()
        pool = self._pool = self._pool or ProcessPoolExecutor(
            _PROCESSES, multiprocessing.get_context("spawn"), initializer=set_up_process
        )
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job)
        except BrokenProcessPool as error:
            if self._pool is pool:
                self.close()
            message = "The solver was interrupted. Try again."
            raise Refused(RefusalCode.UNAVAILABLE, message) from error


def _leave_a_deleted_folder() -> None:
    """No process can be spawned from one, and a host may delete the clone that they started in."""
    try:
        Path.cwd()
    except FileNotFoundError:
        os.chdir("/")
