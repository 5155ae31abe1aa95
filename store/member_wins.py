"""One member's ranked wins, across the days."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple
from uuid import UUID

from asyncpg import Record

from ..engine.kinds import Size
from .best_times import COARSEST_SCALE, WIN_COLUMNS, Entry, entry_of
from .database import Connection

# Follows a list of wins that is called `wins`.
_RANKED = f"""
    SELECT {WIN_COLUMNS}, day, size, (SELECT name FROM members WHERE player_id = $1),
        wins_ahead(day, size, false, elapsed_ms, moves, 0) + 1 AS rank, (
            SELECT sum(counts.wins) FROM win_counts AS counts
            WHERE counts.day = wins.day AND counts.size = wins.size AND scale = {COARSEST_SCALE}
        ) AS out_of
"""


@dataclass(frozen=True, slots=True)
class DatedWin:
    day: date
    size: Size
    entry: Entry
    out_of: int


class SizeWins(NamedTuple):
    wins: int
    best: DatedWin


async def newest(
    connection: Connection, player_id: UUID, limit: int, before: tuple[date, int] | None
) -> list[DatedWin]:
    """`before` is a win's day and id."""
    rows = await connection.fetch(
        f"""
        {_RANKED} FROM (
            SELECT {WIN_COLUMNS}, day, size FROM best_times
            WHERE player_id = $1 AND withheld IS NULL AND day <= $2 AND (day, id) < ($2, $3)
            ORDER BY day DESC, id DESC LIMIT $4
        ) AS wins
        ORDER BY day DESC, id DESC
        """,
        player_id,
        *(before or (date.max, 0)),
        limit,
    )
    return [_dated(row) for row in rows]


async def by_size(connection: Connection, player_id: UUID) -> list[SizeWins]:
    """It reads each of their wins, which come to three a day at most."""
    rows = await connection.fetch(
        f"""
        {_RANKED}, of_size FROM (
            SELECT DISTINCT ON (size)
                {WIN_COLUMNS}, day, size, count(*) OVER (PARTITION BY size) AS of_size
            FROM best_times WHERE player_id = $1 AND withheld IS NULL
            ORDER BY size, elapsed_ms, moves, id
        ) AS wins
        """,
        player_id,
    )
    found = {row["size"]: SizeWins(row["of_size"], _dated(row)) for row in rows}
    return [found[size] for size in Size if size in found]


def _dated(row: Record) -> DatedWin:
    return DatedWin(row["day"], Size(row["size"]), entry_of(row), row["out_of"])
