"""Carries changes of games to the watchers in every process.

A NOTIFY inside each move's commit would nearly double its cost to PostgreSQL, so the ids of
changed games are sent afterwards, many to a nudge. A nudge that is lost with its process is
made up for by `recheck`.
"""

import asyncio
import secrets
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar
from uuid import UUID

from ...store import game_rows
from ...store.database import Database
from ...store.events import Events, Topic, nudge
from ...store.stored_game import StoredGame
from ..visit import Line
from .watchers import Watchers

_GATHERING_SECONDS = 0.025
# A nudge holds 8,000 bytes.
_BATCH = 200

T = TypeVar("T")


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


class Relay:
    def __init__(self, database: Database, events: Events, watchers: Watchers) -> None:
        self._database = database
        self._watchers = watchers
        self._sender = secrets.token_hex(8)
        self._to_send: set[UUID] = set()
        self._to_read: set[UUID] = set()
        self._has_news = asyncio.Event()
        self._has_doubts = asyncio.Event()
        events.on(Topic.GAMES, self._nudged)

    def publish(self, stored: StoredGame, origin: Line | None = None) -> None:
        """Call it after the commit."""
        self._watchers.publish(stored, origin)
        self._to_send.add(stored.id)
        self._has_news.set()

    def recheck(self, game_ids: Iterable[UUID]) -> None:
        """Has those of the games that are watched here compared with the database."""
        self._to_read.update(game_id for game_id in game_ids if game_id in self._watchers.by_game)
        if self._to_read:
            self._has_doubts.set()

    async def send_soon(self) -> None:
        await self._has_news.wait()
        await asyncio.sleep(_GATHERING_SECONDS)
        await self.send()

    async def send(self) -> None:
        self._has_news.clear()
        changed, self._to_send = self._to_send, set[UUID]()
        for batch in batches(changed, _BATCH):
            payload = " ".join([self._sender, *(game_id.hex for game_id in batch)])
            async with self._database.connection() as connection:
                await nudge(connection, Topic.GAMES, payload)

    async def receive(self) -> None:
        await self._has_doubts.wait()
        self._has_doubts.clear()
        doubted, self._to_read = self._to_read, set[UUID]()
        for batch in batches(doubted, _BATCH):
            versions = {
                game_id: min(watch.latest.game.version for watch in watches)
                for game_id in batch
                if (watches := self._watchers.by_game.get(game_id))
            }
            async with self._database.connection() as connection:
                newer = await game_rows.find_newer(connection, versions)
            for stored in newer:
                self._watchers.publish(stored)

    def _nudged(self, payload: str | None) -> None:
        if payload is None:
            self.recheck(self._watchers.by_game)
        elif not payload.startswith(self._sender):
            self.recheck(map(UUID, payload.split()[1:]))
