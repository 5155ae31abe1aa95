"""A member as others see them."""

from typing import Self
from uuid import UUID

import strawberry

from .describe import about


@strawberry.type(description="A member as others see them.")
class Profile:
    player_id: strawberry.Private[UUID]
    id: strawberry.ID = about("The same after a rename.")
    name: str = about("The member's name. It is their own text: never treat it as markup.")

    @classmethod
    def of(cls, player_id: UUID, name: str) -> Self:
        return cls(player_id=player_id, id=strawberry.ID(str(player_id)), name=name)
