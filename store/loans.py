"""A cap on the pooled connections that one caller holds at once."""

import asyncio
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from contextvars import ContextVar
from typing import TypeAlias

from .errors import DatabaseUnavailable

# A semaphore, or the like. It is entered before each loan, and left after it.
Cap: TypeAlias = AbstractAsyncContextManager[object]


class Loans:
    """A cap that passes an outage on to those who wait, so they need not each find it in turn."""

    __slots__ = ("__weakref__", "_free", "_outage", "_outages")

    def __init__(self, most: int) -> None:
        self._free = asyncio.Semaphore(most)
        self._outages = 0
        self._outage = ""

    async def __aenter__(self) -> None:
        outages = self._outages
        await self._free.acquire()
        if self._outages != outages:
            self._free.release()
            raise DatabaseUnavailable(self._outage)

    async def __aexit__(self, _type: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, DatabaseUnavailable):
            self._outages, self._outage = self._outages + 1, str(error)
        self._free.release()


class _Scope:
    """A class, since each move enters one, and a generator takes several times as long."""

    __slots__ = ("_token", "cap")

    def __init__(self, cap: Cap | None) -> None:
        self.cap = cap

    def __enter__(self) -> None:
        self._token = _SCOPE.set(self)

    def __exit__(self, *_: object) -> None:
        self.cap = None
        _SCOPE.reset(self._token)
        del self._token  # It leads back here, in a cycle.


_SCOPE = ContextVar[_Scope | None]("loans", default=None)


def borrowing_under(cap: Cap | None) -> AbstractContextManager[None]:
    """Tasks that are started inside are under the cap too, but only until this block ends."""
    return _Scope(cap)


def current_cap() -> Cap | None:
    scope = _SCOPE.get()
    return scope.cap if scope else None
