"""How long a deal of each grade takes, for one player who asks for a board every second."""

import asyncio
import time
from statistics import median
from uuid import uuid4

import uvloop

from surefoot.engine.kinds import Grade, Size
from surefoot.server.postgres import Cluster

from .client import Socket, WrongAnswer, enter_as_guest
from .figure import Figure
from .servers import postgres, surefoot
from .web_app import OPERATIONS

# In a row. They are well over twice what a shelf holds, so the median needs it refilled.
DEALS_OF_A_KIND = 11
LIMIT = 3


def measure() -> list[Figure]:
    with postgres() as cluster:
        times = uvloop.run(_time_every_kind(cluster))
    figures = [
        Figure.ratio(
            f"Deal of a {grade.title()} {size.title()} board, median",
            median(each),
            "Standard",
            median(times[size, Grade.STANDARD]),
            LIMIT,
        )
        for (size, grade), each in times.items()
        if grade is not Grade.STANDARD
    ]
    slowest = max(map(max, times.values()))
    return [*figures, Figure("Deal of any grade, slowest", f"{slowest:.0f} ms")]


async def _time_every_kind(cluster: Cluster) -> dict[tuple[Size, Grade], list[float]]:
    kinds = [(size, grade) for size in Size for grade in Grade]
    async with surefoot(cluster) as site:
        socket = await Socket.connect(site.http, await enter_as_guest(site.http))
        times = {
            kind: [await _deal_in_a_second(socket, *kind) for _ in range(DEALS_OF_A_KIND)]
            for kind in kinds
        }
        await socket.close()
    return times


async def _deal_in_a_second(socket: Socket, size: Size, grade: Grade) -> float:
    """The ms that the deal took. The rest of the second is waited out."""
    started = time.perf_counter()
    answer = await socket.ask(
        OPERATIONS["PlayDeal"], size=size, mode="FREE", grade=grade, key=uuid4().hex
    )
    seconds = time.perf_counter() - started
    if answer["result"]["refusal"] or answer["result"]["game"]["grade"] != grade:
        raise WrongAnswer(answer)
    await asyncio.sleep(1 - seconds)
    return 1000 * seconds
