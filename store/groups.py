"""Groups themselves. The database announces each change to one."""

from dataclasses import dataclass, field
from uuid import UUID

from asyncpg import Record

from .database import Connection, run_patiently

_SELECT = """
    SELECT id, name, invite, created_at,
        (SELECT player_id FROM group_members WHERE group_id = groups.id AND is_owner),
        (SELECT count(*) FROM group_members WHERE group_id = groups.id
         AND NOT (SELECT banned FROM members WHERE player_id = group_members.player_id))
    FROM groups
"""


@dataclass(frozen=True, slots=True)
class StoredGroup:
    id: UUID
    name: str
    invite: str = field(repr=False)
    created_at: int
    # None while all its members are banned.
    owner_id: UUID | None
    member_count: int


async def insert(connection: Connection, group_id: UUID, name: str, invite: str, now: int) -> None:
    query = "INSERT INTO groups (id, name, invite, created_at) VALUES ($1, $2, $3, $4)"
    await connection.execute(query, group_id, name, invite, now)


async def find(connection: Connection, group_id: UUID) -> StoredGroup | None:
    return _group(await connection.fetchrow(f"{_SELECT} WHERE id = $1", group_id))


async def with_invite(connection: Connection, invite: str) -> StoredGroup | None:
    return _group(await connection.fetchrow(f"{_SELECT} WHERE invite = $1", invite))


async def lock(connection: Connection, group_id: UUID) -> StoredGroup | None:
    # Read by a second statement, which sees what the lock's last holder did to the members.
    await connection.execute("SELECT FROM groups WHERE id = $1 FOR NO KEY UPDATE", group_id)
    return await find(connection, group_id)


async def of_player(connection: Connection, player_id: UUID) -> list[StoredGroup]:
    """In the order in which they joined."""
    rows = await connection.fetch(
        f"""
        SELECT found.* FROM group_members AS own,
            LATERAL ({_SELECT} WHERE id = own.group_id OFFSET 0) AS found
        WHERE own.player_id = $1 ORDER BY own.serial
        """,
        player_id,
    )
    return [StoredGroup(*row) for row in rows]


async def every(connection: Connection) -> list[StoredGroup]:
    return [StoredGroup(*row) for row in await run_patiently(connection, _SELECT)]


async def rename(connection: Connection, group_id: UUID, name: str) -> None:
    await connection.execute("UPDATE groups SET name = $2 WHERE id = $1", group_id, name)


async def set_invite(connection: Connection, group_id: UUID, invite: str) -> None:
    """The new one admits those who were removed, too."""
    await connection.execute("UPDATE groups SET invite = $2 WHERE id = $1", group_id, invite)
    await connection.execute("DELETE FROM group_removals WHERE group_id = $1", group_id)


async def delete(connection: Connection, group_id: UUID) -> None:
    await connection.execute("DELETE FROM groups WHERE id = $1", group_id)


async def find_key(connection: Connection, player_id: UUID, key: bytes) -> tuple[str, UUID] | None:
    """The name that was asked for, and the group."""
    query = "SELECT name, group_id FROM group_keys WHERE player_id = $1 AND key = $2"
    row = await connection.fetchrow(query, player_id, key)
    return None if row is None else (row["name"], row["group_id"])


async def insert_key(
    connection: Connection, player_id: UUID, key: bytes, name: str, group_id: UUID
) -> None:
    query = "INSERT INTO group_keys (player_id, key, name, group_id) VALUES ($1, $2, $3, $4)"
    await connection.execute(query, player_id, key, name, group_id)


def _group(row: Record | None) -> StoredGroup | None:
    return None if row is None else StoredGroup(*row)
