"""Pages of a player's games."""

from dataclasses import dataclass
from uuid import UUID

from ..engine.kinds import Mode, Size, Status
from ..engine.modes import mode_after
from ..engine.scoring import is_solved
from .database import Connection
from .stored_game import COLUMNS, StoredGame


@dataclass(frozen=True, slots=True)
class HistoryFilter:
    size: Size | None = None
    mode: Mode | None = None
    won_only: bool = False
    # Off, it leaves out live and unplayed games, and those that ended before their first open.
    everything: bool = False


async def history(
    connection: Connection, player_id: UUID, only: HistoryFilter, limit: int, before: int | None
) -> list[tuple[int, StoredGame]]:
    """A player's games, newest first, each with the serial number to page on from."""
    # What a hint does is the engine's to say, so it lists what matches without one and with one.
    modes = [[m for m in Mode if mode_after(m, hinted) is only.mode] for hinted in (False, True)]
    solved = [[s for s in Status if is_solved(s, hinted)] for hinted in (False, True)]
    rows = await connection.fetch(
        f"""
        SELECT serial, {COLUMNS} FROM games
        WHERE player_id = $1 AND serial < coalesce($2, 9223372036854775807)
          AND ($3::text IS NULL OR size = $3)
          AND ($4 OR CASE WHEN hinted THEN dealt_mode = ANY($9) ELSE dealt_mode = ANY($8) END)
          AND (NOT $5 OR CASE WHEN hinted THEN status = ANY($11) ELSE status = ANY($10) END)
          AND ($6 OR (started_at IS NOT NULL AND ended_at IS NOT NULL AND NOT unplayed))
        ORDER BY serial DESC LIMIT $7
        """,
        player_id,
        before,
        only.size,
        only.mode is None,
        only.won_only,
        only.everything,
        limit,
        *modes,
        *solved,
    )
    return [(row["serial"], StoredGame.from_row(row)) for row in rows]
