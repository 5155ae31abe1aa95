"""Allowances that all processes share. Each is the time at which it will be whole again."""

from collections.abc import Sequence

from .database import Connection, run_patiently


async def read(connection: Connection, keys: Sequence[bytes]) -> dict[bytes, int]:
    query = "SELECT key, clear_at FROM throttles WHERE key = ANY($1)"
    return {row["key"]: row["clear_at"] for row in await connection.fetch(query, list(keys))}


async def lock(connection: Connection, key: bytes, now: int) -> int:
    return await connection.fetchval(
        """
        INSERT INTO throttles (key, clear_at) VALUES ($1, $2)
        ON CONFLICT (key) DO UPDATE SET clear_at = greatest(throttles.clear_at, $2)
        RETURNING clear_at
        """,
        key,
        now,
    )


async def shift(connection: Connection, key: bytes, by_ms: int) -> None:
    query = "UPDATE throttles SET clear_at = clear_at + $2 * interval '1 ms' WHERE key = $1"
    await connection.execute(query, key, by_ms)


async def prune(connection: Connection, now: int) -> None:
    await run_patiently(connection, "DELETE FROM throttles WHERE clear_at <= $1", now)
