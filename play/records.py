"""A player's record, run and history."""

from dataclasses import dataclass
from datetime import date
from uuid import UUID

from ..engine.kinds import Mode, Size
from ..engine.refusal import RefusalCode, Refused
from ..store import games, records, streaks
from ..store.clock import Clock, day_of
from ..store.database import Database
from ..store.games import HistoryFilter
from ..store.records import RecordLine
from ..store.stored_game import StoredGame
from ..store.streaks import RunDay
from .games import Games
from .paging import Cursors, Page, check_page_size
from .runs import DailyRun, run_on

_LONGEST_CALENDAR_DAYS = 400
_CURSORS = Cursors("games", digits=(18,))


@dataclass(frozen=True, slots=True)
class Record:
    played: int
    solved: int
    best_ms: int | None


class Records:
    """Each read first ends the player's game if it is overdue, so that it counts."""

    def __init__(self, database: Database, clock: Clock, games: Games) -> None:
        self._database = database
        self._clock = clock
        self._games = games

    async def lines(self, player_id: UUID) -> list[RecordLine]:
        await self._games.live_of(player_id)
        async with self._database.connection() as connection:
            return await records.of_player(connection, player_id)

    async def total(self, player_id: UUID, size: Size | None, mode: Mode | None) -> Record:
        lines = [
            line
            for line in await self.lines(player_id)
            if size in (None, line.size)
            and (line.mode is mode if mode else line.mode is not Mode.PRACTICE)
        ]
        return Record(
            played=sum(line.played for line in lines),
            solved=sum(line.solved for line in lines),
            best_ms=min((line.best_ms for line in lines if line.best_ms is not None), default=None),
        )

    async def daily_run(self, player_id: UUID) -> DailyRun:
        live = await self._games.live_of(player_id)
        open_day = live.day if live and live.day else day_of(self._clock.now())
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
            found = await games.history(connection, player_id, only, first + 1, before)
        cursor = _CURSORS.write(found[first - 1][0]) if len(found) > first else None
        return Page([stored for _, stored in found[:first]], cursor)
