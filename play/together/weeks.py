"""The table of a week, Monday to Sunday in UTC: boards solved, then total time."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from uuid import UUID

from ...engine.refusal import RefusalCode, Refused
from ...store import weeks
from ...store.clock import Clock, day_of
from ...store.database import Database
from ...store.weeks import WeekLine, WeekPlace
from ..paging import Cursors, Page, check_page_size

_TO_SUNDAY = timedelta(days=6)
# A score, and an id as a number.
_CURSORS = Cursors("week", digits=(18, 39))


@dataclass(frozen=True, slots=True)
class WeekTable:
    monday: date
    total: int
    page: Page[WeekLine]

    @property
    def sunday(self) -> date:
        return self.monday + _TO_SUNDAY

    @property
    def is_whole(self) -> bool:
        return len(self.page.entries) == self.total


def monday_of(day: date) -> date:
    monday = day - timedelta(days=day.weekday())
    if date.max - monday < _TO_SUNDAY:
        raise Refused(RefusalCode.INVALID_INPUT, f"The week of {day} ends after the year 9999.")
    return monday


class Weeks:
    """The whole site's tables. A group's is in `GroupReads`."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def page(self, of: date | None, first: int, after: str | None) -> WeekTable:
        """`of` is any day of the week, or None for today."""
        check_page_size(first)
        monday = monday_of(of or day_of(self._clock.now()))
        place = None if after is None else _place_of(after)
        async with self._database.connection() as connection:
            lines = await weeks.page(connection, monday, first + 1, place)
            total = await weeks.total(connection, monday)
        cursor = _cursor_at(lines[first - 1]) if len(lines) > first else None
        return WeekTable(monday, total, Page(lines[:first], cursor))

    async def lines_of(self, monday: date, players: Sequence[UUID]) -> dict[UUID, WeekLine]:
        """Of those who are in the table."""
        async with self._database.connection() as connection:
            lines = await weeks.of_players(connection, monday, list(players))
        return {line.player_id: line for line in lines}


def _cursor_at(line: WeekLine) -> str:
    return _CURSORS.write(line.score or 0, line.player_id.int)


def _place_of(cursor: str) -> WeekPlace:
    score, number = _CURSORS.read(cursor)
    # 39 digits can hold more than an id can.
    return WeekPlace(score, UUID(int=min(number, 2**128 - 1)))
