"""Many members dealing at the same moment."""

import asyncio
from datetime import UTC, datetime

from surefoot.engine.kinds import Mode, Size
from surefoot.play.starting import admission
from surefoot.play.visit import Visit
from tests.support.clock import to_ms
from tests.support.database import connected
from tests.support.process import eventually

HELD_UP = """
    SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'
"""


async def crowd(site, count):
    rows = await site.sql(
        """
        WITH made AS (
            INSERT INTO players SELECT gen_random_uuid(), now() FROM generate_series(1, $1)
            RETURNING id
        )
        INSERT INTO members SELECT id, id::text, id::text, '', '', now() FROM made
        RETURNING player_id
        """,
        count,
    )
    return [Visit(row["player_id"], site.clock.now()) for row in rows]


def deal_daily(site, visit):
    return site.services.deals.standard(visit, Size.BEGINNER, Mode.DAILY, "key")


async def test_a_rush_waits_on_nobodys_clock_and_holds_up_no_move(site, database_url):
    player = await site.guest()
    game, visits = await player.deal(mode="CLASSIC"), await crowd(site, 60)

    async with connected(database_url) as admin, admin.transaction():
        await admin.execute("LOCK deal_keys IN SHARE MODE")
        rush = asyncio.gather(*(deal_daily(site, visit) for visit in visits))
        await eventually(lambda: site.sql(HELD_UP))
        assert (await player.flag(game, 0, 0))["moves"] == 1
        assert 1 <= len(await site.sql(HELD_UP)) <= admission.DEALS_AT_ONCE
        await site.advance(1)
    await rush

    started = await site.sql("SELECT started_at FROM games WHERE day IS NOT NULL")
    assert [row[0] for row in started] == [site.clock.now()] * len(visits)


async def test_deals_that_wait_for_the_solver_hold_no_turn(site, monkeypatch):
    *patient, member = await crowd(site, admission.DEALS_AT_ONCE + 1)
    asked = []

    async def never(*_):
        asked.append(1)
        await asyncio.Future()

    monkeypatch.setattr(site.services.solvers, "run", never)
    custom = [
        asyncio.create_task(site.services.deals.custom(visit, 9, 9, 10, True, "key"))
        for visit in patient
    ]
    await eventually(lambda: len(asked) == len(patient))

    await asyncio.wait_for(deal_daily(site, member), 30)

    for task in custom:
        task.cancel()
    await asyncio.wait(custom)


async def test_a_deal_that_waits_past_midnight_gets_the_new_days_board(site, database_url):
    midnight = datetime(2026, 3, 3, tzinfo=UTC)
    await site.jump_to(datetime(2026, 3, 2, 23, 59, 59, tzinfo=UTC))
    [visit] = await crowd(site, 1)
    async with connected(database_url) as admin, admin.transaction():
        await admin.execute("LOCK deal_keys IN SHARE MODE")
        dealing = asyncio.create_task(deal_daily(site, visit))
        await eventually(lambda: site.sql(HELD_UP))
        await site.advance(1)
    await dealing

    [game] = await site.sql(
        "SELECT day, dealt_at FROM games JOIN daily_boards USING (day, size, mines)"
    )
    assert tuple(game) == (midnight.date(), to_ms(midnight))
