"""What a member shows to others."""

from uuid import UUID

from ...auth.accounts import find_member
from ...engine.runs import DailyRun
from ...store import profiles
from ...store.clock import Clock, day_of
from ...store.database import Database
from ...store.members import Member
from ..results.rankings import Rankings
from ..results.records import Records


class Profiles:
    def __init__(
        self, database: Database, clock: Clock, records: Records, rankings: Rankings
    ) -> None:
        self._database = database
        self._clock = clock
        self._records = records
        self._rankings = rankings

    async def named(self, name: str) -> Member | None:
        async with self._database.connection() as connection:
            member = await find_member(connection, name)
        return None if member is None or member.banned else member

    async def runs_of(self, members: frozenset[UUID]) -> dict[UUID, DailyRun]:
        now = self._clock.now()
        async with self._database.connection() as connection:
            return await profiles.runs(connection, members, day_of(now), now)
