"""What is told of a daily board beside its ranking."""

from datetime import date
from typing import Self

import strawberry

from ..engine.board import Board
from ..engine.rows import layout_rows, live_rows
from .describe import about
from .enums import Size


@strawberry.type(description="A daily board that is no longer sealed.")
class DailyBoard:
    layout: str = about("The board as text, as in Game.layout.")
    opening: list[str] = about("What every attempt began with, as in Game.rows.")

    @classmethod
    def of(cls, board: Board) -> Self:
        return cls(layout="\n".join(layout_rows(board)), opening=live_rows(board))


@strawberry.type(description="A day with boards that dealPastDaily can deal.")
class PastDaily:
    day: date = about("The UTC day.")
    sizes: list[Size] = about("The sizes that were dealt on it, and are no longer sealed.")


@strawberry.type(description="The wins of a ranking whose times fall between two bounds.")
class TimeBand:
    from_ms: int = about("The shortest time that it holds.")
    to_ms: int | None = about("The time at which the next band begins. Null if there is none.")
    wins: int = about("How many wins it holds.")
