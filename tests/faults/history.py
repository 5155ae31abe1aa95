"""Dailies and a match on the days before, so that there are runs and standings to spoil."""

import asyncio
from random import Random

from aiohttp import web

from surefoot.server.app import create_app
from surefoot.server.settings import Settings
from surefoot.store.clock import DAY, to_datetime
from tests.support.clock import ManualClock

from .bots import Bot, Fate
from .ledger import now
from .link import World


async def play_earlier_days(
    world: World, members: list[Bot], database_url: str, days: int, rng: Random
) -> None:
    """Through the app in this process, whose clock can be set back. No other may be running."""
    clock = ManualClock(start=to_datetime(now() - days * DAY))
    runner = web.AppRunner(create_app(Settings(rate_limits=False), database_url, clock))
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        world.urls = lambda: [f"http://127.0.0.1:{runner.addresses[0][1]}"]
        await asyncio.gather(*(bot.become(member=True) for bot in members))
        if days:
            match_id = await members[0].make_match()
            await asyncio.gather(*(bot.play_match(match_id, Fate.WIN) for bot in members))
        for _ in range(days):
            fates = rng.choices((Fate.WIN, Fate.LOSE, None), weights=(6, 1, 1), k=len(members))
            playing = [(bot, fate) for bot, fate in zip(members, fates, strict=True) if fate]
            await asyncio.gather(*(bot.play("BEGINNER", "DAILY", fate) for bot, fate in playing))
            for bot in members:
                bot.leave()
            clock.set(clock.now() + DAY)
    finally:
        await runner.cleanup()
