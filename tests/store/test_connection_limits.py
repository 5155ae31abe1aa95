"""A database that allows fewer connections than the pool would like."""

import asyncio
from contextlib import AsyncExitStack, suppress
from functools import partial

import asyncpg
import pytest

from surefoot.store.connection_limits import free_connections
from surefoot.store.database import Database
from surefoot.store.pool import Pool
from tests.support.database import connected

LIMIT = 8


async def limit(databases, url, what="ROLE", to=LIMIT):
    name = url.partition("//")[2].partition("@")[0]
    await databases.admin.execute(f"ALTER {what} {name} CONNECTION LIMIT {to}")


async def take_the_rest(stack, url):
    """As other programs might. Returns how many there were."""
    taken = 0
    with suppress(asyncpg.TooManyConnectionsError):
        while True:
            await stack.enter_async_context(connected(url))
            taken += 1
    return taken


async def read(database):
    async with database.connection() as connection:
        return await connection.fetchval("SELECT pg_backend_pid() FROM pg_sleep(0.01)")


@pytest.mark.parametrize("what", ["ROLE", "DATABASE", "max_connections"])
async def test_free_connections_are_counted_under_each_limit(databases, owner_url, what):
    if what != "max_connections":
        await limit(databases, owner_url, what)
    async with connected(owner_url) as connection, AsyncExitStack() as others:
        taken = await take_the_rest(others, owner_url)
        assert await free_connections(connection) == 0
        await others.aclose()
        assert await free_connections(connection) == taken


async def test_reads_wait_their_turn_and_leave_room_for_another_process(databases, owner_url):
    await limit(databases, owner_url)
    async with Database.connect(owner_url, pool_size=10) as database, AsyncExitStack() as others:
        for _ in range(2):
            others.push_async_callback((await database.own_connection()).close)
        await asyncio.gather(*(read(database) for _ in range(30)))
        async with Database.connect(owner_url) as another:
            for _ in range(2):
                others.push_async_callback((await another.own_connection()).close)
            await read(another)


async def test_reads_wait_their_turn_when_others_hold_the_rest(databases, owner_url):
    await limit(databases, owner_url)
    async with Database.connect(owner_url, pool_size=10) as database, AsyncExitStack() as others:
        only = await read(database)
        await take_the_rest(others, owner_url)
        assert only in await asyncio.gather(*(read(database) for _ in range(10)))


async def test_a_pool_with_no_connection_waits_for_room_or_names_the_limit(databases, owner_url):
    await limit(databases, owner_url, to=1)
    seconds = 0
    refused = asyncio.Event()

    async def connect():
        try:
            return await asyncpg.connect(owner_url)
        finally:
            refused.set()

    pool = Pool(connect, size=2, now=lambda: seconds)
    async with connected(owner_url):
        hasty, patient = (asyncio.create_task(pool.acquire(timeout=each)) for each in (0.01, 30))
        await refused.wait()
        seconds = 1
        with pytest.raises(TimeoutError, match="too many connections for role"):
            await hasty
    assert await (await patient).fetchval("SELECT 1") == 1
    pool.terminate()


@pytest.mark.parametrize("readers", [0, 6], ids=["idle", "busy"])
async def test_the_pool_gives_way_to_a_connection_outside_it(databases, owner_url, readers):
    await limit(databases, owner_url, to=3)
    pool = Pool(partial(asyncpg.connect, owner_url), size=10)
    for connection in [await pool.acquire(timeout=30) for _ in range(3)]:
        await pool.release(connection)
    database, is_over = Database(owner_url, pool), False

    async def keep_reading():
        while not is_over:
            await read(database)

    reading = asyncio.gather(*(keep_reading() for _ in range(readers)))
    await asyncio.sleep(0)
    heartbeat, listener = await asyncio.gather(*(database.own_connection() for _ in range(2)))
    with pytest.raises(asyncpg.TooManyConnectionsError):  # the pool keeps its last
        await pool.open_outside(timeout=30)
    is_over = True
    await reading
    await read(database)
    for connection in (heartbeat, listener):
        await connection.close()
    pool.terminate()
