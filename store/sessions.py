"""Sessions, API tokens among them. Deleting one tells every process, by a trigger."""

from dataclasses import dataclass
from enum import StrEnum
from uuid import UUID

from asyncpg import Record

from .database import Connection, run_patiently

_COLUMNS = "id, player_id, kind, name, created_at, expires_at, read_only"


class SessionKind(StrEnum):
    GUEST = "GUEST"
    MEMBER = "MEMBER"
    API = "API"


@dataclass(frozen=True, slots=True)
class Session:
    id: UUID
    player_id: UUID
    kind: SessionKind
    name: str | None
    created_at: int
    expires_at: int
    read_only: bool = False


async def insert(connection: Connection, session: Session) -> None:
    await connection.execute(
        f"INSERT INTO sessions ({_COLUMNS}) VALUES ($1, $2, $3, $4, $5, $6, $7)",
        session.id,
        session.player_id,
        session.kind,
        session.name,
        session.created_at,
        session.expires_at,
        session.read_only,
    )


async def find(connection: Connection, session_id: UUID, now: int) -> Session | None:
    query = f"SELECT {_COLUMNS} FROM sessions WHERE id = $1 AND expires_at > $2"
    row = await connection.fetchrow(query, session_id, now)
    return None if row is None else _session(row)


async def existing(connection: Connection, session_ids: list[UUID]) -> set[UUID]:
    rows = await connection.fetch("SELECT id FROM sessions WHERE id = ANY($1)", session_ids)
    return {row["id"] for row in rows}


async def api_tokens(connection: Connection, player_id: UUID, now: int) -> list[Session]:
    rows = await connection.fetch(
        f"""
        SELECT {_COLUMNS} FROM sessions WHERE player_id = $1 AND kind = 'API' AND expires_at > $2
        ORDER BY created_at, name
        """,
        player_id,
        now,
    )
    return [_session(row) for row in rows]


async def extend(connection: Connection, session_id: UUID, expires_at: int) -> None:
    query = "UPDATE sessions SET expires_at = $2 WHERE id = $1"
    await connection.execute(query, session_id, expires_at)


async def delete(connection: Connection, session_id: UUID) -> None:
    await connection.execute("DELETE FROM sessions WHERE id = $1", session_id)


async def delete_api_token(connection: Connection, player_id: UUID, session_id: UUID) -> bool:
    query = "DELETE FROM sessions WHERE id = $2 AND player_id = $1 AND kind = 'API'"
    return await connection.execute(query, player_id, session_id) == "DELETE 1"


async def delete_all(connection: Connection, player_id: UUID) -> None:
    await connection.execute("DELETE FROM sessions WHERE player_id = $1", player_id)


async def prune(connection: Connection, now: int) -> None:
    await run_patiently(connection, "DELETE FROM sessions WHERE expires_at <= $1", now)


def _session(row: Record) -> Session:
    return Session(
        row["id"],
        row["player_id"],
        SessionKind(row["kind"]),
        row["name"],
        row["created_at"],
        row["expires_at"],
        row["read_only"],
    )
