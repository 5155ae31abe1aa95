"""Totals and streaks."""

from uuid import UUID

import strawberry

from ..engine import streaks as engine
from ..play.coaching.progress import Progress
from .context import Info
from .describe import READS, about
from .enums import Grade, Mode, Size

# What a field costs that first assesses the caller's latest games. A game is assessed only once,
# and that is charged to their solver allowance, so asking again costs just a few reads.
CATCHES_UP = 5 * READS


@strawberry.type(description="Games in a row, among those that a record counts. PRACTICE has none.")
class Streak:
    current: int = about("The streak that is going.")
    longest: int = about("The longest ever.")


@strawberry.type(description="Totals of ended games.")
class Record:
    player_id: strawberry.Private[UUID]
    scope: strawberry.Private[engine.Scope]
    played: int = about(
        "The games that started and ended, but for those cut short and those that `games` leaves"
        " out."
    )
    solved: int = about("Of those, the ones won. A game with a hint counts as unsolved.")
    best_ms: int | None = about(
        "The fastest win. In a record of all grades, only STANDARD sets it. PRACTICE sets none."
    )

    @about("solved out of played, from 0 to 1. Null if none was played.")
    def share_solved(self) -> float | None:
        return self.solved / self.played if self.played else None

    @about("Solved games in a row. Any game that is played and not solved breaks it.", CATCHES_UP)
    async def win_streak(self, info: Info) -> Streak:
        return self._streak((await self._progress(info)).wins)

    @about(
        "Solved games in a row that had no guess. A win that is not assessed, or whose guesses are"
        " past the solver's budget, is passed over.",
        cost=CATCHES_UP,
    )
    async def clean_streak(self, info: Info) -> Streak:
        return self._streak((await self._progress(info)).clean_wins)

    async def _progress(self, info: Info) -> Progress:
        return await info.context.once(info.context.services.assessor.progress, self.player_id)

    def _streak(self, streaks: engine.Streaks) -> Streak:
        current, longest = streaks.get(self.scope, engine.Streak())
        return Streak(current=current, longest=longest)


@strawberry.type(description="The totals of one size and mode, and perhaps of one grade.")
class RecordLine(Record):
    size: Size = about("The size.")
    mode: Mode = about("The mode that the games were dealt in.")

    @about("Null unless byGrade was asked for. A board that was not graded counts as STANDARD.")
    def grade(self) -> Grade | None:
        return self.scope.grade
