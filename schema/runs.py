"""A member's daily run."""

from typing import Self
from uuid import UUID

import strawberry

from ..engine import runs as engine
from .context import Info
from .describe import about


@strawberry.type(description="UTC days in a row with a daily board solved, of any size.")
class DailyRun:
    current: int = about("The run that is going. Today being unsolved so far does not break it.")
    longest: int = about("The longest run ever.")

    @classmethod
    def of(cls, run: engine.DailyRun) -> Self:
        return cls(current=run.current, longest=run.longest)

    @classmethod
    async def of_member(cls, info: Info, player_id: UUID, among: frozenset[UUID]) -> Self:
        """`among` holds the members of one list, this one too. Their runs take a single read."""
        runs = await info.context.once(info.context.services.profiles.runs_of, among)
        return cls.of(runs[player_id])
