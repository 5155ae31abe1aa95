"""The players who have a name and a password."""

from dataclasses import dataclass, field
from uuid import UUID

import asyncpg

from .database import Connection, run_patiently

_COLUMNS = "player_id, name, folded_name, password_hash, recovery_hash, joined_at, banned"


@dataclass(frozen=True, slots=True)
class Member:
    player_id: UUID
    name: str
    folded_name: str
    password_hash: str = field(repr=False)
    recovery_hash: bytes = field(repr=False)
    joined_at: int
    banned: bool = False


@dataclass(frozen=True, slots=True)
class Listing:
    """What a host is shown of a member."""

    name: str
    folded_name: str
    joined_at: int
    banned: bool
    played: int
    last_dealt_at: int | None


class NameTaken(Exception):
    pass


async def put(connection: Connection, member: Member) -> None:
    """Adds or rewrites a member. The caller holds the player's lock."""
    try:
        await connection.execute(
            f"""
            INSERT INTO members ({_COLUMNS}) VALUES ($1, $2, $3, $4, $5, $6, $7)
            ON CONFLICT (player_id) DO UPDATE SET
                name = $2, folded_name = $3, password_hash = $4, recovery_hash = $5, banned = $7
            """,
            member.player_id,
            member.name,
            member.folded_name,
            member.password_hash,
            member.recovery_hash,
            member.joined_at,
            member.banned,
        )
    except asyncpg.UniqueViolationError as error:
        raise NameTaken from error


async def find(connection: Connection, player_id: UUID) -> Member | None:
    query = f"SELECT {_COLUMNS} FROM members WHERE player_id = $1"
    row = await connection.fetchrow(query, player_id)
    return None if row is None else Member(*row)


async def named(connection: Connection, folded_name: str) -> Member | None:
    query = f"SELECT {_COLUMNS} FROM members WHERE folded_name = $1"
    row = await connection.fetchrow(query, folded_name)
    return None if row is None else Member(*row)


async def listed(connection: Connection, part: str, after: str, limit: int) -> list[Listing]:
    """Those whose folded name holds `part`, accents aside, and sorts after `after`, in order."""
    query = r"""
        SELECT name, folded_name, joined_at, banned,
            (SELECT coalesce(sum(played), 0) FROM records WHERE player_id = members.player_id),
            (SELECT dealt_at FROM games WHERE player_id = members.player_id
             ORDER BY serial DESC LIMIT 1)
        FROM members WHERE folded_name > $2 AND 0 < strpos(
            regexp_replace(normalize(folded_name, NFD), '[\u0300-\u036f]', '', 'g'),
            regexp_replace(normalize($1, NFD), '[\u0300-\u036f]', '', 'g')
        )
        ORDER BY folded_name LIMIT $3
    """
    return [Listing(*row) for row in await run_patiently(connection, query, part, after, limit)]


async def delete(connection: Connection, player_id: UUID) -> None:
    """Their ranked wins go too. What is left is a guest."""
    await connection.execute("DELETE FROM members WHERE player_id = $1", player_id)
