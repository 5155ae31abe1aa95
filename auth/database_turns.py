"""Turns at work that needs the database."""

from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager

from ..store.errors import DatabaseUnavailable
from .turns import Turns

# Fewer may be single connections that broke, or one row that stayed locked.
FAILURES_OF_AN_OUTAGE = 4


class DatabaseTurns(Turns):
    """In an outage the whole queue is refused, or each would wait for all the timeouts ahead."""

    def __init__(self, at_once: int, each: int = 1) -> None:
        super().__init__(at_once, each)
        self._failures_in_a_row = 0
        self._outages = 0

    @asynccontextmanager
    async def turn(self, who: object) -> AsyncGenerator[None]:
        outages = self._outages
        async with super().turn(who):
            if self._outages != outages:
                raise DatabaseUnavailable
            try:
                yield
            except DatabaseUnavailable:
                self._failures_in_a_row += 1
                if self._failures_in_a_row >= FAILURES_OF_AN_OUTAGE:
                    self._outages += 1
                raise
            self._failures_in_a_row = 0
