"""How much a slow line lengthens an Expert game, for a player who waits to read each number."""

import asyncio
from contextlib import AsyncExitStack
from statistics import mean

import uvloop

from surefoot.server.postgres import Cluster
from tests.browser.relay import Relay

from .figure import Figure
from .reader import Reader, Script
from .servers import http_client, postgres, surefoot

BOARDS = 8
# Each is a round trip in milliseconds, and whether the player's client asks for `ahead`.
BASELINE = 0, True
LIMITS = {(150, True): 1.05, (300, True): 1.15, (150, False): None}


def measure() -> list[Figure]:
    scripts = [Script.for_a_new_board() for _ in range(BOARDS)]
    with postgres() as cluster:
        seconds = uvloop.run(_mean_seconds(cluster, scripts))
    return [_figure(*variant, seconds[variant], seconds[BASELINE]) for variant in LIMITS]


async def _mean_seconds(cluster: Cluster, scripts: list[Script]) -> dict[tuple[int, bool], float]:
    """Every variant plays every board, all at once, so that they meet the same conditions."""
    async with surefoot(cluster) as site, AsyncExitStack() as stack:
        readers: dict[tuple[int, bool], list[Reader]] = {}
        for round_trip_ms, with_ahead in (BASELINE, *LIMITS):
            line = await stack.enter_async_context(Relay(site.url))
            http = await stack.enter_async_context(http_client(line.url))
            readers[round_trip_ms, with_ahead] = [
                await Reader.seated(http, script, with_ahead) for script in scripts
            ]
            line.delay = round_trip_ms / 2 / 1000
        times = await asyncio.gather(
            *(asyncio.gather(*(each.win() for each in group)) for group in readers.values())
        )
    return dict(zip(readers, map(mean, times), strict=True))


def _figure(round_trip_ms: int, with_ahead: bool, seconds: float, baseline: float) -> Figure:
    limit = LIMITS[round_trip_ms, with_ahead]
    return Figure(
        f"An Expert game over a {round_trip_ms} ms round trip,"
        f" {'with' if with_ahead else 'without'} `ahead`",
        measured=f"{seconds:.1f} s",
        baseline=f"with no delay, {baseline:.1f} s",
        target="" if limit is None else f"at most {limit} times",
        met=limit is None or seconds <= limit * baseline,
        times=seconds / baseline,
    )
