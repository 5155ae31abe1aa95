"""Stores that the players who attend their games are still there, in batches."""

import asyncio
from uuid import UUID

from ...store import contacts
from ...store.clock import SECOND
from ...store.database import Database
from ..timeouts import Timeouts
from .heartbeat import Heartbeat
from .relay import Relay, batches
from .watchers import Watch, Watchers

# A move waits for the batch that has locked its game, so batches are small.
_BATCH = 50
_REST_SECONDS = 0.025
# The most of a period that all the rests may take.
_RESTING_SHARE = 0.1


class Presence:
    def __init__(
        self,
        database: Database,
        timeouts: Timeouts,
        heartbeat: Heartbeat,
        watchers: Watchers,
        relay: Relay,
    ) -> None:
        self._database = database
        self._timeouts = timeouts
        self._heartbeat = heartbeat
        self._watchers = watchers
        self._relay = relay
        self._partings: dict[UUID, int] = {}
        self._someone_left = asyncio.Event()

    def left(self, watch: Watch) -> None:
        """The end of a subscription is the moment from which absence counts."""
        if watch.attends and watch.latest.game.is_live:
            game_id = watch.latest.id
            self._partings[game_id] = max(watch.line.heard_at, self._partings.get(game_id, 0))
            self._someone_left.set()

    async def store_partings_soon(self) -> None:
        await self._someone_left.wait()
        await self.store_partings()

    async def store_partings(self) -> None:
        self._someone_left.clear()
        partings, self._partings = self._partings, {}
        for batch in batches(partings.items(), _BATCH):
            await self._store(dict(batch))

    async def store_held(self) -> None:
        """Rests between batches: thousands of games at once would hold up every move."""
        rounds = list(batches(self._watchers.by_game, _BATCH))
        most_rest = self._timeouts.presence_period / SECOND * _RESTING_SHARE
        for number, batch in enumerate(rounds):
            if number:
                await asyncio.sleep(min(_REST_SECONDS, most_rest / len(rounds)))
            await self._store(self._heard_at(batch))
            self._relay.recheck(batch)

    def _heard_at(self, game_ids: list[UUID]) -> dict[UUID, int]:
        watched, absence = self._watchers.by_game, self._timeouts.absence
        heard: dict[UUID, int] = {}
        for game_id in game_ids:
            for watch in watched.get(game_id, ()):
                # A move has stored its own contact.
                if watch.attends and watch.line.heard_at + absence > watch.latest.absent_at:
                    heard[game_id] = max(watch.line.heard_at, heard.get(game_id, 0))
        return heard

    async def _store(self, heard_at: dict[UUID, int]) -> None:
        if heard_at:
            spans = [await self._heartbeat.span(at) for at in heard_at.values()]
            async with self._database.connection() as connection:
                await contacts.store_many(connection, heard_at, self._timeouts.absence, spans)
