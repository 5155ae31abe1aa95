"""Which game each of a player's deal keys was answered with."""

from uuid import UUID

from .database import Connection, run_patiently


async def find(connection: Connection, player_id: UUID, key: bytes) -> tuple[str, UUID] | None:
    """What was asked for, and the game."""
    row = await connection.fetchrow(
        "SELECT request, game_id FROM deal_keys WHERE player_id = $1 AND key = $2", player_id, key
    )
    return None if row is None else (row["request"], row["game_id"])


async def insert(
    connection: Connection, player_id: UUID, key: bytes, request: str, game_id: UUID
) -> None:
    query = "INSERT INTO deal_keys (player_id, key, request, game_id) VALUES ($1, $2, $3, $4)"
    await connection.execute(query, player_id, key, request, game_id)


async def copy(connection: Connection, from_player: UUID, to_player: UUID) -> None:
    """A key that both have used keeps the meaning that it has for `to_player`."""
    query = """
        INSERT INTO deal_keys (player_id, key, request, game_id)
        SELECT $2, key, request, game_id FROM deal_keys WHERE player_id = $1
        ON CONFLICT DO NOTHING
    """
    await run_patiently(connection, query, from_player, to_player)
