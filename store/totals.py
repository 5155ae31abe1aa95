"""Each player's running totals, for each size and mode."""

from dataclasses import dataclass
from uuid import UUID

from ..engine.kinds import Mode, Size
from .database import Connection

_CUSTOM = "CUSTOM"


@dataclass(frozen=True, slots=True)
class Totals:
    size: Size | None
    mode: Mode
    played: int
    solved: int
    best_ms: int | None


async def add(connection: Connection, player_id: UUID, totals: Totals) -> None:
    await connection.execute(
        """
        INSERT INTO records (player_id, size, mode, played, solved, best_ms)
        VALUES ($1, $2, $3, $4, $5, $6)
        ON CONFLICT (player_id, size, mode) DO UPDATE SET
            played = records.played + excluded.played,
            solved = records.solved + excluded.solved,
            best_ms = least(records.best_ms, excluded.best_ms)
        """,
        player_id,
        totals.size or _CUSTOM,
        totals.mode,
        totals.played,
        totals.solved,
        totals.best_ms,
    )


async def of_player(connection: Connection, player_id: UUID) -> list[Totals]:
    query = """
        SELECT size, mode, played, solved, best_ms FROM records
        WHERE player_id = $1 ORDER BY size, mode
    """
    rows = await connection.fetch(query, player_id)
    return [
        Totals(None if size == _CUSTOM else Size(size), Mode(mode), played, solved, best_ms)
        for size, mode, played, solved, best_ms in rows
    ]
