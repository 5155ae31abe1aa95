"""The evidence that a server process was there: its heartbeat, and a lock that dies with it."""

from .database import Connection, OwnConnection
from .migrate import migrations

# No span has this id, so it never lasts.
NONE = 0
_SPAN_LOCKS = 0x5F_00_02


async def begin(connection: OwnConnection, now: int, trusted_until: int) -> int:
    """The span lasts no longer than the connection."""
    span: int = await connection.fetchval(
        "INSERT INTO spans (beat_at, trusted_until, format) VALUES ($1, $2, $3) RETURNING id",
        now,
        trusted_until,
        max(migrations()),
    )
    await connection.execute("SELECT pg_advisory_lock($1, $2)", _SPAN_LOCKS, span)
    return span


async def extend(connection: OwnConnection, span: int, now: int, trusted_until: int) -> None:
    await connection.execute(
        "UPDATE spans SET beat_at = $2, trusted_until = $3 WHERE id = $1", span, now, trusted_until
    )


async def lasted(connection: Connection, span: int, until: int, now: int) -> bool:
    """Whether the span reached a past moment: it beat since then, or it is still going."""
    return bool(
        await connection.fetchval(
            """
            SELECT beat_at >= $3
                OR (trusted_until >= $4 AND NOT pg_try_advisory_xact_lock_shared($1, id))
            FROM spans WHERE id = $2
            """,
            _SPAN_LOCKS,
            span,
            until,
            now,
        )
    )


async def any_older_than(connection: Connection, format_number: int, since: int = 0) -> bool:
    """Whether a process that does not know this format holds a span, be it running or paused.

    One that has been silent from before `since` is taken for gone.
    """
    # Reading pg_locks is dear, and is not needed once the old spans have been pruned.
    return await connection.fetchval(
        """
        WITH older AS (SELECT id FROM spans WHERE format < $1 AND trusted_until >= $3)
        SELECT CASE WHEN EXISTS (SELECT FROM older) THEN EXISTS (
            SELECT FROM pg_locks JOIN older ON older.id::oid = objid
            WHERE locktype = 'advisory' AND classid = $2 AND mode = 'ExclusiveLock'
              AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
        ) ELSE false END
        """,
        format_number,
        _SPAN_LOCKS,
        since,
    )


async def prune(connection: Connection, before: int) -> None:
    await connection.execute(
        """
        DELETE FROM spans
        WHERE beat_at < $1 AND id NOT IN (SELECT heard_by FROM games WHERE ended_at IS NULL)
        """,
        before,
    )
