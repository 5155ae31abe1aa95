"""A pooler in front of the database."""

import pytest

from surefoot.store import poolers
from surefoot.store.database import Database
from surefoot.store.errors import DatabaseUnavailable
from tests.support.database import connected
from tests.support.gateway import gateway


@pytest.mark.parametrize("pooling", ["transaction", "rotating"])
async def test_transaction_mode_is_refused_before_any_change(empty_database_url, pooling):
    async with gateway(empty_database_url, pooling=pooling) as url:
        with pytest.raises(DatabaseUnavailable, match="set pool_mode = session"):
            async with Database.connect(url):
                pass
    async with connected(empty_database_url) as connection:
        assert await connection.fetchval("SELECT to_regclass('migrations')") is None


async def test_a_pooler_with_no_session_free_is_named(database_url, monkeypatch):
    monkeypatch.setattr(poolers, "_FIRST_PATIENCE_SECONDS", 0.01)
    async with gateway(database_url, pooling="exhausted") as url:
        with pytest.raises(DatabaseUnavailable, match="raise its pool size"):
            async with Database.connect(url):
                pass


async def test_session_mode_works(database_url):
    async with (
        gateway(database_url, pooling="session") as url,
        Database.connect(url) as database,
        database.connection() as connection,
    ):
        assert await connection.fetchval("SELECT pg_backend_pid()") != connection.get_server_pid()
