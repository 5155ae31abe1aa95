"""What others may read of a member."""

from collections.abc import Collection
from datetime import date
from uuid import UUID

from ..engine.kinds import Size
from ..engine.runs import DailyRun, RunDay, run_on
from .database import Connection


async def runs(
    connection: Connection, players: Collection[UUID], today: date, now: int
) -> dict[UUID, DailyRun]:
    """A day that is over can still be won by one whose attempt at it is live."""
    rows = await connection.fetch(
        """
        SELECT asked, open_day, day, solved_sizes, run, longest
        FROM unnest($1::uuid[]) AS asked, LATERAL (
            SELECT coalesce((
                SELECT day FROM games
                WHERE player_id = asked AND ended_at IS NULL AND least(idle_at, absent_at) > $3
            ), $2) AS open_day OFFSET 0
        ) AS days, LATERAL (
            SELECT day, solved_sizes, run, longest FROM daily_runs
            WHERE player_id = asked AND day <= open_day ORDER BY day DESC LIMIT 2
        ) AS latest
        ORDER BY day DESC
        """,
        list(players),
        today,
        now,
    )
    open_days = {row["asked"]: row["open_day"] for row in rows}
    latest: dict[UUID, list[RunDay]] = {each: [] for each in players}
    for row in rows:
        solved = tuple(map(Size, row["solved_sizes"]))
        latest[row["asked"]].append(RunDay(row["day"], solved, row["run"], row["longest"]))
    return {each: run_on(open_days.get(each, today), days) for each, days in latest.items()}


async def shows_more(connection: Connection, player_id: UUID) -> bool:
    query = "SELECT EXISTS (SELECT FROM open_profiles WHERE player_id = $1)"
    return await connection.fetchval(query, player_id)


async def set_shows_more(connection: Connection, player_id: UUID, shows: bool) -> None:
    """It does nothing for a member who has just been deleted."""
    opening = """
        INSERT INTO open_profiles (player_id)
        SELECT player_id FROM members WHERE player_id = $1 FOR KEY SHARE
        ON CONFLICT DO NOTHING
    """
    closing = "DELETE FROM open_profiles WHERE player_id = $1"
    await connection.execute(opening if shows else closing, player_id)
