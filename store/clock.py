"""The one source of time, in milliseconds since 1970, UTC."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from typing import Protocol

from ..engine.durations import DAY as DAY
from ..engine.durations import HOUR as HOUR
from ..engine.durations import MINUTE as MINUTE
from ..engine.durations import SECOND as SECOND
from .database import Database
from .wakeup import Wakeup

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def to_datetime(ms: int) -> datetime:
    return _EPOCH + timedelta(milliseconds=ms)


def to_text(ms: int) -> str:
    """As an export writes a time."""
    return to_datetime(ms).isoformat(timespec="milliseconds")


def day_of(ms: int) -> date:
    return to_datetime(ms).date()


def next_midnight(ms: int) -> int:
    return (ms // DAY + 1) * DAY


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(ABC):
    @abstractmethod
    def now(self) -> int: ...

    @abstractmethod
    def call_at(self, when: int, callback: Callable[[], object]) -> Timer: ...

    async def wait(self, event: asyncio.Event | Wakeup, until: int) -> None:
        """Returns when the event is set or the time has come, and clears the event."""
        if not event.is_set():
            timer = self.call_at(until, event.set)
            try:
                await event.wait()
            finally:
                timer.cancel()
        event.clear()

    async def sleep(self, ms: int) -> None:
        await self.wait(Wakeup(), until=self.now() + ms)


class DatabaseClock(Clock):
    """Follows the database's time, so that processes agree. It never runs backwards."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._offset: float | None = None
        self._latest = 0

    def now(self) -> int:
        assert self._offset is not None, "the clock is read before it is set"
        self._latest = max(self._latest, int(_monotonic_ms() + self._offset))
        return self._latest

    def call_at(self, when: int, callback: Callable[[], object]) -> Timer:
        # The loop's timers may be a millisecond early.
        return asyncio.get_running_loop().call_later((when + 1 - self.now()) / SECOND, callback)

    async def synchronise(self) -> None:
        async with self._database.connection() as connection:
            asked = _monotonic_ms()
            told: int = await connection.fetchval("SELECT clock_timestamp()")
            answered = _monotonic_ms()
        # The reading was taken between the two. An offset that fits it is kept, so that a slow
        # answer does not move the clock.
        least, most = told - answered, told + 1 - asked
        self._offset = least if self._offset is None else min(max(self._offset, least), most)


def _monotonic_ms() -> float:
    return time.monotonic() * SECOND
