"""Each member's daily run, as it stood at the end of each day on which they played."""

from datetime import date
from uuid import UUID

from asyncpg import Record

from ..engine.kinds import Size
from ..engine.runs import RunDay
from .database import Connection

_COLUMNS = "day, solved_sizes, run, longest"


async def put(connection: Connection, player_id: UUID, entry: RunDay) -> None:
    await connection.execute(
        f"""
        INSERT INTO daily_runs (player_id, {_COLUMNS}) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (player_id, day) DO UPDATE SET solved_sizes = $3, run = $4, longest = $5
        """,
        player_id,
        entry.day,
        entry.solved_sizes,
        entry.run,
        entry.longest,
    )


async def latest(connection: Connection, player_id: UUID, up_to: date, limit: int) -> list[RunDay]:
    rows = await connection.fetch(
        f"""
        SELECT {_COLUMNS} FROM daily_runs
        WHERE player_id = $1 AND day <= $2 ORDER BY day DESC LIMIT $3
        """,
        player_id,
        up_to,
        limit,
    )
    return [_run_day(row) for row in rows]


async def solved_between(
    connection: Connection, player_id: UUID, first: date, last: date
) -> list[RunDay]:
    rows = await connection.fetch(
        f"""
        SELECT {_COLUMNS} FROM daily_runs
        WHERE player_id = $1 AND day BETWEEN $2 AND $3 AND solved_sizes <> '{{}}' ORDER BY day
        """,
        player_id,
        first,
        last,
    )
    return [_run_day(row) for row in rows]


def _run_day(row: Record) -> RunDay:
    return RunDay(row["day"], tuple(map(Size, row["solved_sizes"])), row["run"], row["longest"])
