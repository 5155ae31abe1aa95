"""Load that keeps to its timetable whatever the server does, so that a stall shows in full."""

import asyncio
import gc
from collections.abc import Awaitable, Callable, Generator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import perf_counter
from typing import TypeAlias

from .client import WrongAnswer

Job: TypeAlias = Callable[[], Awaitable[object]]

_PATIENCE_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Timings:
    # From when each job was due, and not from when it was sent.
    latencies_ms: list[float] = field(default_factory=list[float])
    errors: list[Exception] = field(default_factory=list[Exception])

    def __add__(self, other: "Timings") -> "Timings":
        return Timings(self.latencies_ms + other.latencies_ms, self.errors + other.errors)


async def on_schedule(
    jobs: Sequence[Job], a_second: float, go_on: Callable[[], bool] = lambda: True
) -> Timings:
    timings = Timings()

    async def run(job: Job, due: float) -> None:
        try:
            await job()
        except (WrongAnswer, ConnectionError) as error:
            timings.errors.append(error)
        else:
            timings.latencies_ms.append(1000 * (perf_counter() - due))

    with without_collections():
        async with (
            asyncio.timeout(len(jobs) / a_second + _PATIENCE_SECONDS),
            asyncio.TaskGroup() as running,
        ):
            start = perf_counter()
            for number, job in enumerate(jobs):
                due = start + number / a_second
                await _sleep_until(due)
                if not go_on():
                    break
                running.create_task(run(job, due))
    return timings


@contextmanager
def without_collections() -> Generator[None]:
    """A garbage collection in this process would be taken for a stall of the server."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


async def _sleep_until(due: float) -> None:
    # The loop's timers count whole milliseconds, and may be early.
    while (wait := due - perf_counter()) > 0:  # noqa: ASYNC110
        await asyncio.sleep(max(wait, 0.001))


async def elapsed_ms(job: Job) -> float:
    start = perf_counter()
    await job()
    return 1000 * (perf_counter() - start)
