"""Deletes what nobody can come back for."""

from ..auth.sessions import SESSION_LIFE
from ..store import players, sessions, spans, throttles
from ..store.clock import DAY
from ..store.database import Database

_SPANS_KEPT = 7 * DAY


async def prune(database: Database, now: int) -> None:
    """A guest has no way back once their session has expired, so their games go with it."""
    async with database.connection() as connection:
        await sessions.prune(connection, now)
        await throttles.prune(connection, now)
        await spans.prune(connection, before=now - _SPANS_KEPT)
        for guest in await players.guests_without_session(connection, now - SESSION_LIFE):
            await players.delete(connection, guest)
