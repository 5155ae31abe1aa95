"""Clocks, limits and days."""

from datetime import date, datetime

import strawberry

from .describe import about
from .enums import Size, Status
from .games import Game


@strawberry.type(description="A reading of a game's clock.")
class Clock:
    elapsed_ms: int = about("The time on the server's clock.")
    status: Status = about("Where the game stands.")


@strawberry.type(description="How near a game is to ending as IDLE.")
class IdleNotice:
    remaining_ms: int = about("The time left before it does. 0 once the game has ended.")
    warning: bool = about("Whether it is time to warn the player.")
    status: Status = about("Where the game stands.")


@strawberry.type(description="This server's time limits.")
class Timeouts:
    idle_ms: int = about("How long after its last move a game ends as IDLE.")
    warning_ms: int = about("How long before that the warning starts.")
    absence_ms: int = about("How long after its player was last heard from a game ends as ABSENT.")


@strawberry.type(description="Where the caller stands with one size of today's deal.")
class DailyDeal:
    size: Size = about("The size of the board.")
    can_deal: bool = about("Whether deal would make a new game.")
    game: Game | None = about("The caller's latest attempt at this day's board.")
    spent: bool = about(
        "Whether the attempt is spent. With no `game`, an earlier account of this name spent it.",
        default=False,
    )


@strawberry.type(description="The current UTC day and its boards.")
class Today:
    day: date = about("The day.")
    now: datetime = about("The server's time, to count down from.")
    next_deal_at: datetime = about("The coming midnight, UTC.")
    deals: list[DailyDeal] = about("One for each size.", holds=len(Size))
