"""A subscription's events, which the server can wait for before Strawberry takes each one."""

from collections.abc import AsyncGenerator, Callable
from typing import Any, Generic, Self, TypeVar

T = TypeVar("T")
S = TypeVar("S")


class Feed(Generic[T]):
    """It takes less room than a generator, and holds no event that has been answered.

    If it `is_shared`, readers who are given the very same event may be sent the same answer.
    """

    __slots__ = ("_coming", "_events", "_present", "is_shared")

    def __init__(
        self, events: AsyncGenerator[S], present: Callable[[S], T], is_shared: bool = False
    ) -> None:
        self.is_shared = is_shared
        self._events: AsyncGenerator[Any] = events
        self._present: Callable[[Any], T] = present
        self._coming: Any = None

    async def peek(self) -> object:
        """The next event, or whatever ends them. The next `anext` or `skip` takes it."""
        try:
            self._coming = (await anext(self._events),)
        except Exception as ending:
            self._coming = ending
            return None
        return self._coming[0]

    def skip(self) -> None:
        self._coming = None

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> T:
        if self._coming is None:
            return self._present(await anext(self._events))
        try:
            if isinstance(self._coming, Exception):
                raise self._coming
            return self._present(self._coming[0])
        finally:
            self._coming = None

    async def aclose(self) -> None:
        self._coming = None
        await self._events.aclose()
