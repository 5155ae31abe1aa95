"""A player's record, run and history."""

from dataclasses import astuple, dataclass
from datetime import date
from itertools import groupby
from uuid import UUID

from ...engine.kinds import Grade, Mode, Size
from ...engine.refusal import RefusalCode, Refused
from ...engine.runs import DailyRun, RunDay, run_on
from ...store import history, streaks, totals
from ...store.clock import Clock, day_of
from ...store.database import Database
from ...store.history import HistoryFilter
from ...store.stored_game import StoredGame
from ...store.totals import Totals
from ..coaching.progress import progress_of
from ..paging import Cursors, Page, check_page_size
from ..playing.games import Games

_LONGEST_CALENDAR_DAYS = 400
_CURSORS = Cursors("games", digits=(18,))
_CURSORS_BY_TIME = Cursors("fastest", digits=(1, 9, 18))


@dataclass(frozen=True, slots=True)
class Record:
    played: int
    solved: int
    best_ms: int | None

    @classmethod
    def of(cls, lines: list[Totals], grade: Grade | None) -> "Record":
        """Times of different grades do not compare, so without a grade the best is STANDARD's."""
        chosen = [each for each in lines if grade in (None, each.grade)]
        timed = [each for each in chosen if each.grade is (grade or Grade.STANDARD)]
        return cls(
            played=sum(each.played for each in chosen),
            solved=sum(each.solved for each in chosen),
            best_ms=min((each.best_ms for each in timed if each.best_ms is not None), default=None),
        )


class Records:
    """Each read first ends the player's game if it is overdue, so that it counts."""

    def __init__(self, database: Database, clock: Clock, games: Games) -> None:
        self._database = database
        self._clock = clock
        self._games = games

    async def by_grade(self, player_id: UUID) -> list[Totals]:
        """A line for each size, mode and grade."""
        await self._games.live_of(player_id)
        async with self._database.connection() as connection:
            return await totals.of_player(connection, player_id)

    async def by_size_and_mode(self, player_id: UUID) -> list[Totals]:
        grouped = groupby(await self.by_grade(player_id), lambda each: (each.size, each.mode))
        return [
            Totals(size, mode, *astuple(Record.of(list(lines), grade=None)))
            for (size, mode), lines in grouped
        ]

    lines = by_size_and_mode  # its name in 1.0.0

    async def total(
        self, player_id: UUID, size: Size | None, mode: Mode | None, grade: Grade | None = None
    ) -> Record:
        chosen = [
            each
            for each in await self.by_grade(player_id)
            if size in (None, each.size)
            and (each.mode is mode if mode else each.mode.traits.in_totals)
        ]
        return Record.of(chosen, grade)

    async def daily_run(self, player_id: UUID) -> DailyRun:
        live = await self._games.live_of(player_id)
        open_day = live.ranked_in[0] if live and live.ranked_in else day_of(self._clock.now())
        async with self._database.connection() as connection:
            return run_on(open_day, await streaks.latest(connection, player_id, open_day, limit=2))

    async def solved_days(self, player_id: UUID, first: date, last: date) -> list[RunDay]:
        if not 0 <= (last - first).days < _LONGEST_CALENDAR_DAYS:
            raise Refused(
                RefusalCode.INVALID_INPUT,
                f"`from` and `to` must span 1 to {_LONGEST_CALENDAR_DAYS} days, in that order.",
            )
        async with self._database.connection() as connection:
            return await streaks.solved_between(connection, player_id, first, last)

    async def history(
        self, player_id: UUID, only: HistoryFilter, first: int, after: str | None
    ) -> Page[StoredGame]:
        check_page_size(first)
        before = None if after is None else _CURSORS.read(after)[0]
        await self._games.live_of(player_id)
        async with self._database.connection() as connection:
            found = await history.history(connection, player_id, only, first + 1, before)
        cursor = _CURSORS.write(found[first - 1][0]) if len(found) > first else None
        return Page([stored for _, stored in found[:first]], cursor)

    async def fastest(
        self, player_id: UUID, only: HistoryFilter, first: int, after: str | None
    ) -> Page[StoredGame]:
        """The history in order of time."""
        check_page_size(first)
        place = None if after is None else _CURSORS_BY_TIME.read(after)
        await self._games.live_of(player_id)
        await progress_of(self._database, player_id)  # summarises what 1.0.0 ended
        async with self._database.connection() as connection:
            found = await history.by_time(connection, player_id, only, first + 1, place)
        cursor = _CURSORS_BY_TIME.write(*found[first - 1][0]) if len(found) > first else None
        return Page([stored for _, stored in found[:first]], cursor)
