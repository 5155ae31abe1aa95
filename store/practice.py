"""Finding a player's practice on a past day's board."""

from uuid import UUID

from .database import Connection
from .seals import SHOWED_MINES
from .stored_game import DailyBoard

# `games` has no index for it, so only so many of a player's last games are looked at.
RECENT_GAMES = 200


async def latest_on(connection: Connection, player_id: UUID, board: DailyBoard) -> UUID | None:
    """The id of the last that began at the board's opening, and ended with the mines shown."""
    query = f"""
        SELECT id FROM (
            SELECT id, serial, sealed_day, size, opening, status, ended_at FROM games
            WHERE player_id = $1 ORDER BY serial DESC LIMIT $4
        ) AS recent
        WHERE sealed_day = $2 AND size = $3 AND opening IS NULL AND {SHOWED_MINES}
        ORDER BY serial DESC LIMIT 1
    """
    return await connection.fetchval(query, player_id, *board, RECENT_GAMES)
