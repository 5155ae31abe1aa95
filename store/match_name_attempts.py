"""The attempts at matches that were dealt under a name which its member has since left."""

from uuid import UUID

from .database import Connection

# Salted with the match, so that a name cannot be read, nor followed from one to the next.
_HASH = "sha256(uuid_send(match_id) || convert_to($2, 'UTF8'))"


async def leave(connection: Connection, player_id: UUID, folded_name: str) -> None:
    """Notes the player's attempts. Those at matches that have closed go at the next pruning."""
    query = f"""
        INSERT INTO match_name_attempts (match_id, name_hash, spent)
        SELECT match_id, {_HASH}, (SELECT status <> 'CUT_SHORT' FROM games WHERE id = game_id)
        FROM match_entries JOIN matches ON matches.id = match_id
        WHERE player_id = $1 AND NOT cut_off AND EXISTS (SELECT FROM games WHERE id = game_id)
        ON CONFLICT (match_id, name_hash) DO UPDATE
            SET spent = match_name_attempts.spent OR excluded.spent
    """
    await connection.execute(query, player_id, folded_name)


async def is_spent(connection: Connection, match_id: UUID, folded_name: str) -> bool | None:
    """None if nothing was dealt under the name."""
    query = f"SELECT spent FROM match_name_attempts WHERE match_id = $1 AND name_hash = {_HASH}"
    return await connection.fetchval(query, match_id, folded_name)


async def prune(connection: Connection, now: int) -> None:
    query = """
        DELETE FROM match_name_attempts USING matches WHERE id = match_id AND closes_at <= $1
    """
    await connection.execute(query, now)
