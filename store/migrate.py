"""Brings a database up to date. A released file in migrations/ is never edited."""

from importlib.resources import files
from typing import TYPE_CHECKING

from .errors import DatabaseTooNew

if TYPE_CHECKING:
    from .database import Connection

_MIGRATION_LOCK = 0x5F_00_01
_HOME_SCHEMA = """
    SELECT quote_ident(coalesce(
        (SELECT nspname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
         WHERE relname = 'daily_boards' AND nspname = ANY (current_schemas(false))
         ORDER BY array_position(current_schemas(false), nspname) LIMIT 1),
        current_schema()
    ))
"""


def migrations() -> dict[int, str]:
    """The SQL of each numbered migration, oldest first."""
    folder = files(__package__ or "") / "migrations"
    return {
        int(file.name.partition("_")[0]): file.read_text(encoding="utf-8")
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
        if file.name.endswith(".sql")
    }


async def home_schema(connection: "Connection") -> str | None:
    """The schema on the search path that holds our tables, or else the one that would get them.

    It is quoted as SQL needs. There is none if no schema on the path exists.
    """
    return await connection.fetchval(_HOME_SCHEMA)


async def migrate(connection: "Connection") -> None:
    known = migrations()
    async with connection.transaction():
        await connection.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATION_LOCK)
        # A schema that has since been put earlier on the path must not get new, empty tables.
        if schema := await home_schema(connection):
            await connection.execute(f"SET LOCAL search_path = {schema}")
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
