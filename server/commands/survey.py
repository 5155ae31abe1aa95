"""A look at a database that changes nothing in it, before a command works on it."""

import asyncio
from dataclasses import dataclass

from ...store.database import first_contact
from ...store.errors import DatabaseUnavailable
from ..failure import CommandFailed

_TABLES = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
_SERVERS = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND application_name = 'surefoot'
"""


@dataclass(frozen=True)
class Survey:
    postgres_major: int
    has_tables: bool
    has_servers: bool
    format: int | None  # the number of its last migration


def survey(url: str) -> Survey:
    try:
        return asyncio.run(_survey(url))
    except DatabaseUnavailable as error:
        raise CommandFailed(str(error)) from None


async def _survey(url: str) -> Survey:
    async with first_contact(url) as connection:
        tables = {row[0] for row in await connection.fetch(_TABLES)}
        last_migration = None
        if "migrations" in tables:
            last_migration = await connection.fetchval("SELECT max(number) FROM migrations")
        return Survey(
            postgres_major=connection.get_server_version().major,
            has_tables=bool(tables),
            has_servers=await connection.fetchval(_SERVERS) > 0,
            format=last_migration,
        )
