"""What decides whether a shared board is sealed, and who has finished it."""

from uuid import UUID

from .database import Connection
from .stored_game import DailyBoard, SharedBoard

SHOWED_MINES = "ended_at IS NOT NULL AND status <> 'CUT_SHORT'"


async def is_match_in_play(connection: Connection, match_id: UUID, now: int) -> bool:
    """Whether it can still be dealt, or an attempt at it is live."""
    query = """
        SELECT EXISTS (
            SELECT FROM matches WHERE id = $1 AND closes_at > $2 AND NOT cut_off
        ) OR EXISTS (
            SELECT FROM match_entries AS entries JOIN games ON games.id = entries.game_id
            WHERE entries.match_id = $1 AND ended_at IS NULL AND least(idle_at, absent_at) > $2
        )
    """
    return await connection.fetchval(query, match_id, now)


async def finished_attempt(
    connection: Connection, player_id: UUID, board: SharedBoard
) -> UUID | None:
    """The id of the player's own attempt, if that has ended with the mines shown."""
    if isinstance(board, DailyBoard):
        query = f"""
            SELECT id FROM games WHERE player_id = $1 AND day = $2 AND size = $3 AND {SHOWED_MINES}
        """
        return await connection.fetchval(query, player_id, *board)
    query = f"""
        SELECT games.id FROM match_entries AS entries JOIN games ON games.id = entries.game_id
        WHERE entries.player_id = $1 AND entries.match_id = $2 AND {SHOWED_MINES}
    """
    return await connection.fetchval(query, player_id, board)


async def has_finished(connection: Connection, player_id: UUID, board: SharedBoard) -> bool:
    return await finished_attempt(connection, player_id, board) is not None
