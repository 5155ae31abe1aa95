"""Hearing from a player, which puts off the deadline of their absence.

A contact that comes after a game's deadline does not count.
"""

from uuid import UUID

from .database import Connection
from .stored_game import COLUMNS, StoredGame


async def store_one(
    connection: Connection, game_id: UUID, player_id: UUID, at: int, absent_at: int, span: int
) -> StoredGame | None:
    """The game, if it is this player's and they were in time."""
    row = await connection.fetchrow(
        f"""
        UPDATE games SET
            absent_at = greatest(absent_at, $4),
            heard_by = CASE WHEN $4 >= absent_at THEN $5 ELSE heard_by END
        WHERE id = $1 AND player_id = $2 AND ended_at IS NULL AND least(idle_at, absent_at) > $3
        RETURNING {COLUMNS}
        """,
        game_id,
        player_id,
        at,
        absent_at,
        span,
    )
    return None if row is None else StoredGame.from_row(row)


async def store_many(
    connection: Connection, heard_at: dict[UUID, int], absence_ms: int, spans: list[int]
) -> None:
    """Skips a game that is being written: its writer brings a contact or an ending."""
    await connection.execute(
        """
        WITH due AS (
            SELECT id, heard.absent_at, span
            FROM unnest($1::uuid[], $2::timestamptz[], $3::timestamptz[], $4::integer[])
                AS heard (id, at, absent_at, span)
            JOIN games USING (id)
            WHERE least(idle_at, games.absent_at) > heard.at AND heard.absent_at > games.absent_at
              AND status IN ('READY', 'PLAYING')
            FOR NO KEY UPDATE OF games SKIP LOCKED
        )
        UPDATE games SET absent_at = due.absent_at, heard_by = span
        FROM due WHERE games.id = due.id
        """,
        list(heard_at),
        list(heard_at.values()),
        [at + absence_ms for at in heard_at.values()],
        spans,
    )
