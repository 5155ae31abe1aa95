"""The progress of ended games over time. Each is replayed once, and then remembered."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import dropwhile
from typing import Self
from uuid import UUID
from weakref import WeakValueDictionary

from cachetools import LRUCache

from ...engine.progress import Mark, advances, splits, thinned
from ...engine.recording import Recording
from ...store import clicks
from ...store.database import Database
from ...store.stored_game import StoredGame
from ..solving.pool import SHORT_GAME_CLICKS, SolverPool

# About 5 KB each.
_MOST_KEPT = 2000
_GAMES_A_READ = 20
_CLICKS_A_READ = 2000


@dataclass(frozen=True, slots=True)
class Trail:
    marks: list[Mark]
    splits_ms: list[int]

    @classmethod
    def of(cls, recording: Recording) -> Self:
        marks = advances(recording)
        return cls(thinned(marks), splits(marks))


class Trails:
    def __init__(self, database: Database, solvers: SolverPool) -> None:
        self._database = database
        self._solvers = solvers
        self._kept = LRUCache[UUID, Trail](_MOST_KEPT)
        self._locks = WeakValueDictionary[UUID, asyncio.Lock]()

    def known(self, ended: StoredGame) -> Trail | None:
        return self._kept.get(ended.id)

    async def of(self, who: object, ended: StoredGame, beside: Sequence[StoredGame] = ()) -> Trail:
        """`beside` is the list that the game is in. Some of those after it are read with it."""
        # Of the many who ask at once, one does the work.
        async with self._locks.setdefault(ended.id, asyncio.Lock()):
            if trail := self.known(ended):
                return trail
            if ended.clicks <= SHORT_GAME_CLICKS:
                found = await self._replay(self._batch_from(ended, beside))
            else:
                load = partial(self._recording, ended)
                found = {ended.id: await self._solvers.run_on(who, load, Trail.of)}
            self._kept.update(found)
            return found[ended.id]

    def _batch_from(self, first: StoredGame, beside: Sequence[StoredGame]) -> list[StoredGame]:
        batch, room = [first], _CLICKS_A_READ - first.clicks
        for each in dropwhile(lambda each: each is not first, beside):
            if each is not first and each.clicks <= SHORT_GAME_CLICKS and each.id not in self._kept:
                room -= each.clicks
                if room < 0 or len(batch) == _GAMES_A_READ:
                    break
                batch.append(each)
        return batch

    async def _replay(self, batch: list[StoredGame]) -> dict[UUID, Trail]:
        async with self._database.connection() as connection:
            recordings = await clicks.recordings_of(connection, batch)
        found: dict[UUID, Trail] = {}
        for ended, recording in zip(batch, recordings, strict=True):
            found[ended.id] = Trail.of(recording)
            await asyncio.sleep(0)
        return found

    async def _recording(self, ended: StoredGame) -> Recording:
        async with self._database.connection() as connection:
            return await clicks.recording_of(connection, ended)
