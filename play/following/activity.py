"""Tells a player's open pages when a game of theirs is dealt, ends or joins their account."""

import asyncio
from collections.abc import AsyncGenerator
from dataclasses import dataclass, field
from uuid import UUID

from ...store import game_rows
from ...store.clock import Clock
from ...store.database import Connection, Database
from ...store.events import Events, Topic
from ...store.wakeup import Wakeup
from ..live.relay import batches
from ..playing.games import Games

_BATCH = 500


@dataclass(slots=True, eq=False)
class _Follower:
    live_game: UUID | None = None
    changed: Wakeup = field(default_factory=Wakeup)


class Activity:
    def __init__(self, database: Database, clock: Clock, events: Events, games: Games) -> None:
        self._database = database
        self._clock = clock
        self._games = games
        self._followers: dict[UUID, set[_Follower]] = {}
        self._to_read: set[UUID] = set()
        self._has_news = asyncio.Event()
        events.on(Topic.PLAYERS, self._nudged)

    async def follow(self, player_id: UUID) -> AsyncGenerator[UUID | None]:
        """The id of their live game, at once and after each change. This is no contact."""
        follower = _Follower()
        # Followed before it is read, or it could change unnoticed in between.
        followers = self._followers.setdefault(player_id, set())
        followers.add(follower)
        try:
            live = await self._games.live_of(player_id)
            yield live and live.id
            while True:
                await follower.changed.wait()
                follower.changed.clear()
                yield follower.live_game
        finally:
            followers.remove(follower)
            if not followers:
                del self._followers[player_id]

    async def catch_up(self) -> None:
        """Waits for news, and then reads it once for all the followers of each player."""
        await self._has_news.wait()
        self._has_news.clear()
        players, self._to_read = self._to_read, set[UUID]()
        try:
            async with self._database.connection() as connection:
                for batch in batches(players, _BATCH):
                    await self._tell(connection, batch)
        except Exception:
            self._to_read |= players
            self._has_news.set()
            raise

    async def _tell(self, connection: Connection, players: list[UUID]) -> None:
        # Whoever starts to follow during this read makes a later one of their own.
        told = [(player, each) for player in players for each in self._followers.get(player, ())]
        live = await game_rows.live_ids(connection, players, self._clock.now())
        for player_id, follower in told:
            follower.live_game = live.get(player_id)
            follower.changed.set()

    def _nudged(self, payload: str | None) -> None:
        if payload is None:
            self._to_read.update(self._followers)
        elif (player_id := UUID(payload)) in self._followers:
            self._to_read.add(player_id)
        if self._to_read:
            self._has_news.set()
