"""A look at a database that changes nothing in it, before a command works on it."""

import asyncio
from dataclasses import dataclass

from ...store.connection_limits import allowed_connections
from ...store.database import first_contact
from ...store.errors import DatabaseUnavailable
from ...store.migrate import home_schema
from ..failure import CommandFailed

_TABLES = "SELECT tablename FROM pg_tables WHERE quote_ident(schemaname) = $1"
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
    schema: str | None = "public"  # as `home_schema` gives it
    is_in_default_schema: bool = True  # that is `public`, and no other comes before it
    allowed_connections: int = 100


def survey(url: str) -> Survey:
    try:
        return asyncio.run(_survey(url))
    except DatabaseUnavailable as error:
        raise CommandFailed(str(error)) from None


async def _survey(url: str) -> Survey:
    async with first_contact(url) as connection:
        schema = await home_schema(connection)
        first_schema = await connection.fetchval("SELECT current_schema()")
        tables = {row[0] for row in await connection.fetch(_TABLES, schema)}
        last_migration = None
        if "migrations" in tables:
            last_migration = await connection.fetchval(
                f"SELECT max(number) FROM {schema}.migrations"
            )
        return Survey(
            postgres_major=connection.get_server_version().major,
            has_tables=bool(tables),
            has_servers=await connection.fetchval(_SERVERS) > 0,
            format=last_migration,
            schema=schema,
            is_in_default_schema=schema == first_schema == "public",
            allowed_connections=await allowed_connections(connection),
        )
