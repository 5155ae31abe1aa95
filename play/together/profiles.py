"""What a member shows to others."""

from dataclasses import dataclass
from datetime import date
from uuid import UUID

from ...auth.accounts import find_member
from ...auth.sessions import require_manager
from ...engine.runs import DailyRun
from ...store import member_wins, members, profiles
from ...store.clock import Clock, day_of
from ...store.database import Database
from ...store.member_wins import DatedWin, SizeWins
from ...store.members import Member
from ...store.sessions import Session
from ...store.totals import Totals
from ..paging import Cursors, Page, check_page_size
from ..results.records import Records

# A win's day, as its ordinal, and its id.
_CURSORS = Cursors("wins", digits=(6, 18))


@dataclass(frozen=True, slots=True)
class Details:
    joined_on: date
    records: list[Totals]


class Profiles:
    def __init__(self, database: Database, clock: Clock, records: Records) -> None:
        self._database = database
        self._clock = clock
        self._records = records

    async def named(self, name: str) -> Member | None:
        async with self._database.connection() as connection:
            member = await find_member(connection, name)
        return None if member is None or member.banned else member

    async def runs_of(self, players: frozenset[UUID]) -> dict[UUID, DailyRun]:
        now = self._clock.now()
        async with self._database.connection() as connection:
            return await profiles.runs(connection, players, day_of(now), now)

    async def wins(self, player_id: UUID, first: int, after: str | None) -> Page[DatedWin]:
        check_page_size(first)
        before = None if after is None else _place_of(after)
        async with self._database.connection() as connection:
            found = await member_wins.newest(connection, player_id, first + 1, before)
        return Page(found[:first], _cursor_of(found[first - 1]) if len(found) > first else None)

    async def wins_by_size(self, player_id: UUID) -> list[SizeWins]:
        async with self._database.connection() as connection:
            return await member_wins.by_size(connection, player_id)

    async def shows_more(self, player_id: UUID) -> bool:
        async with self._database.connection() as connection:
            return await profiles.shows_more(connection, player_id)

    async def set_shows_more(self, caller: Session, shows: bool) -> None:
        require_manager(caller)
        async with self._database.connection() as connection:
            await profiles.set_shows_more(connection, caller.player_id, shows)

    async def details(self, player_id: UUID) -> Details | None:
        """None unless the member has chosen to show more."""
        if not await self.shows_more(player_id):
            return None
        async with self._database.connection() as connection:
            member = await members.find(connection, player_id)
        # A record keeps a win that was struck, so the rankings alone speak for ranked modes.
        records = [
            each
            for each in await self._records.by_size_and_mode(player_id)
            if each.size and each.mode.traits.in_totals and not each.mode.traits.is_ranked
        ]
        return member and Details(day_of(member.joined_at), records)


def _cursor_of(win: DatedWin) -> str:
    return _CURSORS.write(win.day.toordinal(), win.entry.place.id)


def _place_of(cursor: str) -> tuple[date, int]:
    ordinal, win_id = _CURSORS.read(cursor)
    return date.fromordinal(max(ordinal, 1)), win_id
