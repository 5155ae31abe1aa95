"""Who gets a connection, and which connections are lent again."""

import asyncio
from functools import partial

import asyncpg
import pytest

from surefoot.store.database import Database
from surefoot.store.errors import DatabaseUnavailable
from surefoot.store.pool import Pool

PATIENCE = 30
BRIEF = 0.01


async def let_timers_fire():
    await asyncio.sleep(2 * BRIEF)


async def backend(database):
    async with database.connection() as connection:
        return await connection.fetchval("SELECT pg_backend_pid()")


async def test_a_newcomer_waits_behind_those_who_came_first(database_url):
    served = []

    async def borrow(who):
        async with database.connection():
            served.append(who)

    async with Database.connect(database_url, pool_size=1) as database:
        async with database.connection():
            waiting = [asyncio.create_task(borrow(who)) for who in ("first", "second")]
            await asyncio.sleep(0)
        await borrow("newcomer")
        await asyncio.gather(*waiting)
    assert served == ["first", "second", "newcomer"]


async def test_a_rush_opens_no_more_connections_than_the_size(database_url):
    in_pairs = asyncio.Barrier(2)

    async def borrow():
        async with database.connection() as connection:
            await in_pairs.wait()
            return await connection.fetchval("SELECT pg_backend_pid() FROM pg_sleep(0.01)")

    async with Database.connect(database_url, pool_size=2) as database:
        assert len(set(await asyncio.gather(*(borrow() for _ in range(20))))) == 2


async def test_a_wait_that_times_out_costs_no_place(database_url):
    pool = Pool(partial(asyncpg.connect, database_url), size=1)
    only = await pool.acquire(timeout=PATIENCE)
    with pytest.raises(TimeoutError):
        await pool.acquire(timeout=0)
    await pool.release(only)
    assert await pool.acquire(timeout=PATIENCE) is only
    pool.terminate()
    assert only.is_closed()


async def test_a_failure_to_connect_costs_no_place(database_url):
    urls = iter([database_url + "&no_such_setting=1", database_url])
    pool = Pool(lambda: asyncpg.connect(next(urls)), size=1)
    with pytest.raises(asyncpg.UndefinedObjectError):
        await pool.acquire(timeout=PATIENCE)
    assert await (await pool.acquire(timeout=PATIENCE)).fetchval("SELECT 1") == 1
    pool.terminate()


async def test_a_spare_connection_is_closed_after_five_minutes(database_url):
    seconds = 0
    pool = Pool(partial(asyncpg.connect, database_url), size=2, now=lambda: seconds)
    spare, busy = [await pool.acquire(timeout=PATIENCE) for _ in range(2)]
    await pool.release(spare)
    for seconds in (299, 300):
        await pool.release(busy)
        assert await pool.acquire(timeout=PATIENCE) is busy
        assert spare.is_closed() == (seconds == 300)
    pool.terminate()


async def test_an_open_transaction_is_not_passed_on(database_url):
    async with Database.connect(database_url, pool_size=1) as database:
        async with database.connection() as connection:
            await connection.execute("BEGIN")
        async with database.connection() as connection:
            assert not connection.is_in_transaction()


async def test_a_cancelled_statement_is_not_passed_on(database_url):
    async with Database.connect(database_url, pool_size=1) as database:
        first = await backend(database)
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(0), database.connection() as connection:
                await connection.execute("SELECT pg_sleep(1)")
        assert await backend(database) != first


async def test_a_refused_statement_leaves_its_connection_in_use(database_url):
    async with Database.connect(database_url, pool_size=1) as database:
        first = await backend(database)
        with pytest.raises(asyncpg.DivisionByZeroError):
            async with database.transaction() as connection:
                await connection.execute("SELECT 1 / 0")
        assert await backend(database) == first


async def test_a_closed_database_lends_nothing(database_url):
    async with Database.connect(database_url) as database:
        await database.ping()
    with pytest.raises(DatabaseUnavailable):
        await database.ping()


async def test_a_borrower_waits_for_as_long_as_loans_come_back(database_url):
    seconds = 0
    pool = Pool(partial(asyncpg.connect, database_url), size=1, now=lambda: seconds)
    only = await pool.acquire(timeout=PATIENCE)
    rush = [asyncio.create_task(pool.acquire(timeout=BRIEF)) for _ in range(4)]
    await asyncio.sleep(0)
    for borrower in rush:
        seconds += 0.9 * BRIEF
        await let_timers_fire()
        await pool.release(only)
        assert await borrower is only
    pool.terminate()


async def test_a_borrower_gives_up_once_no_loan_comes_back_healthy(database_url):
    seconds = 0
    pool = Pool(partial(asyncpg.connect, database_url), size=1, now=lambda: seconds)
    broken = await pool.acquire(timeout=PATIENCE)
    first, second = (asyncio.create_task(pool.acquire(timeout=BRIEF)) for _ in range(2))
    await asyncio.sleep(0)
    seconds = 0.9 * BRIEF
    broken.terminate()
    await pool.release(broken)
    await first
    seconds = BRIEF
    with pytest.raises(TimeoutError):
        await second
    pool.terminate()


@pytest.mark.parametrize("was_served", [False, True])
async def test_a_borrower_who_leaves_costs_no_place(database_url, was_served):
    pool = Pool(partial(asyncpg.connect, database_url), size=1)
    only = await pool.acquire(timeout=PATIENCE)
    leaving, staying = (asyncio.create_task(pool.acquire(timeout=PATIENCE)) for _ in range(2))
    await asyncio.sleep(0)
    if not was_served:
        leaving.cancel()
    await pool.release(only)
    leaving.cancel()
    assert await staying is only
    pool.terminate()


async def test_closing_turns_away_those_who_wait(database_url):
    pool = Pool(partial(asyncpg.connect, database_url), size=1)
    await pool.acquire(timeout=PATIENCE)
    waiting = asyncio.create_task(pool.acquire(timeout=PATIENCE))
    await asyncio.sleep(0)
    pool.terminate()
    with pytest.raises(asyncpg.InterfaceError, match="closed"):
        await waiting
