"""Brings a database up to date. A released file in migrations/ is never edited."""

from importlib.resources import files
from typing import TYPE_CHECKING

from .errors import DatabaseTooNew

if TYPE_CHECKING:
    from .database import Connection

_MIGRATION_LOCK = 0x5F_00_01


def migrations() -> dict[int, str]:
    """The SQL of each numbered migration, oldest first."""
    folder = files(__package__ or "") / "migrations"
    return {
        int(file.name.partition("_")[0]): file.read_text(encoding="utf-8")
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
        if file.name.endswith(".sql")
    }


async def migrate(connection: "Connection") -> None:
    known = migrations()
    async with connection.transaction():
        await connection.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATION_LOCK)
        await connection.execute(
            "CREATE TABLE IF NOT EXISTS migrations (number integer PRIMARY KEY)"
        )
        applied: int = await connection.fetchval("SELECT coalesce(max(number), 0) FROM migrations")
        if applied > max(known):
            raise DatabaseTooNew(applied, max(known))
        for number, sql in known.items():
            if number > applied:
                await connection.execute(sql)
                await connection.execute("INSERT INTO migrations (number) VALUES ($1)", number)
