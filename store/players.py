"""Players, guests and members alike. Deleting one deletes everything of theirs."""

from uuid import UUID, uuid4

from .database import Connection, run_patiently


async def create(connection: Connection, now: int) -> UUID:
    player_id = uuid4()
    await connection.execute("INSERT INTO players (id, created_at) VALUES ($1, $2)", player_id, now)
    return player_id


async def lock(connection: Connection, player_id: UUID) -> bool:
    """Makes the player's transactions take turns. False if the player is gone."""
    query = "SELECT true FROM players WHERE id = $1 FOR NO KEY UPDATE"
    return bool(await connection.fetchval(query, player_id))


async def delete(connection: Connection, player_id: UUID) -> None:
    # A keen player has millions of clicks.
    await run_patiently(connection, "DELETE FROM players WHERE id = $1", player_id)


async def make_due_for_pruning(connection: Connection, player_id: UUID) -> None:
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
