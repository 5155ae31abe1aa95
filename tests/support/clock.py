"""A clock that moves only when a test moves it."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime

from surefoot.store.clock import Clock

MONDAY_NOON = datetime(2026, 3, 2, 12, tzinfo=UTC)


def to_ms(moment):
    return round(moment.timestamp() * 1000)


@dataclass(eq=False)
class _Timer:
    when: int
    callback: object
    pending: set

    def cancel(self):
        self.pending.discard(self)


class ManualClock(Clock):
    def __init__(self, start=MONDAY_NOON):
        self._now = to_ms(start)
        self._pending = set()
        self.sleepers = set()

    def now(self):
        return self._now

    def call_at(self, when, callback):
        if when <= self._now:
            return asyncio.get_running_loop().call_soon(callback)
        timer = _Timer(when, callback, self._pending)
        self._pending.add(timer)
        return timer

    async def sleep(self, ms):
        # A local that held the task would be a cycle once the task is cancelled.
        self.sleepers.add(asyncio.current_task())
        try:
            await super().sleep(ms)
        finally:
            self.sleepers.remove(asyncio.current_task())

    def set(self, now):
        assert now >= self._now
        self._now = now
        for timer in sorted(self._pending, key=lambda timer: timer.when):
            if timer.when <= now and timer in self._pending:
                timer.cancel()
                timer.callback()
