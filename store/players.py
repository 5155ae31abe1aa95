"""Players, guests and members alike. Deleting one deletes everything of theirs."""

from datetime import date
from uuid import UUID, uuid4

from .database import Connection, run_patiently

_ROWS_AT_ONCE = 5000
_GAMES_AT_ONCE = 200
# `make_due_for_pruning` sets that date.
_IS_STAYING = "SELECT created_at <> 'epoch' FROM players WHERE id = $1"


async def create(connection: Connection, now: int) -> UUID:
    player_id = uuid4()
    await connection.execute("INSERT INTO players (id, created_at) VALUES ($1, $2)", player_id, now)
    return player_id


async def lock(connection: Connection, player_id: UUID) -> bool:
    """Makes the player's transactions take turns. False if they are gone, or are being erased."""
    return bool(await connection.fetchval(f"{_IS_STAYING} FOR NO KEY UPDATE", player_id))


async def is_being_erased(connection: Connection, player_id: UUID) -> bool:
    return not await connection.fetchval(_IS_STAYING, player_id)


async def delete(connection: Connection, player_id: UUID) -> None:
    # A keen player has millions of clicks.
    await run_patiently(connection, "DELETE FROM players WHERE id = $1", player_id)


async def delete_some_history(connection: Connection, player_id: UUID) -> bool:
    """A bounded part of what grows with each game. False if none is left."""
    await connection.execute(
        """
        DELETE FROM games WHERE id = ANY(ARRAY(
            SELECT id FROM (
                SELECT id, sum(clicks) OVER (ORDER BY serial) - clicks AS clicks_before
                FROM games WHERE player_id = $1 ORDER BY serial LIMIT $2
            ) AS oldest
            WHERE clicks_before < $3
        ))
        """,
        player_id,
        _GAMES_AT_ONCE,
        _ROWS_AT_ONCE,
    )
    await connection.execute(
        """
        DELETE FROM deal_keys WHERE player_id = $1
           AND key = ANY(ARRAY(SELECT key FROM deal_keys WHERE player_id = $1 LIMIT $2))
        """,
        player_id,
        _ROWS_AT_ONCE,
    )
    return await connection.fetchval(
        """
        SELECT EXISTS (SELECT FROM games WHERE player_id = $1)
            OR EXISTS (SELECT FROM deal_keys WHERE player_id = $1)
        """,
        player_id,
    )


async def latest_daily_day(connection: Connection, player_id: UUID) -> date | None:
    query = "SELECT max(day) FROM games WHERE player_id = $1 AND day IS NOT NULL"
    return await connection.fetchval(query, player_id)


async def make_due_for_pruning(connection: Connection, player_id: UUID) -> None:
    """From now on the player is being erased. Every release knows them by this date."""
    await connection.execute("UPDATE players SET created_at = 'epoch' WHERE id = $1", player_id)


async def guests_without_session(connection: Connection, created_before: int) -> list[UUID]:
    rows = await run_patiently(
        connection,
        """
        SELECT id FROM players
        WHERE created_at < $1
          AND NOT EXISTS (SELECT FROM members WHERE player_id = players.id)
          AND NOT EXISTS (SELECT FROM sessions WHERE player_id = players.id)
        """,
        created_before,
    )
    return [row["id"] for row in rows]
