"""Deletes what nobody can come back for."""

from ..auth.erasing import Eraser
from ..auth.sessions import SESSION_LIFE
from ..store import match_name_attempts, matches, name_attempts, players, sessions, spans, throttles
from ..store.clock import DAY, day_of
from ..store.database import Database

_SPANS_KEPT = 7 * DAY
_CLOSED_MATCHES_KEPT = 90 * DAY


async def prune(database: Database, now: int) -> None:
    """A guest has no way back once their session has expired, so their games go with it.

    What is left of a deleted account is such a guest.
    """
    async with database.connection() as connection:
        await sessions.prune(connection, now)
        await throttles.prune(connection, now)
        await spans.prune(connection, before=now - _SPANS_KEPT)
        await name_attempts.prune(connection, day_of(now))
        await match_name_attempts.prune(connection, now)
        await matches.prune(connection, closed_before=now - _CLOSED_MATCHES_KEPT)
        guests = await players.guests_without_session(connection, now - SESSION_LIFE)
    eraser = Eraser(database)
    for guest in guests:
        await eraser.erase(guest)
