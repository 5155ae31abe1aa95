"""Who is in each group, and how they are doing. A banned member is in none.

Whoever changes a group's members holds its lock. The database then finds it an owner, announces
the change, and deletes a group that is left empty.
"""

from dataclasses import dataclass
from datetime import date
from uuid import UUID

from ..engine.kinds import Size
from .database import Connection
from .stored_game import COLUMNS, StoredGame

# The members of the group $1. Here and below, OFFSET keeps the planner to each member's own index
# whatever its statistics say, so that a group costs the same on a site of any size.
ROLL = """
    SELECT player_id, name, folded_name, is_owner, serial FROM group_members, LATERAL (
        SELECT name, folded_name FROM members
        WHERE player_id = group_members.player_id AND NOT banned OFFSET 0
    ) AS members
    WHERE group_id = $1
"""


@dataclass(frozen=True, slots=True)
class Fellow:
    """A member of a group."""

    player_id: UUID
    name: str
    is_owner: bool


@dataclass(frozen=True, slots=True)
class Attempt:
    player_id: UUID
    name: str
    latest: StoredGame | None
    is_struck: bool


@dataclass(frozen=True, slots=True)
class Membership:
    group_id: UUID
    group_name: str
    joined_at: int
    is_owner: bool


async def is_in(connection: Connection, group_id: UUID, player_id: UUID) -> bool:
    query = f"SELECT EXISTS ({ROLL} AND player_id = $2)"
    return await connection.fetchval(query, group_id, player_id)


async def listed(connection: Connection, group_id: UUID) -> list[Fellow]:
    """The longest-standing first."""
    rows = await connection.fetch(f"{ROLL} ORDER BY serial", group_id)
    return [Fellow(row["player_id"], row["name"], row["is_owner"]) for row in rows]


async def memberships(connection: Connection, player_id: UUID) -> list[Membership]:
    query = """
        SELECT group_id, name, joined_at, is_owner FROM group_members JOIN groups ON id = group_id
        WHERE player_id = $1 ORDER BY serial
    """
    return [Membership(*row) for row in await connection.fetch(query, player_id)]


async def count_groups(connection: Connection, player_id: UUID) -> int:
    query = "SELECT count(*) FROM group_members WHERE player_id = $1"
    return await connection.fetchval(query, player_id)


async def add(connection: Connection, group_id: UUID, player_id: UUID, now: int) -> None:
    query = "INSERT INTO group_members (group_id, player_id, joined_at) VALUES ($1, $2, $3)"
    await connection.execute(query, group_id, player_id, now)


async def delete(connection: Connection, group_id: UUID, player_id: UUID) -> bool:
    """False if they were not in it."""
    query = "DELETE FROM group_members WHERE group_id = $1 AND player_id = $2"
    return await connection.execute(query, group_id, player_id) == "DELETE 1"


async def make_owner(connection: Connection, group_id: UUID, player_id: UUID) -> None:
    await connection.execute(
        "UPDATE group_members SET is_owner = false WHERE group_id = $1 AND is_owner", group_id
    )
    query = "UPDATE group_members SET is_owner = true WHERE group_id = $1 AND player_id = $2"
    await connection.execute(query, group_id, player_id)


async def shut_out(connection: Connection, group_id: UUID, player_id: UUID) -> None:
    """Until the invitation is replaced."""
    query = "INSERT INTO group_removals (group_id, player_id) VALUES ($1, $2)"
    await connection.execute(query, group_id, player_id)


async def is_shut_out(connection: Connection, group_id: UUID, player_id: UUID) -> bool:
    query = "SELECT EXISTS (SELECT FROM group_removals WHERE group_id = $1 AND player_id = $2)"
    return await connection.fetchval(query, group_id, player_id)


async def attempts(connection: Connection, group_id: UUID, day: date, size: Size) -> list[Attempt]:
    """One for every member, dealt that daily or not. Wins are in the order of their storing."""
    rows = await connection.fetch(
        f"""
        SELECT roll.player_id AS member_id, roll.name AS member_name, latest.*,
               withheld IS NOT NULL AS is_struck
        FROM ({ROLL}) AS roll LEFT JOIN LATERAL (
            SELECT {COLUMNS} FROM (
                SELECT serial, {COLUMNS} FROM games
                WHERE player_id = roll.player_id AND day = $2 OFFSET 0
            ) AS games
            WHERE size = $3 ORDER BY serial DESC LIMIT 1
        ) AS latest ON true LEFT JOIN LATERAL (
            SELECT id AS win_id, withheld FROM best_times
            WHERE player_id = roll.player_id AND day = $2 AND size = $3 OFFSET 0
        ) AS win ON true
        ORDER BY win_id, roll.serial
        """,
        group_id,
        day,
        size,
    )
    return [
        Attempt(
            row["member_id"],
            row["member_name"],
            row["id"] and StoredGame.from_row(row),
            row["is_struck"],
        )
        for row in rows
    ]
