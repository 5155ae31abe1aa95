"""An ended game's progress over time."""

from collections.abc import Sequence
from typing import Self

import strawberry

from ..play.together.trails import Trail
from ..store.stored_game import StoredGame
from .context import Info
from .describe import READS, about

# A read and a short replay. A long one goes to the solver pool, against the caller's allowance.
A_TRAIL = 4 * READS


@strawberry.type(description="How far a game had got at one moment. It shows no cell.")
class Mark:
    at_ms: int = about("The time on the game's clock.")
    progress: float = about(
        "From 0 to 1: the share opened of the safe cells that the deal left hidden."
    )

    @classmethod
    def along(cls, trail: Trail) -> list[Self]:
        return [cls(at_ms=at_ms, progress=progress) for at_ms, progress in trail.marks]


async def trail_of(info: Info, ended: StoredGame, beside: Sequence[StoredGame] = ()) -> Trail:
    trails = info.context.services.trails
    # Asking who is calling would keep the answer from being shared.
    return trails.known(ended) or await trails.of(info.context.student.payer, ended, beside)
