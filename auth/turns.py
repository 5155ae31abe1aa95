"""A queue in which callers take turns, so that one with many requests keeps nobody waiting long."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from dataclasses import dataclass


@dataclass(slots=True)
class _Caller:
    own_places: asyncio.Semaphore
    requests: int = 0


class Turns:
    """Lets `at_once` requests in, and at most `each` of one caller. Nobody is turned away.

    A request first waits behind its caller's own, and only then joins the common queue. So a
    newcomer has at most `each` requests of any other caller ahead of them.
    """

    def __init__(self, at_once: int, each: int = 1) -> None:
        self._places = asyncio.Semaphore(at_once)
        self._each = each
        self._callers: dict[object, _Caller] = {}

    def requests_of(self, who: object) -> int:
        """Those that are waiting or under way."""
        caller = self._callers.get(who)
        return caller.requests if caller else 0

    @asynccontextmanager
    async def turn(self, who: object) -> AsyncGenerator[None]:
        if (caller := self._callers.get(who)) is None:
            caller = self._callers[who] = _Caller(asyncio.Semaphore(self._each))
        caller.requests += 1
        try:
            async with caller.own_places, self._places:
                yield
        finally:
            caller.requests -= 1
            if not caller.requests:
                del self._callers[who]
