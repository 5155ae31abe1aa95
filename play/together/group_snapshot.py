"""A group as all its members see it."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from datetime import date
from typing import Any, TypeVar, TypeVarTuple
from uuid import UUID

from ...engine.kinds import Size
from ...engine.runs import ONE_DAY
from ...store import group_dailies, group_members, weeks
from ...store.clock import Clock, day_of
from ...store.database import Database
from ...store.group_dailies import Dailies
from ...store.group_members import Attempt, Fellow
from ...store.groups import StoredGroup
from ..paging import Page
from ..playing.games import Games
from .standings import Entrant, Placed, in_order
from .weeks import WeekTable, monday_of

Subject = TypeVarTuple("Subject")
T = TypeVar("T")


class GroupSnapshot:
    """Each part is read when it is first asked for, and then kept.

    Nothing in it depends on who asks, so one can serve all who follow the group. Whoever hands it
    to a caller must know that they are in the group.
    """

    def __init__(self, database: Database, clock: Clock, games: Games, stored: StoredGroup) -> None:
        self.stored = stored
        self.today = day_of(clock.now())
        self._database = database
        self._clock = clock
        self._games = games
        self._parts: dict[Hashable, Any] = {}
        self._reading = asyncio.Lock()

    async def members(self) -> dict[UUID, Fellow]:
        """The longest-standing first."""
        return await self.once(self._read_members)

    async def day(self, size: Size, day: date | None = None) -> list[Placed]:
        return await self.once(self._read_day, size, day or self.today)

    async def week(self, of: date | None = None) -> WeekTable:
        return await self.once(self._read_week, monday_of(of or self.today))

    async def recent_dailies(self) -> Dailies:
        """Yesterday's too, since an attempt can run past midnight. This is read each time."""
        async with self._database.connection() as connection:
            return await group_dailies.since(connection, self.stored.id, self.today - ONE_DAY)

    async def once(self, read: Callable[[*Subject], Awaitable[T]], *subject: *Subject) -> T:
        """Keeps any other read about the group, so long as it is the same for all members."""
        # Not by the bound method, which would make a reference cycle.
        part = read.__qualname__, subject
        if part not in self._parts:
            async with self._reading:
                if part not in self._parts:
                    self._parts[part] = await read(*subject)
        return self._parts[part]

    async def _read_members(self) -> dict[UUID, Fellow]:
        async with self._database.connection() as connection:
            fellows = await group_members.listed(connection, self.stored.id)
        return {fellow.player_id: fellow for fellow in fellows}

    async def _read_day(self, size: Size, day: date) -> list[Placed]:
        async with self._database.connection() as connection:
            attempts = await group_members.attempts(connection, self.stored.id, day, size)
        return in_order([await self._entrant(attempt) for attempt in attempts])

    async def _entrant(self, attempt: Attempt) -> Entrant:
        return Entrant(
            id=attempt.player_id,
            player_id=attempt.player_id,
            name=attempt.name,
            is_guest=False,
            stored=await self._games.settled(attempt.latest),
            may_rank=not attempt.is_struck,
        )

    async def _read_week(self, monday: date) -> WeekTable:
        async with self._database.connection() as connection:
            lines = await weeks.of_group(connection, monday, self.stored.id)
        return WeekTable(monday, len(lines), Page(lines, None))
