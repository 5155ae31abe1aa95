"""One ranking of the current day, read once at each change for all who follow it here."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextvars import Context
from dataclasses import dataclass, field, replace
from time import perf_counter
from typing import TypeAlias
from uuid import UUID

import structlog

from ...store.best_times import Entry, Ranking
from ...store.clock import SECOND, Clock, next_midnight
from ...store.errors import DatabaseUnavailable
from ...store.wakeup import Wakeup
from ..live.relay import batches
from ..paging import Page

# Moves are answered between one batch of readers and the next.
_BATCH = 20
# Wins that come in during the rest are sent together, so a busy day takes a fifth of the loop.
_REST_FOR_WORK = 4
_LONGEST_REST_SECONDS = 5

log = structlog.get_logger()


@dataclass(frozen=True, slots=True)
class Standings:
    ranking: Ranking
    total: int
    page: Page[Entry]
    # For one who follows the ranking: their own win. All who have none are given one `Standings`.
    own: Entry | None = None


# Gives the top, and the wins of these players.
Read: TypeAlias = Callable[[Sequence[UUID]], Awaitable[tuple[Standings, dict[UUID, Entry]]]]


@dataclass(slots=True, eq=False)
class Reader:
    player_id: UUID | None
    every_win: bool
    latest: Standings | None = None
    changed: Wakeup = field(default_factory=Wakeup)

    def offer(self, top: Standings, wins: dict[UUID, Entry]) -> None:
        own, before = self.player_id and wins.get(self.player_id), self.latest
        if (
            before is None
            or (before.ranking, before.own) != (top.ranking, own)
            or before.page.entries != top.page.entries
            or (self.every_win and before.total != top.total)
        ):
            self.latest = replace(top, own=own) if own else top
            self.changed.set()


class LiveRanking:
    def __init__(self, clock: Clock, read: Read) -> None:
        self._clock = clock
        self._read = read
        self._readers: set[Reader] = set()
        self._is_stale = asyncio.Event()
        self._telling: asyncio.Task[None] | None = None
        self._entries: list[Entry] = []

    def may_have_changed(self) -> None:
        if self._readers:
            self._is_stale.set()

    async def join(self, reader: Reader) -> None:
        """Call `leave` afterwards, even if this fails."""
        # Added before it is read, or it could change unnoticed in between.
        self._readers.add(reader)
        if self._telling is None:
            midnight = next_midnight(self._clock.now())
            # It works for all, so it takes nothing from this reader's context.
            self._telling = asyncio.create_task(self._keep_telling(midnight), context=Context())
        found = await self._read_for([reader])
        if reader.latest is None:
            reader.offer(*found)

    def leave(self, reader: Reader) -> None:
        self._readers.discard(reader)
        if not self._readers and self._telling:
            self._telling.cancel()
            self._telling = None

    async def _keep_telling(self, look_at: int) -> None:
        while True:
            await self._clock.wait(self._is_stale, until=look_at)
            began, look_at = perf_counter(), next_midnight(self._clock.now())
            try:
                await self._tell(list(self._readers))
            except Exception as error:
                if not isinstance(error, DatabaseUnavailable):
                    log.exception("a ranking could not be read")
                look_at = self._clock.now() + SECOND
            await asyncio.sleep(
                min(_REST_FOR_WORK * (perf_counter() - began), _LONGEST_REST_SECONDS)
            )

    async def _tell(self, readers: list[Reader]) -> None:
        top, wins = await self._read_for(readers)
        for batch in batches(readers, _BATCH):
            for reader in batch:
                reader.offer(top, wins)
            await asyncio.sleep(0)

    async def _read_for(self, readers: list[Reader]) -> tuple[Standings, dict[UUID, Entry]]:
        top, wins = await self._read(list({each.player_id for each in readers if each.player_id}))
        # Entries that have not changed stay the same objects, which are quick to compare.
        if top.page.entries != self._entries:
            self._entries = top.page.entries
        return replace(top, page=replace(top.page, entries=self._entries)), wins
