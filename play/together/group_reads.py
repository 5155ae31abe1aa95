"""A group as all its members see it."""

from datetime import date
from uuid import UUID

from ...engine.kinds import Size
from ...store import group_dailies, group_members, groups, weeks
from ...store.database import Database
from ...store.group_dailies import Dailies
from ...store.group_members import Attempt, Fellow
from ...store.groups import StoredGroup
from ..paging import Page
from ..playing.games import Games
from .standings import Entrant, Placed, in_order
from .weeks import WeekTable


class GroupReads:
    """None of these asks who wants it, so one read can serve all who follow the group."""

    def __init__(self, database: Database, games: Games) -> None:
        self._database = database
        self._games = games

    async def find(self, group_id: UUID) -> StoredGroup | None:
        async with self._database.connection() as connection:
            return await groups.find(connection, group_id)

    async def members(self, group_id: UUID) -> list[Fellow]:
        """The longest-standing first."""
        async with self._database.connection() as connection:
            return await group_members.listed(connection, group_id)

    async def day(self, group_id: UUID, size: Size, day: date) -> list[Placed]:
        async with self._database.connection() as connection:
            attempts = await group_members.attempts(connection, group_id, day, size)
        return in_order([await self._entrant(attempt) for attempt in attempts])

    async def week(self, group_id: UUID, monday: date) -> WeekTable:
        async with self._database.connection() as connection:
            lines = await weeks.of_group(connection, monday, group_id)
        return WeekTable(monday, len(lines), Page(lines, None))

    async def dailies_since(self, group_id: UUID, day: date) -> Dailies:
        async with self._database.connection() as connection:
            return await group_dailies.since(connection, group_id, day)

    async def _entrant(self, attempt: Attempt) -> Entrant:
        return Entrant(
            id=attempt.player_id,
            player_id=attempt.player_id,
            name=attempt.name,
            is_guest=False,
            stored=await self._games.settled(attempt.latest),
            may_rank=not attempt.is_struck,
        )
