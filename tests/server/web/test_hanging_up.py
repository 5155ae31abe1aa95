"""A client that goes away does not cancel what it asked for."""

import asyncio
from contextlib import suppress

from tests.support.client import cells
from tests.support.database import connected
from tests.support.process import eventually

WAITING = """
    SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'
"""


async def test_a_move_is_stored_though_its_client_hangs_up(site, database_url):
    guest = await site.guest()
    game = await guest.deal()

    async with connected(database_url) as connection, connection.transaction():
        await connection.execute("LOCK clicks")
        moving = asyncio.create_task(guest.flag(game, *cells(game, ".")[0]))
        await eventually(lambda: site.sql(WAITING))
        moving.cancel()
        with suppress(asyncio.CancelledError):
            await moving
        await guest.me()  # by its answer, the server has seen the other connection close

    assert (await guest.flag(game, *cells(game, ".")[1]))["moves"] == 2
