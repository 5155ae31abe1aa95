"""Lends connections to PostgreSQL, first come first served.

A borrower waits for as long as the queue moves. The pool grows by one connection at a time, and
makes do with those it has if the database allows no more.

asyncpg's own pool lets a newcomer overtake those who wait, so that in a rush a few wait until they
are refused. It also spends a task and two timers on every loan.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from time import monotonic
from typing import TYPE_CHECKING, TypeAlias

import asyncpg

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.Connection[asyncpg.Record]
else:
    Connection = asyncpg.Connection

_IDLE_SECONDS = 300
_PAUSE_IN_GROWTH_SECONDS = 0.5
# PostgreSQL frees the place of a connection that was dropped, or refused, a moment afterwards.
_PAUSES_FOR_A_PLACE_SECONDS = (0.05, 0.1, 0.2)
# With only one, a long statement would hold up every move.
_KEPT_WITHOUT_ROOM = 2
_CLOSED = "The pool is closed."


@dataclass(slots=True)
class _Borrower:
    turn: asyncio.Future[Connection]
    since: float
    timeout: float
    timer: asyncio.TimerHandle | None = None


class Pool:
    def __init__(
        self,
        connect: Callable[[], Awaitable[Connection]],
        size: int,
        now: Callable[[], float] = monotonic,
        leaves_room: Callable[[Connection], Awaitable[bool]] | None = None,
    ) -> None:
        """`leaves_room` is asked of a new connection, which is closed again if it does not."""
        self._connect = connect
        self._size = size
        self._now = now
        self._leaves_room = leaves_room
        self._lent: set[Connection] = set()
        # With the time since when. The latest is lent first, so that spare ones grow old.
        self._idle = deque[tuple[Connection, float]]()
        # While anyone is in it, no connection is idle.
        self._queue = deque[_Borrower]()
        self._progress_at = self._may_grow_at = now()
        self._growing: asyncio.Task[None] | None = None
        self._obstacle = ""  # why the last try to grow failed
        self._is_closed = False

    async def acquire(self, *, timeout: float) -> Connection:  # noqa: ASYNC109 - as asyncpg's
        """Raises TimeoutError once it has waited that long with no loan coming back healthy."""
        return self._lend_idle() or await self._wait(timeout, self._queue.append)

    async def release(self, connection: Connection) -> None:
        self._lent.remove(connection)
        if connection.is_closed() or connection.is_in_transaction():
            connection.terminate()
            self._start_growing()
        else:
            self._progress_at = now = self._now()
            self._pass_on(connection, now)

    async def open_outside(self, *, timeout: float) -> Connection:  # noqa: ASYNC109
        """One for the caller to keep. To make room, the pool gives up any but its last."""
        pauses = list(_PAUSES_FOR_A_PLACE_SECONDS)
        while True:
            try:
                return await self._connect()
            except asyncpg.TooManyConnectionsError:
                if await self._give_one_up(timeout):
                    continue
                if not pauses:
                    raise
                await asyncio.sleep(pauses.pop(0))

    def terminate(self) -> None:
        self._is_closed = True
        if self._growing:
            self._growing.cancel()
        while turn := self._next_turn():
            turn.set_exception(asyncpg.InterfaceError(_CLOSED))
        for connection in self._connections():
            connection.terminate()

    def _lend_idle(self) -> Connection | None:
        stale = self._now() - _IDLE_SECONDS
        while self._idle and self._idle[0][1] <= stale:
            self._idle.popleft()[0].terminate()
        while self._idle:
            connection, _ = self._idle.pop()
            if not connection.is_closed():
                self._lent.add(connection)
                return connection
        return None

    def _pass_on(self, connection: Connection, now: float) -> None:
        if self._queue and (turn := self._next_turn()):
            self._lent.add(connection)
            turn.set_result(connection)
        else:
            self._idle.append((connection, now))

    def _next_turn(self) -> asyncio.Future[Connection] | None:
        return self._queue.popleft().turn if self._anyone_waits() else None

    def _anyone_waits(self) -> bool:
        while self._queue and self._queue[0].turn.done():
            self._queue.popleft()
        return bool(self._queue)

    async def _wait(self, seconds: float, join: Callable[[_Borrower], None]) -> Connection:
        if self._is_closed:
            raise asyncpg.InterfaceError(_CLOSED)
        turn: asyncio.Future[Connection] = asyncio.get_running_loop().create_future()
        borrower = _Borrower(turn, self._now(), seconds)
        join(borrower)
        self._give_up_if_stuck(borrower)
        self._start_growing()
        try:
            return await turn
        except asyncio.CancelledError:
            if not turn.cancelled() and turn.exception() is None:  # served as it was leaving
                await self.release(turn.result())
            raise
        finally:
            if borrower.timer:
                borrower.timer.cancel()

    def _give_up_if_stuck(self, borrower: _Borrower) -> None:
        left = max(borrower.since, self._progress_at) + borrower.timeout - self._now()
        if left > 0:
            loop = asyncio.get_running_loop()
            borrower.timer = loop.call_later(left, self._give_up_if_stuck, borrower)
        elif not borrower.turn.done():
            borrower.turn.set_exception(TimeoutError(self._obstacle or "no connection came free"))

    def _should_grow(self) -> bool:
        return self._anyone_waits() and len(self._lent) < self._size

    def _start_growing(self) -> None:
        if self._growing is None and self._should_grow():
            self._growing = asyncio.create_task(self._grow(), name="growing the pool")

    async def _grow(self) -> None:
        try:
            while self._should_grow():
                if (pause := self._may_grow_at - self._now()) > 0:
                    await asyncio.sleep(pause)
                    continue
                try:
                    await self._add_one()
                except Exception as error:
                    self._failed_to_add(error)
        finally:
            self._growing = None

    async def _add_one(self) -> None:
        connection = await self._connect()
        self._obstacle = ""
        try:
            is_needed = self._count() < _KEPT_WITHOUT_ROOM
            if is_needed or self._leaves_room is None or await self._leaves_room(connection):
                self._pass_on(connection, self._now())
            else:
                self._pause_growth()
                await connection.close()
        except BaseException:
            connection.terminate()
            raise

    def _failed_to_add(self, error: Exception) -> None:
        """It is an outage unless the database is merely full, or other connections still work."""
        if isinstance(error, asyncpg.TooManyConnectionsError) or self._count():
            self._obstacle = str(error)
            self._pause_growth()
        elif turn := self._next_turn():
            turn.set_exception(error)

    def _pause_growth(self) -> None:
        self._may_grow_at = self._now() + _PAUSE_IN_GROWTH_SECONDS

    async def _give_one_up(self, seconds: float) -> bool:
        self._pause_growth()
        if self._count() <= 1:
            return False
        connection = self._lend_idle() or await self._wait(seconds, self._queue.appendleft)
        try:
            if self._count() <= 1:
                return False
            self._pause_growth()
            await connection.close()  # which returns once PostgreSQL has freed its place
            return True
        finally:
            await self.release(connection)

    def _count(self) -> int:
        return sum(not connection.is_closed() for connection in self._connections())

    def _connections(self) -> list[Connection]:
        return [*self._lent, *(connection for connection, _ in self._idle)]
