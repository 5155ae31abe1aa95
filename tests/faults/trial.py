"""One whole run: some history, bots playing through the faults, and then the evidence."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import aiohttp

from surefoot.server.postgres import Cluster
from tests.support.database import connected
from tests.support.process import PATIENCE_SECONDS, SUREFOOT, eventually

from .bots import Bot
from .disk import Disk, small_disk
from .evidence import Evidence, gather
from .fleet import running_fleet, until_ready
from .history import play_earlier_days
from .link import World
from .strikes import Fault, Kind, Striker, plan

_THINKING_SECONDS = 0.25


@dataclass(frozen=True)
class Trial:
    seed: int
    faults: int
    kinds: Sequence[Kind] = tuple(Kind)
    servers: int = 3
    bots: int = 16
    earlier_days: int = 3
    absence_seconds: float = 3
    command: Sequence[str] = SUREFOOT

    @property
    def plan(self) -> list[Fault]:
        return plan(self.seed, self.faults, self.kinds, self.absence_seconds)

    async def run(self, cluster: Cluster, database_url: str) -> Evidence:
        async with small_disk(cluster, database_url) as disk:
            return await self._run(cluster, disk)

    async def _run(self, cluster: Cluster, disk: Disk) -> Evidence:
        rng, database_url = Random(self.seed), disk.database_url
        connector = aiohttp.TCPConnector(limit=0, force_close=True)
        jar = aiohttp.DummyCookieJar()
        async with aiohttp.ClientSession(cookie_jar=jar, connector=connector) as http:
            world = World(http)
            bots = [
                Bot(world, f"Bot {number}", Random(rng.random()), self.absence_seconds)
                for number in range(self.bots)
            ]
            members, guests = bots[::2], bots[1::2]
            await play_earlier_days(world, members, database_url, self.earlier_days, rng)
            async with running_fleet(
                self.servers,
                database_url,
                self.command,
                absence_seconds=self.absence_seconds,
                idle_seconds=self.absence_seconds * 2.5,
                rate_limits="off",
            ) as fleet:
                world.urls, world.thinking_seconds = lambda: fleet.urls, _THINKING_SECONDS
                await asyncio.gather(*(bot.become(member=False) for bot in guests))
                await _play_through(world, bots, Striker(fleet, cluster, disk, world), self.plan)
                await _let_games_end(database_url)
                await until_ready(http, *fleet.urls)
                return await gather(world, database_url, fleet.complaints)


async def _play_through(
    world: World, bots: list[Bot], striker: Striker, faults: list[Fault]
) -> None:
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(bot.keep_playing()) for bot in bots]
        await striker.strike_all(faults)
        world.is_closing = True
        _, waiting = await asyncio.wait(playing, timeout=PATIENCE_SECONDS)
        for task in waiting:
            world.ledger.surprises.append("a bot got no answer, long after the last fault")
            task.cancel()


async def _let_games_end(database_url: str) -> None:
    """Nobody asks about the games that were left, so this waits on the servers' chores alone."""
    query = """
        SELECT NOT EXISTS (SELECT FROM games WHERE ended_at IS NULL)
           AND NOT EXISTS (SELECT FROM clicks)
           AND NOT EXISTS (SELECT FROM summaries WHERE waiting AND held_until IS NULL)
    """
    async with connected(database_url) as connection:
        with suppress(TimeoutError):  # the audit names the games that are stuck
            await eventually(lambda: connection.fetchval(query))
