"""This process's proof that it was there, which tells ABSENT and IDLE from CUT_SHORT.

A *span* is a stretch of time in which this process was running and had its database. The process
shows that by holding a lock, and by writing the time to the span's row at every *beat*. A span
ends for good when the process dies, is paused, loses its database or cannot store moves, and a
process that lives on then begins another. Each contact with a player is stored with the span that
heard it.
"""

import asyncio
from contextlib import suppress

from ...store import spans
from ...store.clock import Clock
from ...store.database import TIMEOUT_SECONDS, Database, OwnConnection, reporting_outages
from ...store.errors import DatabaseUnavailable
from ..timeouts import Timeouts


class Heartbeat:
    def __init__(self, database: Database, clock: Clock, timeouts: Timeouts) -> None:
        self._database = database
        self._clock = clock
        self._timeouts = timeouts
        self._turn = asyncio.Lock()
        self._connection: OwnConnection | None = None
        self._span = spans.NONE
        self._vouches = True
        self._vouches_from = 0
        self._trusted_until = 0

    async def span(self, heard_at: int) -> int:
        """The span that vouches for a contact. None does if it came before the latest break."""
        if self._unbroken_connection() is None:
            await self.beat()
        return self._span if self._vouches and heard_at >= self._vouches_from else spans.NONE

    def stop_vouching(self) -> None:
        """For the contacts so far, and for those to come."""
        self._vouches = False
        self._end_span()

    def vouch_again(self) -> None:
        self._vouches, self._vouches_from = True, self._clock.now()

    async def beat(self) -> None:
        with reporting_outages():
            async with asyncio.timeout(TIMEOUT_SECONDS), self._turn:
                try:
                    await self._write()
                except BaseException:
                    self._end_span()
                    raise

    async def stop(self) -> None:
        """A last beat, so that no deadline before now is put down to the stop."""
        if self._unbroken_connection() is not None:
            with suppress(DatabaseUnavailable):
                await self.beat()
        self._end_span()

    async def _write(self) -> None:
        now = self._clock.now()
        trusted_until = now + self._timeouts.heartbeat_tolerance
        if connection := self._unbroken_connection():
            await spans.extend(connection, self._span, now, trusted_until)
        else:
            self._end_span()
            self._connection = await self._database.own_connection()
            self._span = await spans.begin(self._connection, now, trusted_until)
            # The request that finds the span broken arrives a moment before the next one begins.
            self._vouches_from = now - self._timeouts.heartbeat_period
        self._trusted_until = trusted_until

    def _unbroken_connection(self) -> OwnConnection | None:
        connection = self._connection
        if connection is None or connection.is_closed() or self._clock.now() > self._trusted_until:
            return None
        return connection

    def _end_span(self) -> None:
        if self._connection is not None:
            self._connection.terminate()
        self._connection, self._trusted_until = None, 0
