"""Whether this process can store moves. While it cannot, it vouches for no contact.

A heartbeat does not show that: it rewrites one row in place, which works on a full disk. Nor does
every failed move, since a caller may have made it wait. So a failure in doubt leads to a rehearsal.
"""

import asyncio
from contextlib import suppress
from uuid import UUID

import structlog

from ...store import game_rows
from ...store.clock import Clock
from ...store.database import Database, reporting_outages
from ...store.errors import DatabaseUnavailable
from ...store.rehearsal import is_storage_fault, rehearse_a_move
from ..visit import Visit
from .heartbeat import Heartbeat

_RETRY_SECONDS = 0.25
# So that failures which callers bring about cost at most one rehearsal in this time.
_REST_SECONDS = 2
_CANNOT_STORE = "The server cannot store moves just now. Try again in a moment."

log = structlog.get_logger()


class Storage:
    def __init__(self, database: Database, clock: Clock, heartbeat: Heartbeat) -> None:
        self._database = database
        self._clock = clock
        self._heartbeat = heartbeat
        self._in_doubt = database.had_outage
        self.is_failing = False

    def doubt(self) -> None:
        """After a failure that is no outage, and may still be the database's."""
        self._in_doubt.set()

    async def move_failed(self, visit: Visit, game_id: UUID, error: Exception) -> None:
        """Raises DatabaseUnavailable in the error's place if the database is plainly to blame."""
        self.doubt()
        if not is_storage_fault(_cause(error)):
            return
        self._fail(error)
        # Rehearsals may pass while this move goes on failing, as when one page is damaged.
        with suppress(Exception):
            async with self._database.connection() as connection:
                await game_rows.mark_unstored(connection, game_id, visit.player_id, visit.at)
        raise DatabaseUnavailable(_CANNOT_STORE) from _cause(error)

    async def check_when_in_doubt(self) -> None:
        await self._in_doubt.wait()
        await self.check()
        await asyncio.sleep(_RETRY_SECONDS if self.is_failing else _REST_SECONDS)

    async def check(self) -> None:
        self._in_doubt.clear()
        try:
            await self._rehearse()
        except Exception as error:
            self._fail(error)
        else:
            self._recover()

    async def _rehearse(self) -> None:
        """Outside the pool if it can, since callers may be holding up all that the pool has."""
        try:
            own = await self._database.own_connection()
        except Exception:
            async with self._database.connection() as lent:
                return await rehearse_a_move(lent, self._clock.now())
        try:
            with reporting_outages():
                await rehearse_a_move(own, self._clock.now())
        finally:
            own.terminate()

    def _fail(self, error: Exception) -> None:
        self.doubt()
        if not self.is_failing:
            self.is_failing = True
            self._heartbeat.stop_vouching()
            log.warning("moves cannot be stored", reason=repr(_cause(error)))

    def _recover(self) -> None:
        if self.is_failing:
            self.is_failing = False
            self._heartbeat.vouch_again()
            log.info("moves can be stored again")


def _cause(error: Exception) -> BaseException | None:
    return error.__cause__ if isinstance(error, DatabaseUnavailable) else error
