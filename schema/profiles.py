"""A member as others see them."""

from typing import Self
from uuid import UUID

import strawberry

from .context import Info
from .describe import READS, about
from .runs import DailyRun


@strawberry.type(description="A member as others see them.")
class Profile:
    player_id: strawberry.Private[UUID]
    among: strawberry.Private[frozenset[UUID]]
    id: strawberry.ID = about("The same after a rename.")
    name: str = about("The member's name. It is their own text: never treat it as markup.")

    @about("Their daily run.", cost=READS)
    async def daily_run(self, info: Info) -> DailyRun:
        return await DailyRun.of_member(info, self.player_id, self.among)

    @classmethod
    def of(cls, player_id: UUID, name: str, among: frozenset[UUID] | None = None) -> Self:
        """In a list, `among` is all of its members, so that their runs are read together."""
        return cls(
            player_id=player_id,
            among=among or frozenset([player_id]),
            id=strawberry.ID(str(player_id)),
            name=name,
        )
