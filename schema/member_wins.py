"""One member's ranked wins."""

from collections.abc import Sequence
from datetime import date
from typing import Self

import strawberry

from ..store.member_wins import DatedWin
from .common import NEXT_CURSOR
from .describe import A_PAGE, about
from .enums import Size
from .rankings import BestTime


@strawberry.type(description="A BestTime, with the ranking that it stands in.")
class DailyWin(BestTime):
    day: date = about("The UTC day of the board.")
    size: Size = about("The size of the board.")
    out_of: int = about("How many wins that ranking holds.")

    @classmethod
    def all_dated(cls, wins: Sequence[DatedWin]) -> list[Self]:
        ranked = BestTime.all_of([each.entry for each in wins])
        return [
            cls(**vars(best_time), day=win.day, size=win.size, out_of=win.out_of)
            for win, best_time in zip(wins, ranked, strict=True)
        ]


@strawberry.type(description="A page of one member's ranked wins.")
class DailyWinPage:
    entries: list[DailyWin] = about("This page's wins, newest first.", holds=A_PAGE)
    next_cursor: str | None = about(NEXT_CURSOR)


@strawberry.type(description="One member's ranked wins of one size.")
class SizeWins:
    size: Size = about("The size of the boards.")
    count: int = about("How many they have won.")
    best: DailyWin = about("The fastest.")
