"""The daily boards that are no longer sealed: which there are, and practice on them."""

from datetime import date

from ...engine.board import Board
from ...engine.kinds import Mode, Size
from ...engine.refusal import RefusalCode, Refused
from ...store import daily_boards
from ...store.clock import Clock, day_of
from ...store.database import Database
from ...store.stored_game import DailyBoard
from ..access import is_board_sealed
from ..playing.outcome import Outcome
from ..visit import Visit
from .admission import Admission, Offer

MOST_DAYS_LISTED = 62
_STILL_SEALED = "A day's board can be practised once that day is over and everyone has finished it."


class PastDailies:
    def __init__(self, database: Database, clock: Clock, admission: Admission) -> None:
        self._database = database
        self._clock = clock
        self._admission = admission

    async def between(self, first: date, last: date) -> dict[date, list[Size]]:
        if not 0 <= (last - first).days < MOST_DAYS_LISTED:
            raise Refused(
                RefusalCode.INVALID_INPUT,
                f"`from` and `to` must span 1 to {MOST_DAYS_LISTED} days, in that order.",
            )
        now = self._clock.now()
        async with self._database.connection() as connection:
            return await daily_boards.out_of_play(connection, first, last, day_of(now), now)

    async def board(self, daily: DailyBoard) -> Board | None:
        """None while it is sealed, and if nobody was dealt it."""
        return None if await self._is_sealed(daily) else await self._find(daily)

    async def deal(self, visit: Visit, daily: DailyBoard, key: str | None) -> Outcome:
        async def prepare() -> Offer:
            if await self._is_sealed(daily):
                raise Refused(RefusalCode.NOT_ALLOWED, _STILL_SEALED)
            if (board := await self._find(daily)) is None:
                message = f"Nobody was dealt the {daily.size.title()} board of {daily.day}."
                raise Refused(RefusalCode.NOT_FOUND, f"{message} Pick another day or size.")
            return Offer(board, daily.size, Mode.PRACTICE, no_guess=True, sealed_day=daily.day)

        request = f"past daily {daily.day} {daily.size}"
        return await self._admission.deal(visit, request, key, prepare, is_quick=True)

    async def _is_sealed(self, daily: DailyBoard) -> bool:
        return await is_board_sealed(self._database, daily, self._clock.now())

    async def _find(self, daily: DailyBoard) -> Board | None:
        async with self._database.connection() as connection:
            return await daily_boards.find(connection, *daily)
