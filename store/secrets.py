"""Secrets that are made once, by whichever process starts first."""

from .database import Connection


async def find_or_store(connection: Connection, name: str, fresh: bytes) -> bytes:
    return await connection.fetchval(
        """
        INSERT INTO secrets (name, value) VALUES ($1, $2)
        ON CONFLICT (name) DO UPDATE SET value = secrets.value RETURNING value
        """,
        name,
        fresh,
    )
