"""Rate limits.

An allowance is kept as the time at which it will be whole again. Each use moves that time on,
and a use is refused if it would move it more than a full burst into the future.
"""

import hashlib
import math
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from cachetools import LRUCache

from ..engine.refusal import RefusalCode, Refused
from ..store import throttles
from ..store.clock import MINUTE, SECOND, Clock
from ..store.database import Database

_MOST_REMEMBERED = 50_000


@dataclass(frozen=True, slots=True, eq=False)
class Limit:
    what: str
    burst: int
    every_ms: int

    def check(self, clear_at: int, now: int) -> None:
        wait = clear_at - now - (self.burst - 1) * self.every_ms
        if wait > 0:
            raise Refused(
                RefusalCode.RATE_LIMITED,
                f"Too many {self.what}. Try again in {math.ceil(wait / SECOND)} s.",
                retry_after_ms=wait,
            )


class Limits:
    GUESTS = Limit("new guests from your address", burst=300, every_ms=SECOND)
    DEALS = Limit("deals", burst=200, every_ms=250)
    MOVES = Limit("moves", burst=2000, every_ms=10)
    SOLVING = Limit("requests to the solver", burst=300, every_ms=200)
    EXPORTS = Limit("downloads of your data", burst=5, every_ms=MINUTE)

    # These hold across processes.
    SIGN_UPS = Limit("sign-ups from your address", burst=150, every_ms=10 * SECOND)
    TRIES_FROM_ADDRESS = Limit("sign-ins from your address", burst=300, every_ms=SECOND)
    MISSES_HERE = Limit("wrong tries for this name", burst=10, every_ms=MINUTE)
    MISSES_ANYWHERE = Limit("wrong tries for this name", burst=50, every_ms=MINUTE)


class Throttle:
    def __init__(self, database: Database, clock: Clock, enabled: bool) -> None:
        self._database = database
        self._clock = clock
        self._enabled = enabled
        self._clear_at = LRUCache[tuple[Limit, object], int](_MOST_REMEMBERED)

    def take(self, limit: Limit, who: object) -> None:
        """Spends one use of an allowance that this process keeps by itself."""
        self.check(limit, who)
        self.charge(limit, who, limit.every_ms)

    def check(self, limit: Limit, who: object) -> None:
        """Refuses as `take` would, and spends nothing."""
        if self._enabled:
            limit.check(self._clear_at.get((limit, who), 0), self._clock.now())

    def charge(self, limit: Limit, who: object, ms: int) -> None:
        """Spends more of an allowance, for work that turned out to be dear."""
        if self._enabled:
            clear_at = max(self._clear_at.get((limit, who), 0), self._clock.now())
            self._clear_at[limit, who] = clear_at + ms

    async def take_shared(self, limit: Limit, who: str) -> None:
        if self._enabled:
            now, key = self._clock.now(), _key(limit.what, who)
            async with self._database.transaction() as connection:
                limit.check(await throttles.lock(connection, key, now), now)
                await throttles.shift(connection, key, limit.every_ms)

    @asynccontextmanager
    async def guessing(self, secret: str, name: str, address: str) -> AsyncGenerator[None]:
        """Guards one try at a member's secret. It counts as a miss unless the block succeeds.

        The miss is stored first, so that tries made side by side cannot all slip through.
        """
        if not self._enabled:
            yield
            return
        await self.take_shared(Limits.TRIES_FROM_ADDRESS, address)
        here, anywhere, now = _key(secret, name, address), _key(secret, name), self._clock.now()
        async with self._database.transaction() as connection:
            clear_here = await throttles.lock(connection, here, now)
            clear_anywhere = await throttles.lock(connection, anywhere, now)
            Limits.MISSES_HERE.check(clear_here, now)
            spends = {here: Limits.MISSES_HERE.every_ms}
            try:
                Limits.MISSES_ANYWHERE.check(clear_anywhere, now)
                spends[anywhere] = Limits.MISSES_ANYWHERE.every_ms
            except Refused:
                # An address with no recent miss always gets its try, so that strangers
                # cannot lock a member out.
                if clear_here > now:
                    raise
            for key, ms in spends.items():
                await throttles.shift(connection, key, ms)
        yield
        async with self._database.connection() as connection:
            for key, ms in spends.items():
                await throttles.shift(connection, key, -ms)


def _key(*parts: str) -> bytes:
    # Hashed, because people type their password into the name field.
    return hashlib.sha256(ascii(parts).encode()).digest()
