"""Telling whether a connection keeps one session of PostgreSQL's to itself.

LISTEN, a span's lock and prepared statements all belong to a session. A pooler in transaction or
statement mode passes sessions from client to client, so that each fails some of the time.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress

import asyncpg

from .errors import DatabaseUnavailable
from .pool import Connection

_ROUNDS = 8
_FIRST_PATIENCE_SECONDS = 10
_PATIENCE_SECONDS = 2


async def require_own_session(
    connection: Connection, connect: Callable[[], Awaitable[Connection]]
) -> None:
    """Neither this connection nor the one from `connect` may cache its statements."""
    try:
        first = await _session_of(connection, _FIRST_PATIENCE_SECONDS)
    except TimeoutError:
        raise DatabaseUnavailable(
            "Cannot use the database: it accepted a connection, but does not answer. "
            "If a pooler is in front of it, raise its pool size, or lower SUREFOOT_POOL_SIZE."
        ) from None
    if first == connection.get_server_pid():  # a pooler greets its clients with a made-up id
        return
    # A busy pooler, or one that rotates its sessions, gives this client another. An idle one
    # always gives it the same, but gives that to a second client too.
    ours, theirs = {first}, set[int]()
    # One in session mode may have no session left for a second client, and keep it waiting.
    with suppress(OSError, asyncpg.PostgresError):
        other = await connect()
        try:
            for _ in range(_ROUNDS):
                ours.add(await _session_of(connection))
                theirs.add(await _session_of(other, _PATIENCE_SECONDS))
        finally:
            other.terminate()
    ours.update([await _session_of(connection) for _ in range(_ROUNDS)])
    if len(ours) > 1 or len(theirs) > 1 or ours & theirs:
        raise DatabaseUnavailable(
            "Cannot use the database: a pooler in transaction or statement mode is in front of it, "
            "and Surefoot needs LISTEN and session locks. Connect to PostgreSQL directly, "
            "or set pool_mode = session in PgBouncer."
        )


async def _session_of(connection: Connection, seconds: float | None = None) -> int:
    return await connection.fetchval("SELECT pg_backend_pid()", timeout=seconds)
