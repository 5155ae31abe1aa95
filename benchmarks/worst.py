"""Another player's moves, while one caller does the worst that the limits admit."""

import asyncio
import sys
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from statistics import median

import uvloop

from surefoot.server.postgres import Cluster

from . import greedy
from .bystander import play_a_game
from .client import WrongAnswer
from .figure import Figure
from .player import Player
from .schedule import Timings
from .servers import Site, postgres, run_in, surefoot

LIMIT = 5


def measure() -> list[Figure]:
    with postgres() as cluster:
        return uvloop.run(_measure(cluster))


async def _measure(cluster: Cluster) -> list[Figure]:
    figures: list[Figure] = []
    beside_any = Timings()
    await run_in(cluster)
    for way in greedy.WAYS:
        idle, beside = await _idle_and_beside(cluster, way)
        beside_any += beside
        name = f"Median move, beside a caller who sends {way}"
        figures.append(
            Figure.ratio(
                name, median(beside.latencies_ms), "idle", median(idle.latencies_ms), LIMIT
            )
        )
    refused = len(beside_any.errors)
    return [
        *figures,
        Figure("Slowest move, beside any of them", f"{max(beside_any.latencies_ms):.0f} ms"),
        Figure("Moves refused, beside any of them", f"{refused:,}", "", "none", refused == 0),
    ]


async def _idle_and_beside(cluster: Cluster, way: str) -> tuple[Timings, Timings]:
    """On a new server, so that the caller has every allowance in full."""
    async with surefoot(cluster) as site:
        player = await Player.join(site)
        idle = await play_a_game(player)
        async with _greedy_caller(site, way):
            return idle, await play_a_game(player)


@asynccontextmanager
async def _greedy_caller(site: Site, way: str) -> AsyncGenerator[None]:
    caller = await asyncio.create_subprocess_exec(
        sys.executable, "-m", greedy.__name__, site.url, way, stdout=asyncio.subprocess.PIPE
    )
    try:
        assert caller.stdout
        await caller.stdout.readline()
        yield
        if caller.returncode is not None:
            raise WrongAnswer(f"The caller who sends {way} stopped by itself.")
    finally:
        if caller.returncode is None:
            caller.terminate()
        await caller.wait()
