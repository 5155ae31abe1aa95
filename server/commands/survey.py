"""A look at a database that changes nothing in it, for backing up and restoring."""

from dataclasses import dataclass

import asyncpg

from ...store.database import TIMEOUT_SECONDS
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


async def survey(url: str) -> Survey:
    try:
        connection = await asyncpg.connect(url, timeout=TIMEOUT_SECONDS)
        try:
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
        finally:
            await connection.close()
    except (ValueError, OverflowError):  # the reason could quote a part of the password
        raise CommandFailed("The database URL is malformed. Check its port and options.") from None
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        reason = str(error).partition("\n")[0] or "it did not answer"
        raise CommandFailed(f"Cannot use the database: {reason}.") from None
