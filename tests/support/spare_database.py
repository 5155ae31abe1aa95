"""A database that tests take turns at, since emptying one costs far less than making one."""

import asyncio
from dataclasses import dataclass
from typing import Self

import asyncpg

_DISCONNECT_OTHERS = """
    SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()
"""
# Statistics change by themselves. Comments and collations are many, and slow to add up.
_CATALOGUES = """
    SELECT relname FROM pg_class
    WHERE relnamespace = 'pg_catalog'::regnamespace AND relkind = 'r'
      AND NOT relisshared AND relname NOT IN ('pg_statistic', 'pg_description', 'pg_collation')
"""
_ALSO_IN_THE_SHAPE = (
    "migrations",
    "pg_db_role_setting",
    "pg_database WHERE datname = current_database()",
)
_TABLES = """
    SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'migrations'
"""
_EMPTY = """
    SET session_replication_role = replica; -- so that no trigger fires
    {deletions}
    SELECT setval(seqrelid, seqstart, false) FROM pg_sequence;
"""


@dataclass(frozen=True)
class SpareDatabase:
    name: str
    _connection: asyncpg.Connection
    _shape_query: str
    _first_shape: list[asyncpg.Record]
    _emptying: str

    @classmethod
    async def adopt(cls, name: str, url: str) -> Self:
        """Takes a database that is migrated and has no data."""
        connection = await asyncpg.connect(url)
        catalogues = [catalogue for [catalogue] in await connection.fetch(_CATALOGUES)]
        # Writing a row changes its xmin, so these sums show any change to the schema.
        shape_query = " UNION ALL ".join(
            f"SELECT sum(hashint8(xmin::text::bigint)) FROM {rows}"
            for rows in (*catalogues, *_ALSO_IN_THE_SHAPE)
        )
        deletions = "".join(f"DELETE FROM {table};" for [table] in await connection.fetch(_TABLES))
        shape = await connection.fetch(shape_query)
        return cls(name, connection, shape_query, shape, _EMPTY.format(deletions=deletions))

    async def make_as_new(self) -> bool:
        """False if a test has changed more than its data, or has cut this connection."""
        try:
            while await self._connection.fetchval(_DISCONNECT_OTHERS):  # noqa: ASYNC110
                await asyncio.sleep(0.002)
            if await self._connection.fetch(self._shape_query) != self._first_shape:
                return False
            await self._connection.execute(self._emptying)
        except (asyncpg.PostgresError, asyncpg.InterfaceError, OSError):
            return False
        return True

    def abandon(self) -> None:
        self._connection.terminate()
