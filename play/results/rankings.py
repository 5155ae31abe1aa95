"""Today's best, page by page and live."""

import asyncio
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from uuid import UUID

from ...engine.kinds import Size, Status
from ...store import best_times
from ...store.best_times import Entry, Place, Ranking
from ...store.clock import SECOND, Clock, day_of, next_midnight
from ...store.database import Database
from ...store.errors import DatabaseUnavailable
from ...store.events import Events, Topic
from ...store.stored_game import StoredGame
from ..paging import Cursors, Page, check_page_size

TOP = 20
_CURSORS = Cursors("best", digits=(9, 9, 18))


@dataclass(frozen=True, slots=True)
class Standings:
    ranking: Ranking
    total: int
    page: Page[Entry]


class Rankings:
    def __init__(self, database: Database, clock: Clock, events: Events) -> None:
        self._database = database
        self._clock = clock
        self._followers: dict[Size, set[asyncio.Event]] = {size: set() for size in Size}
        # All followers of a ranking share one read for each change.
        self._tops: dict[tuple[Size, bool], Standings] = {}
        self._nudges = 0
        self._reading = asyncio.Lock()
        events.on(Topic.RANKINGS, self._nudged)

    async def page(self, ranking: Ranking, first: int, after: str | None) -> Standings:
        check_page_size(first)
        place = None if after is None else Place(*_CURSORS.read(after))
        async with self._database.connection() as connection:
            entries = await best_times.page(connection, ranking, first + 1, place)
            total = await best_times.total(connection, ranking)
        cursor = _CURSORS.write(*entries[first - 1].place) if len(entries) > first else None
        return Standings(ranking, total, Page(entries[:first], cursor))

    async def entry_of(self, ranking: Ranking, player_id: UUID) -> Entry | None:
        async with self._database.connection() as connection:
            return await best_times.of_player(connection, ranking, player_id)

    async def entry_for(self, stored: StoredGame) -> Entry | None:
        if stored.ranked_in is None or stored.game.status is not Status.WON:
            return None
        return await self.entry_of(Ranking(*stored.ranked_in), stored.player_id)

    async def follow(self, size: Size, unmarked_only: bool) -> AsyncGenerator[Standings]:
        changed = asyncio.Event()
        self._followers[size].add(changed)
        try:
            sent = await self._read_top(size, unmarked_only, fresh=True)
            yield sent
            look_at = next_midnight(self._clock.now())
            while True:
                await self._clock.wait(changed, until=look_at)
                look_at = next_midnight(self._clock.now())
                try:
                    top = await self._read_top(size, unmarked_only, fresh=False)
                except DatabaseUnavailable:
                    look_at = self._clock.now() + SECOND
                    continue
                if (top.ranking, top.page.entries) != (sent.ranking, sent.page.entries):
                    sent = top
                    yield sent
        finally:
            self._followers[size].discard(changed)

    async def _read_top(self, size: Size, unmarked_only: bool, fresh: bool) -> Standings:
        ranking = Ranking(day_of(self._clock.now()), size, unmarked_only)
        if fresh:
            return await self.page(ranking, TOP, None)
        async with self._reading:
            top = self._tops.get((size, unmarked_only))
            if top is None or top.ranking != ranking:
                nudges = self._nudges
                top = await self.page(ranking, TOP, None)
                if nudges == self._nudges:
                    self._tops[size, unmarked_only] = top
            return top

    def _nudged(self, changed_size: str | None) -> None:
        self._nudges += 1
        for size in [Size(changed_size)] if changed_size else Size:
            for unmarked_only in (False, True):
                self._tops.pop((size, unmarked_only), None)
            for follower in self._followers[size]:
                follower.set()
