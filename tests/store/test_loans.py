"""The cap on the connections that one caller holds."""

import asyncio

import pytest

from surefoot.store.database import Database
from surefoot.store.errors import DatabaseUnavailable
from surefoot.store.loans import Loans, borrowing_under
from tests.support.process import PATIENCE_SECONDS


@pytest.fixture
async def database(database_url):
    async with Database.connect(database_url, pool_size=4) as database:
        yield database


async def soon(work):
    await asyncio.wait_for(work, PATIENCE_SECONDS)


async def test_a_caller_holds_no_more_than_its_cap_and_others_are_served(database):
    holding, may_finish = asyncio.Queue(), asyncio.Event()

    async def hold():
        async with database.connection():
            holding.put_nowait(None)
            await may_finish.wait()

    async def flood():
        with borrowing_under(Loans(2)):
            await asyncio.gather(*(hold() for _ in range(10)))

    flooding = asyncio.create_task(flood())
    await holding.get()
    await holding.get()
    await database.ping()
    assert holding.empty()
    may_finish.set()
    await flooding
    assert holding.qsize() == 8


async def test_a_loan_inside_a_loan_does_not_wait_for_it(database):
    cap = asyncio.Semaphore(1)
    with borrowing_under(cap):
        async with database.transaction():
            assert cap.locked()
            await soon(database.ping())
        async with database.connection():
            assert cap.locked()
    assert not cap.locked()


async def test_a_task_that_outlives_the_request_is_not_under_its_cap(database):
    with borrowing_under(asyncio.Semaphore(0)):
        later = asyncio.create_task(database.ping())
    await soon(later)


async def test_those_who_wait_for_the_cap_hear_of_an_outage_without_meeting_it(database):
    lent = []

    async def meet_an_outage():
        async with database.connection() as connection:
            lent.append(await connection.fetchval("SELECT 1"))
            raise ConnectionResetError

    with borrowing_under(Loans(1)):
        ends = await asyncio.gather(*(meet_an_outage() for _ in range(5)), return_exceptions=True)
        await database.ping()

    assert (list(map(type, ends)), lent) == ([DatabaseUnavailable] * 5, [1])
