"""Lends connections to PostgreSQL, first come first served.

asyncpg's own pool lets a newcomer overtake those who wait, so that in a rush a few wait until they
are refused. It also spends a task and two timers on every loan.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import TYPE_CHECKING, TypeAlias

import asyncpg

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.Connection[asyncpg.Record]
else:
    Connection = asyncpg.Connection

_IDLE_SECONDS = 300


class Pool:
    def __init__(
        self,
        connect: Callable[[], Awaitable[Connection]],
        size: int,
        now: Callable[[], float] = monotonic,
    ) -> None:
        self._connect = connect
        self._now = now
        self._turns = asyncio.Semaphore(size)
        self._lent: set[Connection] = set()
        # With the time since when. The latest is lent first, so that spare ones grow old.
        self._idle = deque[tuple[Connection, float]]()
        self._is_closed = False

    async def acquire(self, *, timeout: float) -> Connection:  # noqa: ASYNC109 - as asyncpg's
        if not self._turns.locked() and (connection := self._take_idle()):
            await self._turns.acquire()
        else:
            async with asyncio.timeout(timeout):
                connection = await self._wait_for_one()
        self._lent.add(connection)
        return connection

    async def release(self, connection: Connection) -> None:
        self._lent.remove(connection)
        if connection.is_closed() or connection.is_in_transaction():
            connection.terminate()
        else:
            self._idle.append((connection, self._now()))
        self._turns.release()

    def terminate(self) -> None:
        self._is_closed = True
        for connection in [*self._lent, *(connection for connection, _ in self._idle)]:
            connection.terminate()

    async def _wait_for_one(self) -> Connection:
        await self._turns.acquire()
        try:
            connection = self._take_idle() or await self._connect()
            if self._is_closed:
                connection.terminate()
                raise asyncpg.InterfaceError("The pool is closed.")
        except BaseException:
            self._turns.release()
            raise
        return connection

    def _take_idle(self) -> Connection | None:
        stale = self._now() - _IDLE_SECONDS
        while self._idle and self._idle[0][1] <= stale:
            self._idle.popleft()[0].terminate()
        while self._idle:
            connection, _ = self._idle.pop()
            if not connection.is_closed():
                return connection
        return None
