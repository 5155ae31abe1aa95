"""Deleting all that a player has stored, in steps too small to hold up anyone's play."""

import asyncio
from contextvars import Context
from uuid import UUID

import structlog

from ..store import players
from ..store.database import Database
from ..store.errors import DatabaseUnavailable

_REST_SECONDS = 0.02
_PATIENCE_SECONDS = 2

log = structlog.get_logger()


class Eraser:
    """It needs no stopping: its tasks end when the database is closed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # However many are being erased, they use one connection.
        self._turn = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()

    async def erase(self, player_id: UUID) -> None:
        """Each step commits. Whoever finds the rest can go on, even beside another."""
        while True:
            async with self._turn:
                async with self._database.transaction() as connection:
                    await players.lock(connection, player_id)
                    if not await players.delete_some_history(connection, player_id):
                        await players.delete(connection, player_id)
                        return
                await asyncio.sleep(_REST_SECONDS)

    async def begin(self, player_id: UUID) -> None:
        """Waits for a short history. A long one goes on in the background."""
        erasing = self._erase_or_leave_to_pruning(player_id)
        task = asyncio.create_task(erasing, name="erasing", context=Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        await asyncio.wait([task], timeout=_PATIENCE_SECONDS)

    async def _erase_or_leave_to_pruning(self, player_id: UUID) -> None:
        try:
            await self.erase(player_id)
        except DatabaseUnavailable:
            log.warning("a deleted account's games are left to the next pruning")
        except Exception:
            log.exception("erasing failed")
