"""Migrations, the clock, and the invariants that the database holds by itself."""

import asyncio
import time
import traceback
from dataclasses import replace
from uuid import uuid4

import asyncpg
import pytest

from surefoot.play.pruning import prune
from surefoot.store import clock as clock_module
from surefoot.store import game_rows
from surefoot.store.clock import DatabaseClock
from surefoot.store.database import Database
from surefoot.store.errors import DatabaseTooNew, DatabaseUnavailable
from surefoot.store.migrate import migrate, migrations
from tests.support.client import PASSWORD
from tests.support.database import connected


async def test_processes_that_start_together_migrate_once(empty_database_url):
    async def start():
        async with connected(empty_database_url) as connection:
            await migrate(connection)
            return [row[0] for row in await connection.fetch("SELECT * FROM migrations")]

    assert await asyncio.gather(*(start() for _ in range(4))) == [list(migrations())] * 4


async def test_a_newer_database_is_refused(database_url):
    async with connected(database_url) as connection:
        await connection.execute("INSERT INTO migrations VALUES (999)")
        with pytest.raises(DatabaseTooNew, match="999"):
            await migrate(connection)


@pytest.mark.parametrize(
    ("set_up", "option", "remedy"),
    [
        ("CREATE TABLE migrations (id integer)", "", "a database of its own"),
        ("CREATE TABLE players (id integer)", "", "a database of its own"),
        ("SELECT", "&no_such_option=5", "Take that option out"),
        ("REVOKE CREATE ON SCHEMA public FROM PUBLIC", "&role=pg_monitor", "database's owner"),
    ],
)
async def test_an_unusable_database_gets_its_own_remedy(empty_database_url, set_up, option, remedy):
    async with connected(empty_database_url) as connection:
        await connection.execute(set_up)
    with pytest.raises(DatabaseUnavailable, match=remedy):
        async with Database.connect(empty_database_url + option):
            pass


async def test_the_clock_follows_the_database_and_never_runs_backwards(database_url, monkeypatch):
    async with Database.connect(database_url) as database, database.connection() as connection:
        monkeypatch.setattr(time, "time", lambda: 0.0)
        clock = DatabaseClock(database)
        await clock.synchronise()
        assert 0 < clock.now() <= await connection.fetchval("SELECT clock_timestamp()")

        # This machine's timer gains a minute, which the next reading takes back.
        monkeypatch.setattr(clock_module, "_monotonic_ms", lambda: time.monotonic() * 1000 + 60_000)
        ahead = clock.now()
        await clock.synchronise()
        assert clock.now() == ahead


@pytest.mark.parametrize("query", ["SELECT $1::integer", "INSERT INTO secrets (name) VALUES ($1)"])
async def test_a_database_error_quotes_no_value(database_url, query):
    value = uuid4().hex
    async with Database.connect(database_url) as database:
        with pytest.raises(asyncpg.PostgresError) as raised:
            async with database.connection() as connection:
                await connection.execute(query, value)
    assert value not in "".join(traceback.format_exception(raised.value))


async def test_only_deletions_that_grow_with_the_data_are_given_longer(site):
    member = await site.member("Ada")
    await site.sql("CREATE TABLE allowed (work text, time text)")
    await site.sql(
        """
        CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            INSERT INTO allowed VALUES (TG_TABLE_NAME, current_setting('statement_timeout'));
            RETURN NULL;
        END $$
        """
    )
    tables = {"players", "sessions", "throttles"}
    for table in tables:
        await site.sql(f"CREATE TRIGGER noted BEFORE DELETE ON {table} EXECUTE FUNCTION note()")

    await member.mutate("deleteAccount", password=PASSWORD)
    await prune(site.services.database, site.clock.now())

    assert {row[0] for row in await site.sql("SELECT * FROM allowed WHERE time = '2min'")} == tables
    assert (await site.sql("SHOW statement_timeout"))[0][0] == "4s"


async def test_constraints_hold_one_live_game_and_one_attempt(site):
    member = await site.member("Ada")
    daily = await site.stored(await member.give_up(await member.deal(mode="DAILY")))
    live = await site.stored(await member.deal())
    async with site.services.database.connection() as connection:
        for twin, constraint in [(live, "one_live_game"), (daily, "one_attempt")]:
            with pytest.raises(asyncpg.UniqueViolationError, match=constraint):
                await game_rows.insert(connection, replace(twin, id=uuid4()))


async def test_an_ending_is_stored_with_its_record_and_ranking_or_not_at_all(site, server_log):
    member = await site.member("Ada")
    game = await member.deal(mode="DAILY")
    await site.sql("ALTER TABLE best_times ADD CONSTRAINT broken CHECK (false)")
    with pytest.raises(AssertionError, match="INTERNAL"):
        await member.win(game)
    server_log.clear()
    assert await site.sql("SELECT FROM records UNION ALL SELECT FROM daily_runs") == []

    await site.sql("ALTER TABLE best_times DROP CONSTRAINT broken")
    await member.win(await member.game(game))
    assert await member.me("record { solved } dailyRun { current }") == {
        "record": {"solved": 1},
        "dailyRun": {"current": 1},
    }
