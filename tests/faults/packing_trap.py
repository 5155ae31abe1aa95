"""Stops the servers' packing in the middle of its statement, so that a fault can strike there."""

from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import asyncpg

from tests.support.process import eventually

_CAUGHT = """
    SELECT count(DISTINCT pid) FROM pg_locks
    WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))
"""


@dataclass(frozen=True)
class Trap:
    _connection: asyncpg.Connection

    async def catches(self, packers: int) -> None:
        """A packer takes its games off the queue, and then waits to delete one of their clicks."""

        async def are_caught() -> bool:
            await self._connection.execute("SELECT FROM clicks FOR KEY SHARE SKIP LOCKED")
            return await self._connection.fetchval(_CAUGHT) >= packers

        await eventually(are_caught)


@asynccontextmanager
async def packing_trap(database_url: str) -> AsyncGenerator[Trap]:
    """It holds up no move. PostgreSQL may die while it is set."""
    connection = await asyncpg.connect(database_url)
    try:
        await connection.execute("BEGIN")
        yield Trap(connection)
    finally:
        connection.terminate()
