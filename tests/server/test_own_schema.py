"""Tables that are not in `public`, as when a schema is named after the user."""

import asyncio
from urllib.parse import quote, urlsplit

import pytest

from surefoot.server.commands.backup import back_up, restore
from surefoot.server.commands.moderate import moderate
from surefoot.store.database import Database
from tests.support.database import connected

from .test_backup import contents, run

# It looks like what a restore must rewrite, but it is a row.
AWKWARD = "a public.name (public.name\n\\.\n\\restrict key"


async def sql(url, query, *arguments):
    async with connected(url) as connection:
        return await connection.fetchval(query, *arguments)


async def schemas_with_games(url):
    return await sql(url, "SELECT array_agg(schemaname) FROM pg_tables WHERE tablename = 'games'")


@pytest.fixture
async def played_url(site, database_url):
    member = await site.member("Ada")
    await member.win(await member.deal(mode="DAILY"))
    await site.sql("INSERT INTO secrets VALUES ($1, 'x')", AWKWARD)
    return database_url


async def test_commands_work_in_the_users_schema_and_leave_public_alone(
    played_url, owner_url, tmp_path
):
    user, file = urlsplit(owner_url).username, tmp_path / "backup"
    await sql(owner_url, f"CREATE SCHEMA {user}")
    await sql(owner_url, "CREATE TABLE public.theirs AS SELECT 7 AS number")
    await run(back_up, file, played_url)
    await run(restore, file, owner_url, replace=False)
    assert await schemas_with_games(owner_url) == [user]

    await run(back_up, file, owner_url)
    await asyncio.to_thread(moderate, {"database_url": owner_url}, lambda host: host.ban("Ada"))
    assert await sql(owner_url, "SELECT count(*) FROM sessions") == 0

    await sql(owner_url, "UPDATE public.theirs SET number = 8")
    await run(restore, file, owner_url, replace=True)
    assert await sql(owner_url, "SELECT count(*) FROM sessions") == 1
    assert await sql(owner_url, "SELECT number FROM public.theirs") == 8


async def test_a_backup_goes_through_an_oddly_named_schema_unchanged(
    played_url, databases, empty_database_url, tmp_path
):
    file, odd = tmp_path / "backup", '"Zoë\'s ""games"""'
    await sql(empty_database_url, f"CREATE SCHEMA {odd}")
    odd_url = f"{empty_database_url}&search_path={quote(odd)}"
    async with databases.copy_of("template0") as home_again:
        for source, target in [(played_url, odd_url), (odd_url, home_again)]:
            await run(back_up, file, source)
            await run(restore, file, target, replace=False)
        assert await schemas_with_games(odd_url) == ['Zoë\'s "games"']
        assert await contents(home_again) == await contents(played_url)


async def test_a_schema_made_later_does_not_hide_the_tables(database_url):
    await sql(database_url, "CREATE SCHEMA surefoot")
    async with Database.connect(database_url):
        assert await schemas_with_games(database_url) == ["public"]
