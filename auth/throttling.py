"""Rate limits.

An allowance is kept as the time at which it will be whole again. Each use moves that time on,
and a use is refused if it would move it more than a full burst into the future.
"""

import hashlib
import math
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import NamedTuple, Self

from cachetools import LRUCache

from ..engine.refusal import RefusalCode, Refused
from ..store import throttles
from ..store.clock import MINUTE, SECOND, Clock
from ..store.database import Database
from .database_turns import DatabaseTurns

_MOST_REMEMBERED = 50_000
# Those who wait for an allowance's row hold a connection each, so most wait in the process.
_TRANSACTIONS_AT_ONCE = 2
# An address has few tries under way, so that a flood is refused before it is hashed.
_TRIES_AT_ONCE, _TRIES_OF_AN_ADDRESS = 1000, 2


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
    TRAINING = Limit("requests to Training", burst=200, every_ms=250)
    TOGETHER = Limit("changes to groups and matches", burst=600, every_ms=250)
    EXPORTS = Limit("downloads of your data", burst=5, every_ms=MINUTE)
    IMPORTS = Limit("imports", burst=1000, every_ms=500)
    IMPORTS_AT_AN_ADDRESS = Limit("imports from your address", burst=5000, every_ms=100)
    REPLAY_FILES = Limit("downloads of replays", burst=1000, every_ms=100)
    OFFLINE_BOARDS = Limit("boards for offline play", burst=5000, every_ms=50)
    RIGHT_PASSWORDS = Limit("uses of this account's password", burst=300, every_ms=SECOND)

    # These hold across processes.
    SIGN_UPS = Limit("sign-ups from your address", burst=300, every_ms=10 * SECOND)
    WRONG_CODES = Limit("wrong sign-up codes from your address", burst=50, every_ms=10 * SECOND)
    GROUPS = Limit("new groups", burst=30, every_ms=10 * MINUTE)
    MATCHES = Limit("new matches", burst=100, every_ms=10 * SECOND)
    WRONG_INVITES = Limit("wrong invitations from your address", burst=50, every_ms=10 * SECOND)
    TRIES_FROM_ADDRESS = Limit("wrong tries from your address", burst=300, every_ms=SECOND)
    MISSES_HERE = Limit("wrong tries for this name", burst=10, every_ms=MINUTE)
    MISSES_ANYWHERE = Limit("wrong tries for this name", burst=50, every_ms=MINUTE)


class _TryKeys(NamedTuple):
    """The allowances that a wrong try spends, in the order in which they are locked."""

    from_address: bytes
    here: bytes
    anywhere: bytes

    @classmethod
    def of(cls, secret: str, name: str, address: str) -> Self:
        from_address = _key(Limits.TRIES_FROM_ADDRESS.what, address)
        return cls(from_address, _key(secret, name, address), _key(secret, name))


class Throttle:
    def __init__(self, database: Database, clock: Clock, enabled: bool) -> None:
        self._database = database
        self._clock = clock
        self._enabled = enabled
        self._clear_at = LRUCache[tuple[Limit, object], int](_MOST_REMEMBERED)
        self._transactions = DatabaseTurns(_TRANSACTIONS_AT_ONCE)
        self._tries = DatabaseTurns(_TRIES_AT_ONCE, each=_TRIES_OF_AN_ADDRESS)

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
        await self.check_shared(limit, who, spend=True)

    async def check_shared(self, limit: Limit, who: str, spend: bool) -> None:
        if self._enabled:
            async with self._transactions.turn(who), self._database.transaction() as connection:
                now, key = self._clock.now(), _key(limit.what, who)
                limit.check(await throttles.lock(connection, key, now), now)
                if spend:
                    await throttles.shift(connection, key, limit.every_ms)

    @asynccontextmanager
    async def guessing(self, secret: str, name: str, address: str) -> AsyncGenerator[None]:
        """Guards one try at a member's secret. It is a miss if refused as WRONG_CREDENTIALS.

        The allowances are checked again before either verdict is given, so that tries made side
        by side cannot all slip through. `secret` tells it from the member's others, and from those
        that it replaced: a new one begins with whole allowances.
        """
        if not self._enabled:
            yield
            return
        keys = _TryKeys.of(secret, name, address)
        async with self._tries.turn(address):
            async with self._transactions.turn(address), self._database.connection() as connection:
                _cost_of_a_miss(keys, await throttles.read(connection, keys), self._clock.now())
            try:
                yield
            except Refused as refused:
                if refused.refusal.code is RefusalCode.WRONG_CREDENTIALS:
                    await self._judged(keys, address, is_right=False)
                raise
            await self._judged(keys, address, is_right=True)

    async def _judged(self, keys: _TryKeys, address: str, is_right: bool) -> None:
        async with self._transactions.turn(address), self._database.transaction() as connection:
            now = self._clock.now()
            clear_at = {key: await throttles.lock(connection, key, now) for key in keys}
            cost = _cost_of_a_miss(keys, clear_at, now)
            if not is_right:
                for key, ms in cost.items():
                    await throttles.shift(connection, key, ms)


def _cost_of_a_miss(keys: _TryKeys, clear_at: dict[bytes, int], now: int) -> dict[bytes, int]:
    """How far it would move each allowance. Refuses if the caller has no try left."""
    from_address, here, anywhere = (clear_at.get(key, now) for key in keys)
    Limits.TRIES_FROM_ADDRESS.check(from_address, now)
    Limits.MISSES_HERE.check(here, now)
    cost = {
        keys.from_address: Limits.TRIES_FROM_ADDRESS.every_ms,
        keys.here: Limits.MISSES_HERE.every_ms,
    }
    try:
        Limits.MISSES_ANYWHERE.check(anywhere, now)
        cost[keys.anywhere] = Limits.MISSES_ANYWHERE.every_ms
    except Refused:
        # An address with no recent miss always gets its try, so that strangers cannot lock a
        # member out.
        if here > now:
            raise
    return cost


def _key(*parts: str) -> bytes:
    # Hashed, because people type their password into the name field.
    return hashlib.sha256(ascii(parts).encode()).digest()
