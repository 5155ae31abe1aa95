"""Enough about a group's recent dailies to tell when they change, in one row."""

from datetime import date
from typing import NamedTuple
from uuid import UUID

from .database import Connection
from .group_members import ROLL


class Dailies(NamedTuple):
    # Grows with each deal, move and ending.
    versions: int
    live: list[UUID]
    # The first of the live ones'.
    deadline: int | None


async def since(connection: Connection, group_id: UUID, day: date) -> Dailies:
    query = f"""
        SELECT coalesce(sum(version), 0),
            coalesce(array_agg(id) FILTER (WHERE ended_at IS NULL), '{{}}'),
            min(deadline) FILTER (WHERE ended_at IS NULL)
        FROM ({ROLL}) AS roll, LATERAL (
            SELECT id, version, ended_at, least(idle_at, absent_at) AS deadline FROM games
            WHERE player_id = roll.player_id AND day >= $2 OFFSET 0
        ) AS games
    """
    [row] = await connection.fetch(query, group_id, day)
    return Dailies(*row)
