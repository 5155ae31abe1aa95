"""Today's best, page by page and live."""

from collections.abc import AsyncGenerator, Sequence
from functools import partial
from uuid import UUID

from ...engine.kinds import Size, Status
from ...store import best_times
from ...store.best_times import Entry, Place, Ranking
from ...store.clock import Clock, day_of
from ...store.database import Database
from ...store.events import Events, Topic
from ...store.stored_game import StoredGame
from ..live.relay import batches
from ..paging import Cursors, Page, check_page_size
from .live_ranking import LiveRanking, Reader
from .live_ranking import Standings as Standings
from .spread import EDGES_MS, Band, bands_of

TOP = 20
_CURSORS = Cursors("best", digits=(9, 9, 18))
_PLAYERS_A_READ = 200


class Rankings:
    def __init__(self, database: Database, clock: Clock, events: Events) -> None:
        self._database = database
        self._clock = clock
        self._live = {
            (size, unmarked_only): LiveRanking(clock, partial(self._read_top, size, unmarked_only))
            for size in Size
            for unmarked_only in (False, True)
        }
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

    async def spread(self, ranking: Ranking) -> list[Band]:
        async with self._database.connection() as connection:
            return bands_of(*await best_times.faster_than(connection, ranking, EDGES_MS))

    async def slower_than(self, ranking: Ranking, player_id: UUID) -> int | None:
        """How many wins took longer than this player's. None if they have none here."""
        if (own := await self.entry_of(ranking, player_id)) is None:
            return None
        async with self._database.connection() as connection:
            times = [own.win.elapsed_ms + 1]
            [as_fast], total = await best_times.faster_than(connection, ranking, times)
        return total - as_fast

    async def games_of(self, wins: frozenset[int]) -> dict[int, StoredGame]:
        """By each win's id. Whether a caller may see them is still to be asked."""
        async with self._database.connection() as connection:
            return await best_times.games_of(connection, wins)

    async def follow(
        self,
        size: Size,
        unmarked_only: bool,
        player_id: UUID | None = None,
        every_win: bool = False,
    ) -> AsyncGenerator[Standings]:
        """Today's top, with this player's own win. One who falls behind gets only the latest."""
        live, reader = self._live[size, unmarked_only], Reader(player_id, every_win)
        try:
            await live.join(reader)
            while True:
                await reader.changed.wait()
                reader.changed.clear()
                assert reader.latest is not None
                yield reader.latest
        finally:
            live.leave(reader)

    async def _read_top(
        self, size: Size, unmarked_only: bool, players: Sequence[UUID]
    ) -> tuple[Standings, dict[UUID, Entry]]:
        ranking = Ranking(day_of(self._clock.now()), size, unmarked_only)
        top = await self.page(ranking, TOP, None)
        wins = {entry.player_id: entry for entry in top.page.entries}
        if top.page.next_cursor:
            for batch in batches([each for each in players if each not in wins], _PLAYERS_A_READ):
                async with self._database.connection() as connection:
                    lower = await best_times.of_players(connection, ranking, batch)
                wins.update((entry.player_id, entry) for entry in lower)
        return top, wins

    def _nudged(self, changed_size: str | None) -> None:
        for (size, _), live in self._live.items():
            if changed_size in (None, size):
                live.may_have_changed()
