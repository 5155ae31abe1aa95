"""Each player's running totals, for each size, mode and grade.

STANDARD's are in `records`, which 1.0.0 reads and writes too, and the rest in `graded_records`.
"""

from dataclasses import dataclass
from uuid import UUID

from ..engine.kinds import Grade, Mode, Size
from .database import Connection

# Stored for a board that has no size.
CUSTOM = "CUSTOM"

_ADD = """
    INSERT INTO {table} AS line (played, solved, best_ms, {key}) VALUES ($1, $2, $3, {values})
    ON CONFLICT ({key}) DO UPDATE SET
        played = line.played + excluded.played,
        solved = line.solved + excluded.solved,
        best_ms = least(line.best_ms, excluded.best_ms)
"""
_ADD_STANDARD = _ADD.format(table="records", key="player_id, size, mode", values="$4, $5, $6")
_ADD_GRADED = _ADD.format(
    table="graded_records", key="player_id, size, mode, grade", values="$4, $5, $6, $7"
)


@dataclass(frozen=True, slots=True)
class Totals:
    size: Size | None
    mode: Mode
    played: int
    solved: int
    best_ms: int | None
    grade: Grade = Grade.STANDARD


async def add(connection: Connection, player_id: UUID, totals: Totals) -> None:
    figures = totals.played, totals.solved, totals.best_ms
    line = player_id, totals.size or CUSTOM, totals.mode
    if totals.grade is Grade.STANDARD:
        await connection.execute(_ADD_STANDARD, *figures, *line)
    else:
        await connection.execute(_ADD_GRADED, *figures, *line, totals.grade)


async def of_player(connection: Connection, player_id: UUID) -> list[Totals]:
    query = """
        SELECT size, mode, $2::text AS grade, played, solved, best_ms
        FROM records WHERE player_id = $1
        UNION ALL
        SELECT size, mode, grade, played, solved, best_ms FROM graded_records WHERE player_id = $1
        ORDER BY size, mode, grade
    """
    rows = await connection.fetch(query, player_id, Grade.STANDARD)
    return [
        Totals(None if size == CUSTOM else Size(size), Mode(mode), played, solved, ms, Grade(grade))
        for size, mode, grade, played, solved, ms in rows
    ]
